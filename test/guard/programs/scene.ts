import { createDice } from './dice.js';
import { openRulebook } from './rulebooks.js';

/** Fewer than any `maxActors` here, so that nobody is displaced. 'ann' is also a townswoman. */
export const ACTORS = ['player', 'player', 'player', 'rival', 'ann', '__proto__'];
const TARGETS = ['bob', 'the mill'];
const WEIGHTS = [-40, -8, -8, -2.5, -0.3, 0, 0.1, 0.2, 1 / 3, 1, 8, 8, 25];
const CONTEXTS = ['', 'rare herb', 'whisper', 'shrug', 'épée 🗡'];
const DATA = [{ gold: 12, items: ['axe', { gem: null }] }, [], {}, null, 0, 'note'];

/** Binary fractions, so that every cooldown and duration ends on an exact time. */
const WAITS = [0.125, 0.25, 0.25, 0.5, 0.5, 1, 1, 2];

/** Never less than half the weight, unless the context says so: `event` counts on that. */
function appraise({ type, weight, context, actor }) {
  if (context === 'whisper') return null;
  if (context === 'shrug') return 0;
  if (actor === 'rival') return -weight;
  return type.length % 2 ? weight / 2 : weight * 1.5;
}

export const CHARACTERS = {
  plain: {},
  forgetful: { maxMemories: 4 },
  brooding: { maxMemories: 6, evict: 'weakest' },
  fair: { maxMemories: 9, maxMemoriesPerActor: 3, maxActors: 8, baseline: -1.5 },
  biased: { maxMemories: 8, evict: 'oldest', appraise },
  picky: { maxMemories: 7, maxMemoriesPerActor: 2, evict: 'weakest', baseline: 4, appraise },
};

const millionths = (value) => Math.round(value * 1e6);

/**
 * An explanation with each reason under a name. Two reasons a millionth apart may swap places, and
 * one of a millionth may go, so the order is checked as a law and not compared.
 */
function byReason({ attitude, reasons }) {
  const values = {};
  for (const { value, memory, ...rest } of reasons) {
    const fields = Object.entries({ ...rest, ...memory }).sort(([a], [b]) => (a < b ? -1 : 1));
    let name = fields.map(([key, field]) => `${key}=${JSON.stringify(field)}`).join(' ');
    while (name in values) name += ' again';
    values[name] = value;
  }
  const ranks = reasons.map(
    ({ kind, value }) => ({ baseline: Infinity, clamp: 0 })[kind] ?? Math.abs(value),
  );
  return {
    attitude,
    values,
    isInOrder: ranks.every((rank, place) => place === 0 || rank <= ranks[place - 1]),
    addsUp: reasons.reduce((sum, it) => sum + millionths(it.value), 0) === millionths(attitude),
  };
}

/** The time, the rules and the dice of one program, and all that it may ask a character. */
export class Scene {
  day = 0;
  clock = () => this.day;
  /** Whether to read at times before now. */
  looksBack = true;
  /** Whether an event may be dated after now. */
  datesAhead = false;

  constructor(play, seed, rulebook) {
    this.play = play;
    this.dice = createDice(seed);
    this.patch(rulebook);
  }

  patch(rulebook) {
    this.book = openRulebook(this.play, rulebook);
  }

  wait(days = this.dice.pick(WAITS)) {
    this.day += days;
    this.play.make(`the clock reads ${this.day}`, () => {});
  }

  /** Does something that only reads, with the clock set to another time. */
  visit(read) {
    const days = this.dice.pick(this.looksBack ? [-30, -2, -0.25, 1, 9] : [1, 9]);
    this.wait(days);
    read();
    this.wait(-days);
  }

  optionsOf(name, character) {
    const options = CHARACTERS[character];
    if (!options.appraise) return options;
    return { ...options, appraise: this.play.spy(`${name} appraises`, appraise) };
  }

  /** An event that has not already faded to nothing, whoever appraises it. */
  event() {
    const { dice, book } = this;
    const event = {
      type: dice.pick(book.types),
      ...dice.maybe(book.rules ? 0.35 : 0.9, 'weight', [...WEIGHTS, undefined]),
      ...dice.maybe(0.9, 'actor', [...ACTORS, undefined]),
      ...dice.maybe(0.2, 'target', TARGETS),
      ...dice.maybe(0.2, 'context', CONTEXTS),
      ...dice.maybe(0.08, 'data', DATA),
    };
    if (!dice.chance(0.2) || event.context === 'shrug') return event;
    const age = dice.pick(this.datesAhead ? [-2, -0.25, 0.5, 3] : [0, 0.25, 1, 3, 10]);
    const rule = book.ruleOf(event.type);
    const weakest = { ...rule, type: event.type, weight: (event.weight ?? rule.weight) / 2 };
    return book.isAlive(weakest, age) ? { ...event, timestamp: this.day - age } : event;
  }

  filter() {
    const { dice } = this;
    if (dice.chance(0.25)) return dice.pick(this.book.types);
    return {
      ...dice.maybe(0.4, 'type', this.book.types),
      ...dice.maybe(0.5, 'actor', [...ACTORS, 'stranger', undefined]),
      ...dice.maybe(0.15, 'target', TARGETS),
      ...dice.maybe(0.3, 'since', [this.day, this.day - 1, this.day - 4]),
      ...dice.maybe(0.2, 'source', ['seen', 'heard']),
    };
  }

  query() {
    const offsets = [0, 0.3, 2, 7, 25, 400, ...(this.looksBack ? [-0.5, -6] : [])];
    return {
      ...this.dice.maybe(0.7, 'actor', [...ACTORS, 'stranger', undefined]),
      ...(this.dice.chance(0.35) && { at: this.day + this.dice.pick(offsets) }),
    };
  }

  /** A millionth for each memory and each total in a sum. Without rules, sums are exact. */
  margin(npc, query = {}) {
    if (!this.book.rules) return 0;
    const totals = this.book.poolCount * (query.actor ? 1 : new Set(ACTORS).size + 1);
    return this.play.library.recall(npc, query).length + totals;
  }

  askAttitude(name, npc, query) {
    const label = `${name}.getAttitude(${JSON.stringify(query) ?? ''})`;
    this.play.ask(label, () => npc.getAttitude(query), { within: () => this.margin(npc, query) });
  }

  askDisposition(name, npc, query) {
    const isClear = this.play.settle('is the sign beyond doubt?', () => {
      const { attitude, reasons } = this.play.library.explainAttitude(npc, query);
      const margin = this.margin(npc, query);
      const isBlank = reasons.length === 0 && npc.countMemories({ actor: query?.actor }) === 0;
      return margin === 0 || isBlank || Math.abs(millionths(attitude)) > margin;
    });
    if (isClear) this.play.call(name, npc, 'getDisposition', query);
  }

  askWhy(name, npc, query) {
    this.play.ask(
      `explainAttitude(${name}, ${JSON.stringify(query)})`,
      () => this.play.library.explainAttitude(npc, query),
      this.book.rules && { view: byReason, within: () => this.margin(npc, query) },
    );
  }

  askRecall(name, npc) {
    const filter = this.filter();
    const { at } = this.query();
    const limit = this.dice.pick([0, 1, 2, 3, undefined]);
    const query = typeof filter === 'string' ? filter : { ...filter, at, limit };
    const label = `recall(${name}, ${JSON.stringify(query)})`;
    this.play.ask(label, () => this.play.library.recall(npc, query));
  }

  /** One read of any kind. */
  read(name, npc) {
    const { play, dice } = this;
    const query = () => (dice.chance(0.2) ? undefined : this.query());
    dice.act(1, [
      [6, () => this.askAttitude(name, npc, query())],
      [1, () => this.askDisposition(name, npc, query())],
      [1, () => this.askWhy(name, npc, query())],
      [2, () => this.askRecall(name, npc)],
      [1, () => play.call(name, npc, 'hasMemory', this.filter())],
      [2, () => play.call(name, npc, 'countMemories', this.filter())],
      [2, () => play.call(name, npc, 'canRemember', this.event())],
      [1, () => play.call(name, npc, 'canRemember', dice.pick(this.book.types))],
      [1, () => play.ask(`${name}.size`, () => npc.size)],
    ]);
  }

  /** All that a character knows. */
  survey(name, npc) {
    this.play.ask(`${name}.memories`, () => npc.memories);
    this.play.ask(`${name}.maxMemories`, () => npc.maxMemories);
    this.askWhy(name, npc, {});
    this.askAttitude(name, npc, { at: this.day + 5 });
  }

  /** Every cooldown that an actor of these programs could have running. */
  surveyCooldowns(name, npc) {
    const types = this.book.types.filter((type) => this.book.ruleOf(type).cooldown);
    const events = types.flatMap((type) =>
      [...new Set(ACTORS), undefined].flatMap((actor) =>
        [...TARGETS, undefined].map((target) => ({ type, actor, target })),
      ),
    );
    this.play.ask(`the events that ${name} cannot remember yet`, () =>
      events.filter((event) => !npc.canRemember(event)),
    );
  }

  remember(name, npc) {
    const event = this.event();
    if (this.dice.chance(0.8)) this.play.call(name, npc, 'remember', event);
    else this.play.call(name, npc, 'remember', event.type, event.weight, event.context);
  }

  /** Forgets something, or changes how much fits. */
  tamper(name, npc) {
    const { play, dice } = this;
    dice.act(1, [
      [3, () => play.call(name, npc, 'forget', this.filter())],
      [1, () => play.call(name, npc, 'forgetActor', dice.pick(ACTORS))],
      [3, () => play.call(name, npc, 'forgetOldest')],
      [1, () => this.resize(name, npc, dice.pick([1, 3, 5, 8, 12, 30]))],
    ]);
  }

  resize(name, npc, count) {
    this.play.make(`${name}.maxMemories = ${count}`, () => (npc.maxMemories = count));
  }
}
