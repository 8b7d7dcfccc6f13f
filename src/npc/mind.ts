import { clamp } from '../core/millionths.js';
import type { Accounts } from './accounts.js';
import { checkWeight } from './check-input.js';
import { readClock } from './clock.js';
import { toMemoryEvent, type Details, type StoredEvent } from './event.js';
import { chooseEviction, chooseExcess, NOBODY } from './eviction.js';
import type { CharacterSettings } from './options.js';
import type { Policy } from './policy.js';
import { Ring } from './ring.js';
import type { Score } from './score.js';

/** Where an `NpcMemory` keeps its mind. No field or method of a game's subclass can collide with it. */
export const MIND: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.mind');

/**
 * All that one character remembers. It wires a ring, a score and accounts together, and is the only
 * code that changes them: every change is a method under "Changes", and ends in `commit`.
 *
 * Input has been checked, and the game's callbacks have run, before a change begins, so none can
 * fail halfway. Weights and totals are in millionths.
 */
export class Mind {
  /** Counts changes. Reads look at it, which is what subscribes a reactive store to the score. */
  revision = 0;
  readonly score: Score;
  readonly policy: Policy;
  private readonly clock: (() => number) | undefined;
  readonly ring = new Ring();
  maxMemories: number;
  maxMemoriesPerActor: number | undefined;
  /** Whether every event is stored as it comes, and only ever pushes out the oldest. */
  readonly isSimple: boolean;
  readonly accounts: Accounts | undefined;
  readonly settings: CharacterSettings;
  /** Whether the game assigned maxMemories during play, which makes it win over the option. */
  maxMemoriesAssigned = false;
  maxActors: number;
  /** Set while a community holds this character. */
  isMember = false;

  constructor(settings: CharacterSettings) {
    const { policy } = settings;
    this.settings = settings;
    this.policy = policy;
    this.clock = settings.clock;
    this.score = policy.createScore(this.baseline());
    this.accounts = policy.createAccounts(this.score);
    this.maxMemories = settings.maxMemories ?? 20;
    this.maxMemoriesPerActor = settings.maxMemoriesPerActor;
    this.maxActors = settings.maxActors ?? 1000;
    if (this.accounts) this.accounts.maxActors = this.maxActors;
    this.isSimple = !this.accounts && !settings.appraise && !settings.evictsWeakest;
  }

  // Questions

  now(): number {
    return readClock(this.clock);
  }

  /** The time of a read. The clock is left alone where the answer cannot depend on it. */
  readTime(): number {
    return this.policy.needsTime ? this.now() : 0;
  }

  baseline(): number {
    return this.settings.baseline ?? this.policy.baseline;
  }

  /** Toward one actor, or everyone. */
  attitude(actor: string | undefined, time: number): number {
    const total = this.revision === 0 ? this.baseline() : this.score.total(this, actor, time);
    return clamp(total, this.policy.min, this.policy.max);
  }

  /** The weight that this character gives an event, or null if it ignores it. */
  appraise(event: StoredEvent): number | null {
    const { appraise } = this.settings;
    if (!appraise) return event.weight;
    const weight = appraise(toMemoryEvent(event));
    return weight === null ? null : checkWeight("appraise's result (or null)", weight);
  }

  isCoolingDown(event: StoredEvent): boolean {
    return this.accounts?.isCoolingDown(event) ?? false;
  }

  // Changes

  /**
   * Takes in an appraised event, and returns whether that had any effect. `replaced` is the weight
   * of the weaker copy of the same deed that this character had before, or 0.
   */
  learn(event: StoredEvent, now: number, replaced: number): boolean {
    const { type, timestamp, weight, context, actor, details } = event;
    if (this.policy.isStale(event, now)) return false;
    if (!details?.hops && this.isCoolingDown(event)) return false;
    const isKept = this.keep(type, timestamp, weight, context, actor, details, now);
    if (!isKept && !details?.pool) return false;
    this.accounts?.enter(event, now, replaced);
    this.commit();
    return true;
  }

  /**
   * Stores a memory and makes room for it. Returns false if it was itself the one to go. It takes
   * an event's fields one by one, so that the commonest write allocates nothing.
   */
  keep(
    type: string,
    timestamp: number,
    weight: number,
    context: string | undefined,
    actor: string | undefined,
    details: Details | undefined,
    now: number,
  ): boolean {
    const { ring, maxMemories } = this;
    // The one spare slot holds a newcomer while it is ranked beside the rest.
    const newcomer = ring.insert(type, timestamp, weight, context, actor, details, maxMemories + 1);
    this.score.count(ring, newcomer, 1);
    const isOldestEvicted = this.isSimple && newcomer === maxMemories && actor === undefined;
    const evicted = isOldestEvicted ? 0 : chooseEviction(this, newcomer, now);
    if (evicted === NOBODY) this.commit();
    else this.forget(evicted);
    return evicted !== newcomer;
  }

  forget(index: number): void {
    this.score.count(this.ring, index, -1);
    this.ring.remove(index);
    this.commit();
  }

  /** `indexes` is in rising order. */
  forgetAll(indexes: readonly number[]): void {
    for (const index of indexes) this.score.count(this.ring, index, -1);
    this.ring.removeAll(indexes);
    this.commit();
  }

  /** Evicts until the capacities hold, after one of them was lowered. */
  evictExcess(time: number): void {
    this.forgetAll(chooseExcess(this, time));
    this.changeAccounts((accounts) => accounts.closeExcess(time));
  }

  /** Does nothing without rules. */
  changeAccounts(change: (accounts: Accounts) => void): void {
    if (this.accounts) change(this.accounts);
    this.commit();
  }

  /** Puts a saved memory back, as it was and without evicting. */
  restore({ type, timestamp, weight, context, actor, details }: StoredEvent): void {
    const { ring } = this;
    const slots = this.maxMemories + 1;
    this.score.count(ring, ring.insert(type, timestamp, weight, context, actor, details, slots), 1);
    this.commit();
  }

  private commit(): void {
    // It stays a small integer, and only an untouched mind has 0.
    this.revision = (this.revision & 0xfffffff) + 1;
  }
}
