import { createDice, throughJson } from './dice.js';

const CARDS = ['attack', 'attack', 'Attack', 'skill', 'SKILL', 'power', 'status', 'curse', 'trap'];
const TAGS = ['fire', 'Fire', 'ice', 'attack', '__proto__', 'constructor', 'épée'];
const OBSERVERS = ['slime', 'ogre', '__proto__', 'Slime'];
const THRESHOLDS = {
  attackFavour: [0, 1, 2.5, 4],
  attackToSkillRatio: [0, 0.5, 2],
  undefendedTurns: [0, 1, 3],
  busyTurnCards: [1, 2, 4],
};

export function drawEvent(dice) {
  const roll = dice.roll();
  if (roll < 0.02) return { type: 'combatEnded' };
  if (roll < 0.27) return { type: 'turnEnded', ...dice.maybe(0.1, 'turn', [7]) };
  if (roll < 0.35) return { type: 'blockGained', ...dice.maybe(0.7, 'amount', [0, 0.5, 12]) };
  const tags = dice.maybe(0.5, 'tags', [dice.some(TAGS, 0.3)]);
  return { type: 'cardPlayed', cardType: dice.pick(CARDS), ...tags };
}

function drawThresholds(dice) {
  const chosen = Object.entries(THRESHOLDS).map(([name, values]) => dice.maybe(0.4, name, values));
  return Object.assign({}, ...chosen);
}

const verdictsOf = (memory) =>
  `${memory.favoursAttack()} ${memory.isUndefended()} ${memory.hadBusyTurn()}`;

/** A `MemoryTracker` through many combats. */
class Fights {
  constructor(play, seed, options) {
    Object.assign(this, { play, options, dice: createDice(seed), unsubscribes: [] });
    this.longestWindow = options?.historyTurns ?? 0;
    this.tracker = new play.library.MemoryTracker(options);
  }

  views() {
    const windows = [0, 1, 2, 5, 12].filter((turns) => turns <= this.longestWindow);
    return [
      undefined,
      ...windows.map((lastTurns) => ({ lastTurns })),
      ...OBSERVERS.map((observer) => ({ observer })),
    ];
  }

  call(method, ...parameters) {
    return this.play.call('tracker', this.tracker, method, ...parameters);
  }

  read(view) {
    const memory = this.call('getMemory', view);
    const isSame = () => this.tracker.getMemory(view) === memory;
    this.play.ask('its verdicts, and is it handed out again', () => verdictsOf(memory) + isSame());
  }

  survey() {
    for (const view of this.views()) this.read(view);
    this.play.ask('tracker.cardsPlayedThisTurn', () => this.tracker.cardsPlayedThisTurn);
  }

  load(save = throughJson(this.tracker), options = this.options) {
    const { MemoryTracker } = this.play.library;
    this.tracker = this.play.make('MemoryTracker.fromJSON(save)', () =>
      MemoryTracker.fromJSON(save, options),
    );
  }

  listen() {
    const view = this.dice.pick(this.views());
    const listener = this.play.spy(`a listener to ${JSON.stringify(view)}`, () => {});
    this.unsubscribes.push(
      this.play.make('tracker.subscribe()', () => this.tracker.subscribe(listener, view)),
    );
    if (this.unsubscribes.length > 3) this.play.make('unsubscribe()', this.unsubscribes.shift());
  }

  undoSome() {
    const save = throughJson(this.tracker);
    for (let count = 0; count < 4; count++) this.call('ingest', drawEvent(this.dice));
    this.play.make('tracker.restore(save)', () => this.tracker.restore(save));
  }

  fight(actions) {
    const { dice } = this;
    dice.act(actions, [
      [60, () => this.call('ingest', drawEvent(dice))],
      [40, () => this.call('onCardPlayed', dice.pick(CARDS))],
      [20, () => this.call('onTurnEnded')],
      [6, () => this.call('onBlockGained', dice.pick([undefined, 0, 5]))],
      [8, () => this.call('startObserving', dice.pick(OBSERVERS))],
      [5, () => this.call('stopObserving', dice.pick(OBSERVERS))],
      [1, () => this.call('reset')],
      [50, () => this.read(dice.pick(this.views()))],
      [3, () => this.survey()],
      [5, () => this.listen()],
      [3, () => this.undoSome()],
      [2, () => this.load()],
    ]);
    this.survey();
  }
}

/** A `HabitTracker` through a whole run. */
class Run {
  constructor(play, seed, options) {
    Object.assign(this, { play, options, dice: createDice(seed) });
    this.tracker = new play.library.HabitTracker(options);
  }

  ingest(event = drawEvent(this.dice)) {
    this.play.call('run', this.tracker, 'ingest', event);
  }

  read(names = [...new Set([...CARDS, ...TAGS, 'relic', 'never played'])]) {
    const habits = this.tracker.getHabits();
    const { favouriteType, cardsPerTurn, blockRate } = habits;
    const isFrozen = Object.isFrozen(habits);
    this.play.ask('run.getHabits()', () => [favouriteType, cardsPerTurn, blockRate, isFrozen]);
    for (const name of names) {
      this.play.call('habits', habits, 'count', name);
      this.play.call('habits', habits, 'share', name);
    }
  }

  load(save = throughJson(this.tracker)) {
    const { HabitTracker } = this.play.library;
    this.tracker = this.play.make('HabitTracker.fromJSON(save)', () =>
      HabitTracker.fromJSON(save, this.options),
    );
  }

  undoSome() {
    const save = throughJson(this.tracker);
    for (let count = 0; count < 4; count++) this.ingest();
    this.play.make('run.restore(save)', () => this.tracker.restore(save));
  }

  go(actions) {
    // Played once, so that it fades until it is dropped.
    this.ingest({ type: 'cardPlayed', cardType: 'relic' });
    this.dice.act(actions, [
      [70, () => this.ingest()],
      [20, () => this.read([this.dice.pick([...CARDS, ...TAGS]), 'relic'])],
      [2, () => this.undoSome()],
      [2, () => this.load()],
    ]);
    this.read();
  }
}

const programs = {};
export { programs as COMBAT_PROGRAMS };

const TRACKERS = {
  plain: undefined,
  'short-window': { historyTurns: 2, thresholds: { attackFavour: 2, undefendedTurns: 1 } },
  'long-window': { historyTurns: 12, thresholds: { attackToSkillRatio: 0.5, busyTurnCards: 2 } },
};

for (const [name, options] of Object.entries(TRACKERS)) {
  programs[`tracker-${name}`] = (play) => new Fights(play, name, options).fight(700);

  programs[`save-tracker-${name}`] = (play) => {
    const save = play.oldSave(`tracker-${name}`, (before) => {
      const past = new Fights(before, `before ${name}`, options);
      const playCards = () => past.dice.some(CARDS, 0.4).map((it) => past.call('onCardPlayed', it));
      // Observers come and go, and the last turn is left open, with cards and block in it.
      for (let turn = 0; turn < 16; turn++) {
        playCards();
        past.call(turn % 3 < 2 ? 'startObserving' : 'stopObserving', past.dice.pick(OBSERVERS));
        if (turn === 9) past.call('onBlockGained');
        past.call('onTurnEnded');
      }
      past.call('stopObserving', 'ogre');
      playCards();
      if (options) past.call('onBlockGained');
      return past.tracker;
    });
    // With no options the capacity comes from the save. Then a smaller and a larger one win over it.
    for (const given of [options, {}, { historyTurns: 1 }, { historyTurns: 20 }]) {
      const fights = new Fights(play, `after ${name}`, given);
      fights.longestWindow = given?.historyTurns ?? save.historyTurns;
      fights.load(save);
      fights.survey();
      fights.call('onTurnEnded');
      fights.survey();
      fights.fight(30);
    }
  };
}

programs['tracker-listeners'] = (play) => {
  class Fault extends Error {}
  const tracker = new play.library.MemoryTracker();
  const listen = (name, listener) => tracker.subscribe(play.spy(name, listener));
  const attack = () => play.call('tracker', tracker, 'onCardPlayed', 'attack');
  listen('feeds', () => tracker.cardsPlayedThisTurn === 2 && tracker.onTurnEnded());
  const leave = listen('leaves', (memory) => memory.attackCardsPlayed === 3 && leave());
  listen('throws', (memory) => {
    if (memory.attackCardsPlayed === 5) throw new Fault();
  });
  let lastSeen;
  listen('comes last', (memory) => (lastSeen = memory));
  for (let count = 0; count < 4; count++) attack();
  play.refuse('a listener throws', () => tracker.onCardPlayed('attack'));
  play.ask('what the listener after it saw', () => lastSeen);
  attack();
  play.call('tracker', tracker, 'reset');
  play.ask('it is EMPTY', () => tracker.getMemory() === play.library.PlayerMemory.EMPTY);

  const looping = new play.library.MemoryTracker();
  looping.subscribe(() => looping.onCardPlayed('skill'));
  play.refuse('a listener never stops feeding', () => looping.onCardPlayed('skill'));
};

const RUNS = {
  unfading: undefined,
  fickle: { halfLifeTurns: 1 },
  steady: { halfLifeTurns: 7.5 },
};

for (const [name, options] of Object.entries(RUNS)) {
  programs[`habits-${name}`] = (play) => {
    const run = new Run(play, name, options);
    run.read();
    run.go(500);
    play.call('run', run.tracker, 'reset');
    run.go(30);
  };

  programs[`save-habits-${name}`] = (play) => {
    const save = play.oldSave(`habits-${name}`, (before) => {
      const past = new Run(before, `before ${name}`, options);
      past.go(200);
      past.ingest({ type: 'cardPlayed', cardType: 'Trap', tags: ['ice', 'Ice'] });
      past.ingest({ type: 'blockGained' });
      return past.tracker;
    });
    for (const given of [options, { halfLifeTurns: 3 }]) {
      const run = new Run(play, `after ${name}`, given);
      run.load(save);
      run.read();
      run.ingest({ type: 'combatEnded' });
      run.read();
      run.go(40);
    }
  };
}

function examine(play, memory, other) {
  play.ask('its verdicts', () => verdictsOf(memory));
  for (const method of ['hashCode', 'toString']) play.call('memory', memory, method);
  play.call('memory', memory, 'equals', other);
}

programs['player-memory'] = (play) => {
  const { PlayerMemory } = play.library;
  const dice = createDice('player memory');
  const count = () => dice.pick([0, 1, 2, 3, 4, 5, 8, 9, Number.MAX_SAFE_INTEGER]);
  const drawFields = () => ({
    ...dice.maybe(0.5, 'attackCardsPlayed', [count()]),
    ...dice.maybe(0.5, 'skillCardsPlayed', [count()]),
    ...dice.maybe(0.5, 'consecutiveTurnsWithoutBlock', [count()]),
    ...dice.maybe(0.5, 'cardsPlayedLastTurn', [count()]),
    ...dice.maybe(0.3, 'thresholds', [drawThresholds(dice)]),
  });
  let memory = play.ask('PlayerMemory.EMPTY', () => PlayerMemory.EMPTY);
  const become = (make) => () => {
    const previous = memory;
    memory = make();
    examine(play, memory, previous);
  };
  const build = () => {
    const thresholds = dice.pick([undefined, drawThresholds(dice)]);
    return new PlayerMemory(count(), count(), count(), count(), thresholds);
  };
  dice.act(200, [
    [4, become(() => play.ask('new PlayerMemory()', build))],
    [4, become(() => play.call('memory', memory, 'with', drawFields()))],
    [3, become(() => play.call('PlayerMemory', PlayerMemory, 'from', drawFields()))],
    [1, become(() => play.call('PlayerMemory', PlayerMemory, 'from', memory))],
    [1, become(() => play.call('PlayerMemory', PlayerMemory, 'empty'))],
    [2, become(() => play.ask('read back', () => PlayerMemory.fromJSON(throughJson(memory))))],
    [1, () => play.call('memory', memory, 'equals', dice.pick([null, 3, { ...memory }]))],
  ]);
};

programs['save-player-memory'] = (play) => {
  const { PlayerMemory } = play.library;
  const tuned = { attackFavour: 9, attackToSkillRatio: 0.5, undefendedTurns: 0, busyTurnCards: 7 };
  const kinds = { plain: undefined, 'one-threshold': { busyTurnCards: 2 }, tuned };
  for (const [name, thresholds] of Object.entries(kinds)) {
    const built = new PlayerMemory(7, 2, 4, 3, thresholds);
    const save = play.oldSave(`player-memory-${name}`, () => built);
    const loaded = play.ask(`PlayerMemory.fromJSON(${name})`, () => PlayerMemory.fromJSON(save));
    examine(play, loaded, built);
  }
};
