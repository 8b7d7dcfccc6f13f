import { throughJson } from './dice.js';
import { Scene } from './scene.js';

/** Who may live here, and what kind of character each is. */
const CAST = new Map([
  ['ann', 'plain'],
  ['bob', 'forgetful'],
  ['Cy', 'brooding'],
  ['dee', 'fair'],
  ['éva', 'biased'],
  ['10', 'picky'],
  ['9', 'plain'],
  ['constructor', 'biased'],
]);
const FACTIONS = ['guards', 'guild', '__proto__'];
const TRUSTS = [undefined, 1, 1, 0.9, 0.8, 0.5, 0.3, 0];

/**
 * A community. Its clock goes back only for a read, or together with a load. No news is told that
 * has faded to nothing, and a deed leaves a pool only where that equals never having had it.
 */
export class TownLife extends Scene {
  /** The id of the newest deed. */
  deeds = 0;
  isPatched = false;

  /** `isShy` gives the town a `willTell`. */
  constructor(play, seed, rulebook, { isShy = false, maxDeeds = undefined } = {}) {
    super(play, seed, rulebook);
    this.isShy = isShy;
    this.maxDeeds = maxDeeds;
    // A total that a deed has touched may outlast its fade, which only an earlier time would show.
    this.looksBack = !this.book.hasFadingPools;
    this.town = new play.library.Community(this.options());
  }

  options() {
    const { play, clock, maxDeeds } = this;
    const member = play.spy('member', (id) => this.optionsOf(id, CAST.get(id)));
    const willTell = (from, to, deed) => {
      const mood = from.length + 2 * to.length + deed + Math.floor(Math.abs(this.day));
      return mood % 4 > 0 && this.town.getDeed(deed).context !== 'rare herb';
    };
    const shyness = this.isShy && { willTell: play.spy('willTell', willTell) };
    return { rules: this.book.rules, clock, member, maxDeeds, ...shyness };
  }

  call(method, ...parameters) {
    return this.play.call('town', this.town, method, ...parameters);
  }

  someone() {
    return this.dice.pick(this.town.getMembers());
  }

  pair() {
    const from = this.someone();
    return [from, this.dice.pick(this.town.getMembers().filter((id) => id !== from))];
  }

  someDeed() {
    return Math.max(0, this.deeds + 1 - this.dice.below(this.dice.pick([4, 4, 20])));
  }

  withSomeone(action) {
    const id = this.someone();
    action.call(this, id, this.town.get(id));
  }

  add(id) {
    const options = this.dice.chance(0.8) ? { factions: this.dice.some(FACTIONS, 0.5) } : undefined;
    this.play.make(`town.add("${id}", ${JSON.stringify(options)})`, () =>
      this.town.add(id, options),
    );
  }

  connect(pair = this.pair()) {
    const options = this.dice.pick([undefined, undefined, { oneWay: true }, { oneWay: false }]);
    this.call('connect', ...pair, this.dice.pick(TRUSTS), options);
  }

  found() {
    for (const id of CAST.keys()) this.add(id);
    for (let tie = 0; tie < 14; tie++) this.connect();
  }

  /** Someone leaves, or someone who left comes back as a stranger. */
  move() {
    const absent = [...CAST.keys()].find((id) => !this.town.has(id));
    if (absent) {
      this.call('remove', absent);
      this.add(absent);
      for (const id of this.dice.some(this.town.getMembers(), 0.4)) {
        if (id !== absent) this.connect([id, absent]);
      }
    } else {
      this.withSomeone((id, npc) => {
        this.call('remove', id);
        this.survey(`${id}, who left,`, npc);
      });
    }
  }

  witness() {
    const witnesses = Array.from({ length: this.dice.pick([0, 1, 1, 2, 2, 4]) }, () =>
      this.someone(),
    );
    this.deeds = this.call('witness', this.event(), witnesses);
  }

  /** The deeds that a talk could offer although the listener's copy would have faded away. */
  staleNews(talk) {
    const save = throughJson(this.town);
    const copyOfTown = (options) =>
      this.play.library.Community.fromJSON(save, { ...this.options(), ...options });
    const offers = [];
    talk(copyOfTown({ willTell: (...offer) => offers.push(offer) < 0 }));
    return offers.filter(([from, to, deed]) => {
      // Told on the day itself, to a listener with room, the copy shows its unfaded weight.
      const { timestamp } = this.town.getDeed(deed);
      const town = copyOfTown({ clock: () => timestamp, willTell: (...it) => it[2] === deed });
      town.get(to).forget({});
      town.tell(from, to);
      const [copy] = town.get(to).memories;
      return copy && !this.book.isAlive(copy, this.day - timestamp);
    });
  }

  /** `gossip` or `tell`, after the tellers have been made to forget any stale news. */
  talk(method, ...pair) {
    const stale = this.play.settle('what news has faded away?', () =>
      this.staleNews((town) => town[method](...pair)),
    );
    for (const [from, , deed] of stale) {
      const { type, actor, timestamp } = this.town.getDeed(deed);
      this.play.call(from, this.town.get(from), 'forget', { type, actor, since: timestamp });
    }
    this.call(method, ...pair);
  }

  retractOld() {
    const deed = this.someDeed();
    const event = this.town.getDeed(deed);
    // Across a patch, a copy may be in a pool although the deed was not, but never one of these.
    const isUnpooled = this.isPatched ? ['kill', 'attack'].includes(event?.type) : !event?.pool;
    if (!event || isUnpooled || this.book.hasOpenPools) this.call('retract', deed);
  }

  /** A lie that is exposed at once leaves every pool as it was, whatever its limits and fade. */
  retractAtOnce() {
    const totals = () =>
      this.town.getMembers().map((id) => {
        const { reasons } = this.play.library.explainAttitude(this.town.get(id));
        const pools = reasons.filter(({ kind }) => kind === 'pool');
        return pools.map(({ pool, actor, value }) => [pool, actor, value.toFixed(4)]).sort();
      });
    const before = totals();
    this.witness();
    this.call('retract', this.deeds);
    this.play.settle('the release left the pools as they were', () => {
      if (String(totals()) !== String(before)) throw new Error('a retraction left a trace');
      return true;
    });
  }

  load(save = throughJson(this.town)) {
    const { Community } = this.play.library;
    const load = () => Community.fromJSON(save, this.options());
    this.town = this.play.make('Community.fromJSON(save)', load);
  }

  loadUnder(rulebook) {
    this.patch(rulebook);
    this.isPatched = true;
    this.load();
  }

  undoSome() {
    const { day, deeds, town, play } = this;
    const save = throughJson(town);
    const held = town.getMembers().map((id) => [id, town.get(id)]);
    this.witness();
    this.wait();
    this.talk('gossip');
    if (this.dice.chance(0.3)) this.move();
    this.wait(day - this.day);
    this.deeds = deeds;
    play.make('town.restore(save)', () => town.restore(save));
    play.ask('who is the same object?', () => held.map(([id, npc]) => town.get(id) === npc));
  }

  askReputation(query) {
    const { actor, at } = query ?? {};
    const margins = () =>
      this.town.getMembers().map((id) => this.margin(this.town.get(id), { actor, at }));
    const label = `town.getReputation(${JSON.stringify(query) ?? ''})`;
    const within = () => Math.max(1, ...margins());
    this.play.ask(label, () => this.town.getReputation(query), { within });
  }

  readTown() {
    const { dice } = this;
    const faction = () => dice.pick([...FACTIONS, 'nobody', undefined, undefined]);
    dice.act(1, [
      [6, () => this.askReputation({ ...this.query(), faction: faction() })],
      [1, () => this.askReputation()],
      [4, () => this.call('whoKnows', this.someDeed())],
      [2, () => this.call('getDeed', this.someDeed())],
      [1, () => this.call('getMembers', faction())],
      [1, () => this.call('getTrust', ...this.pair())],
      [1, () => this.call('has', dice.pick([...CAST.keys()]))],
      [8, () => this.withSomeone(this.read)],
    ]);
  }

  surveyAll() {
    this.play.ask('town.size', () => this.town.size);
    for (const id of this.call('getMembers')) {
      this.call('getFactions', id);
      this.call('getTies', id);
      this.survey(id, this.town.get(id));
      this.surveyCooldowns(id, this.town.get(id));
    }
  }

  live(actions) {
    const { dice } = this;
    const gossip = () => {
      this.talk('gossip');
      this.askReputation({ actor: 'player' });
    };
    dice.act(actions, [
      [36, () => this.witness()],
      [30, gossip],
      [10, () => this.talk('tell', ...this.pair())],
      [50, () => this.readTown()],
      [20, () => this.wait()],
      [10, () => this.withSomeone(this.remember)],
      [3, () => this.withSomeone(this.tamper)],
      [3, () => this.withSomeone(this.survey)],
      [7, () => this.retractOld()],
      [2, () => this.retractAtOnce()],
      [6, () => this.connect()],
      [3, () => this.call('disconnect', ...this.pair(), dice.pick([undefined, { oneWay: true }]))],
      [2, () => this.call('setFactions', this.someone(), dice.some([...FACTIONS, 'guild'], 0.5))],
      [3, () => this.move()],
      [4, () => this.visit(() => this.readTown())],
      [3, () => this.load()],
      [2, () => this.undoSome()],
    ]);
  }
}
