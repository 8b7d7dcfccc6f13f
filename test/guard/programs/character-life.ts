import { throughJson } from './dice.js';
import { CHARACTERS, Scene } from './scene.js';

/** One character by itself. Its clock goes back only for a read, or together with a load. */
export class CharacterLife extends Scene {
  constructor(play, seed, rulebook, character) {
    super(play, seed, rulebook);
    this.character = character;
    this.npc = new play.library.NpcMemory(this.options());
  }

  options() {
    return { ...this.optionsOf('npc', this.character), rules: this.book.rules, clock: this.clock };
  }

  load(save = throughJson(this.npc)) {
    const { NpcMemory } = this.play.library;
    const label = `NpcMemory.fromJSON(save, ${this.character})`;
    this.npc = this.play.make(label, () => NpcMemory.fromJSON(save, this.options()));
  }

  loadUnder(rulebook) {
    this.patch(rulebook);
    this.load();
    this.surveyAll();
  }

  /** Loads under other options, whose capacities win over the save's. */
  changeCharacter() {
    this.character = this.dice.pick(Object.keys(CHARACTERS));
    this.load();
    this.survey('npc', this.npc);
  }

  undoSome() {
    const { day, npc } = this;
    const save = throughJson(npc);
    for (let count = 0; count < 3; count++) {
      this.remember('npc', npc);
      this.wait();
    }
    this.wait(day - this.day);
    this.play.make('npc.restore(save)', () => npc.restore(save));
  }

  surveyAll() {
    this.survey('npc', this.npc);
    this.surveyCooldowns('npc', this.npc);
  }

  live(actions) {
    const write = () => {
      this.remember('npc', this.npc);
      this.askAttitude('npc', this.npc, this.dice.pick([undefined, { actor: 'player' }]));
    };
    this.dice.act(actions, [
      [80, write],
      [50, () => this.read('npc', this.npc)],
      [30, () => this.wait()],
      [1, () => this.wait(24)],
      [6, () => this.tamper('npc', this.npc)],
      [6, () => this.visit(() => this.read('npc', this.npc))],
      [3, () => this.survey('npc', this.npc)],
      [3, () => this.load()],
      [2, () => this.undoSome()],
      [1, () => this.changeCharacter()],
    ]);
  }
}
