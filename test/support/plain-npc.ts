import { PlainDiary } from './plain-diary.js';
import { aged, clamp, faded, hasRunOut, millionths, rounded, sum } from './plain-fade.js';
import { merged, type PlainRules } from './plain-rules.js';
import { PlainTotal } from './plain-total.js';

const NO_COPY = { weight: 0, feelings: [] };

/** A sorted copy: by the first number that `keys` gives, then the second, and so on. */
export const sortedBy = (items, keys) =>
  items
    .map((item) => ({ item, keys: keys(item) }))
    .sort((a, b) => a.keys.map((key, index) => key - b.keys[index]).find(Boolean) ?? 0)
    .map(({ item }) => item);

/** A memory as the game sees it. */
export function shown(memory) {
  const { type, timestamp, context, actor, target, data, pool, deed, hops, toldBy } = memory;
  return merged(
    { type, timestamp, context, actor, target, data, pool, deed, hops, toldBy },
    { weight: memory.weight / 1e6, forgiven: memory.forgiven || undefined },
    { exaggeration: memory.exaggeration === 1 ? undefined : memory.exaggeration },
    { mentioned: memory.mentioned },
  );
}

/** Lowest for the oldest. A memory from before the clock went back is older than any since. */
const ageOf = ({ timestamp, redated }) => (redated === undefined ? [timestamp, 1] : [redated, 0]);

/** The slow, obvious NpcMemory: a list of memories, from which every answer is worked out afresh. */
export class PlainNpc {
  /** Oldest first, with those that have run out, since a rewound clock brings them back. */
  all: any[] = [];
  totals: PlainTotal[] = [];
  diary: PlainDiary;
  options: any;
  lastWrite = -Infinity;

  constructor(
    options,
    public rules: PlainRules,
    public clock: () => number,
    public isTracked: (deed) => boolean = () => false,
  ) {
    const { memory, attitude } = rules.data;
    this.options = merged({ maxMemories: 20, baseline: attitude?.baseline ?? 0 }, memory, options);
    this.diary = new PlainDiary(rules);
  }

  // Reading

  /** Before forgiveness. */
  left({ type, weight, timestamp }, at = this.clock()) {
    return faded(weight, this.rules.of(type).fade, at - timestamp);
  }

  strength(memory, at = this.clock()) {
    return rounded(this.left(memory, at) * (1 - (memory.forgiven ?? 0)));
  }

  hasRunOut({ type, weight, carry, timestamp }) {
    return hasRunOut(carry ?? weight, this.rules.of(type).fade, this.clock() - timestamp);
  }

  /** Not worth a memory: it has run out, or it is news that has faded to nothing. */
  isStale(event) {
    const size = { ...event, weight: event.carry ?? event.weight };
    return (
      this.hasRunOut(event) ||
      (event.hops > 0 && size.weight !== 0 && rounded(this.left(size)) === 0)
    );
  }

  get memories() {
    return this.all.filter((memory) => !this.hasRunOut(memory));
  }

  /** The memories that stack with this one, itself included. */
  stackOf(memory) {
    const { bySign } = this.rules.of(memory.type).stack;
    return this.all.filter(
      ({ type, actor, weight }) =>
        type === memory.type &&
        actor === memory.actor &&
        (!bySign || weight < 0 === memory.weight < 0),
    );
  }

  /** 0 for the strongest. An offence comes before an equal favour. */
  placeInStack(memory, at) {
    const order = (it) => [-Math.abs(this.strength(it, at)), it.weight];
    return sortedBy(this.stackOf(memory), order).indexOf(memory);
  }

  attitude(actor, at = this.clock()) {
    const counted = this.all
      .filter((memory) => !memory.pool && (!actor || memory.actor === actor))
      .map((memory) => {
        const { stack } = this.rules.of(memory.type);
        const stronger = stack ? this.placeInStack(memory, at) : 0;
        return this.strength(memory, at) * (stack?.multiplier ?? 1) ** stronger;
      });
    const pooled = Object.keys(this.rules.data.pools ?? {}).map((it) => this.total(it, actor, at));
    const baseline = millionths(this.options.baseline);
    return clamp(baseline + sum(counted) + sum(pooled), this.rules.data.attitude);
  }

  total(name, actor, at = this.clock()) {
    const totals = this.totals.filter((it) => it.name === name && (!actor || it.actor === actor));
    return sum(totals.map((total) => total.valueAt(at)));
  }

  // Taking in

  appraise(event) {
    if (!this.options.appraise) return event.weight;
    const weight = this.options.appraise(shown(event));
    return weight === null ? null : millionths(weight);
  }

  /** The weight that a first-hand event is given, or null if it is ignored. */
  judge(event) {
    const appraisal = this.appraise(event);
    return appraisal === null ? null : this.diary.allow(event, appraisal);
  }

  remember(input) {
    const event = this.rules.complete(input, this.clock());
    const weight = this.judge(event);
    return weight !== null && this.experience({ ...event, weight });
  }

  /** An event that has no effect starts no cooldown either. */
  experience(event) {
    const hadEffect = this.learn(event);
    if (hadEffect) this.diary.note(event, this.clock());
    return hadEffect;
  }

  /** Whether it had any effect. `before` is the weaker copy of the same deed that was counted. */
  learn(event, before: any = NO_COPY, keep = (it) => this.keep(it)) {
    const now = this.clock();
    const gain = (name, amountOf) => {
      const worth = (it) =>
        rounded(aged(amountOf(it), this.rules.ofTotal(name).fade, now - event.timestamp));
      return { name, amount: worth(event) - worth(before) };
    };
    const gains = event.feelings
      .filter(({ name }) => this.felt(event, name) !== 0)
      .map(({ name }) => gain(name, (it) => this.felt(it, name)));
    if (event.pool) {
      const { name, amount } = gain(event.pool, ({ weight }) => weight);
      gains.push({ name, amount: amount * (1 - (event.forgiven ?? 0)) });
    }

    const isKept = !this.isStale(event) && (keep({ ...event }) || event.pool !== undefined);
    if (!isKept && gains.every(({ amount }) => amount === 0)) return false;
    this.tidy(Math.min(now, event.timestamp));
    for (const { name, amount } of gains.filter(({ amount }) => amount || before === NO_COPY))
      this.totalOf(event.actor, name).write(amount, event.deed, now);
    return true;
  }

  felt({ feelings, feltCredence = 1 }, name) {
    const amount = feelings.find((feeling) => feeling.name === name)?.amount ?? 0;
    return amount * (this.options.sensitivity?.[name] ?? 1) * feltCredence;
  }

  totalOf(actor, name) {
    const found = this.totals.find((total) => total.actor === actor && total.name === name);
    if (!found) this.totals.push(new PlainTotal(actor, name, this.rules.ofTotal(name)));
    return found ?? this.totals.at(-1);
  }

  /** What is over when an event comes in stays over, even if the clock is later set back. */
  tidy(time) {
    this.diary.dropEnded(time);
    for (const total of this.totals) {
      const isSpent = total.valueAt(time) === 0 && !total.hasDeeds;
      if (isSpent) total.writes = [];
    }
  }

  // Making room

  noticeClock() {
    const now = this.clock();
    if (now < this.lastWrite) {
      for (const memory of this.all) if (ageOf(memory)[0] > now) memory.redated = now;
    }
    this.lastWrite = now;
  }

  keep(newcomer) {
    this.noticeClock();
    this.all = sortedBy([...this.all, newcomer], (memory) => [memory.timestamp]);

    const { stack } = this.rules.of(newcomer.type);
    const { maxMemories, maxMemoriesPerActor } = this.options;
    const own = this.all.filter(({ actor }) => actor && actor === newcomer.actor);
    let evicted;
    if (stack && this.stackOf(newcomer).length > stack.limit) {
      const weakness = (it) => [
        this.hasRunOut(it) ? -1 : Math.abs(this.strength(it)),
        ...ageOf(it),
      ];
      [evicted] = sortedBy(this.stackOf(newcomer), weakness);
    } else if (own.length > maxMemoriesPerActor) [evicted] = this.leastFirst(own, newcomer);
    else if (this.all.length > maxMemories) [evicted] = this.leastFirst(this.all, newcomer);
    return (evicted !== undefined && this.evict(evicted)) || evicted !== newcomer;
  }

  resize(maxMemories) {
    this.options.maxMemories = maxMemories;
    const kept = this.leastFirst(this.all).slice(-maxMemories);
    for (const memory of this.all) if (!kept.includes(memory)) this.evict(memory);
  }

  leastFirst(memories, newcomer?) {
    const matters = (memory) => {
      const size = Math.abs(this.strength(memory));
      if (this.hasRunOut(memory)) return [0, 0];
      if (this.rules.of(memory.type).evictLast && rounded(this.left(memory))) return [3, size];
      if (this.options.evict !== 'weakest') return [memory === newcomer ? 2 : 1, 0];
      return [1, memory.pool && !memory.deed ? -1 : size];
    };
    return sortedBy(memories, (memory) => [...matters(memory), ...ageOf(memory)]);
  }

  /** Returns whether its strength went into a pool. */
  evict(memory) {
    this.drop(memory);
    const { evictInto } = this.options;
    const { stack, fade } = this.rules.of(memory.type);
    const strength = this.strength(memory);
    if (!evictInto || memory.pool || stack || fade?.duration || strength === 0) return false;
    const deed = this.isTracked(memory.deed) ? memory.deed : undefined;
    this.totalOf(memory.actor, evictInto).write(strength, deed, this.clock());
    return true;
  }

  markMentioned(filter) {
    const spokenOf = this.memories.filter((memory) => matches(filter, memory));
    for (const memory of spokenOf) memory.mentioned = true;
    return spokenOf.length;
  }

  // Letting go

  drop(memory) {
    this.all = this.all.filter((other) => other !== memory);
  }

  /** Returns how many the game could see. */
  forget(filter) {
    const count = this.memories.filter((memory) => matches(filter, memory)).length;
    this.all = this.all.filter((memory) => !matches(filter, memory));
    return count;
  }

  forgetOldest() {
    const [oldest] = sortedBy(this.memories, (memory) => ageOf(memory));
    this.drop(oldest);
    return oldest !== undefined;
  }

  forgetActor(actor) {
    this.totals = this.totals.filter((total) => total.actor !== actor);
    this.diary.forgetActor(actor);
    return this.forget({ actor });
  }

  resetTotal(actor, name) {
    this.totals = this.totals.filter((total) => total.actor !== actor || total.name !== name);
  }

  retract(deed) {
    this.forget({ deed });
    for (const total of this.totals) total.retract(deed);
  }

  get pools() {
    return this.totals.filter(({ name }) => this.rules.data.pools?.[name]);
  }

  forgive(filter, share) {
    const grudges = this.all.filter((it) => it.weight < 0 && matches(filter, it));
    for (const memory of grudges) memory.forgiven = forgivenMore(memory.forgiven, share);
    if (Object.keys(filter).join() === 'actor') {
      const owed = this.pools.filter(({ actor }) => actor === filter.actor);
      for (const total of owed) if (!total.hasDeeds) total.forgiveRemainder(share, this.clock());
    }
    return grudges.filter((it) => !this.hasRunOut(it)).length;
  }
}

export const matches = (filter, memory) =>
  Object.entries(filter).every(([key, value]) => memory[key] === value);

export const forgivenMore = (forgiven = 0, share) => forgiven + (1 - forgiven) * share;
