import { clamp } from '../core/millionths.js';
import { FIRST_HAND, type Accounts, type Debt, type Terms } from './accounts.js';
import { checkWeight } from './check-input.js';
import { readClock } from './clock.js';
import {
  createDetails,
  forgiveMore,
  toMemoryEvent,
  type Details,
  type StoredEvent,
} from './event.js';
import { chooseEviction, chooseExcess, NOBODY } from './eviction.js';
import type { Home } from './home.js';
import type { CharacterSettings } from './options.js';
import type { Policy } from './policy.js';
import { Ring } from './ring.js';
import type { Score } from './score.js';

/** Where an `NpcMemory` keeps its mind. No field or method of a game's subclass can collide with it. */
export const MIND: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.mind');

/** Where a new memory is put. */
export interface Shelf {
  /** Returns false if there was no room for it, and nothing was kept of it. */
  shelve(event: StoredEvent, now: number): boolean;
}

/**
 * All that one character remembers. It wires a ring, a score and accounts together, and is the only
 * code that changes them: every change is a method under "Changes", and ends in `commit`.
 *
 * Input has been checked, and the game's callbacks have run, before a change begins, so none can
 * fail halfway. Weights and totals are in millionths.
 */
export class Mind implements Shelf {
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
  home: Home | undefined = undefined;
  /** The clock at the last write of a memory. */
  lastReading = -Infinity;
  /** False only if no memory is from before the clock went back. */
  hasRebased = false;

  constructor(settings: CharacterSettings) {
    const { policy } = settings;
    this.settings = settings;
    this.policy = policy;
    this.clock = settings.clock;
    this.score = policy.createScore(this.baseline());
    this.accounts = policy.createAccounts(this.score, settings.sensitivity);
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

  /** A feeling's total toward one actor, or everyone. */
  feeling(name: string, actor: string | undefined, time: number): number {
    return this.revision === 0 ? 0 : this.score.total(this, actor, time, name);
  }

  /** How much of a weight the cooldowns and quotas let through, or null if they ignore the event. */
  allow(event: StoredEvent, weight: number): number | null {
    return this.accounts ? this.accounts.allow(event, weight) : weight;
  }

  // Changes

  /** Takes in an event that was appraised and allowed. Returns whether that had any effect. */
  learn(event: StoredEvent, now: number, terms: Terms = FIRST_HAND, shelf: Shelf = this): boolean {
    const { accounts } = this;
    const isFresh = !this.policy.isStale(event, now);
    const isKept = isFresh && (shelf.shelve(event, now) || event.details?.pool !== undefined);
    if (!isKept && !accounts?.isMovedBy(event, now, terms)) return false;
    accounts?.enter(event, now, terms);
    this.commit();
    return true;
  }

  shelve({ type, timestamp, weight, context, actor, details }: StoredEvent, now: number): boolean {
    return this.keep(type, timestamp, weight, context, actor, details, now);
  }

  /**
   * Stores a memory and makes room for it. It takes an event's
   * fields one by one, so that the commonest write allocates nothing.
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
    this.noteReading(now);
    // The one spare slot holds a newcomer while it is ranked beside the rest.
    const newcomer = ring.insert(type, timestamp, weight, context, actor, details, maxMemories + 1);
    this.score.count(ring, newcomer, 1);
    const isOldestEvicted =
      this.isSimple && newcomer === maxMemories && actor === undefined && !this.hasRebased;
    if (details?.rebased !== undefined) this.hasRebased = true;
    const evicted = isOldestEvicted ? 0 : chooseEviction(this, newcomer, now);
    if (evicted === NOBODY) {
      this.commit();
      return true;
    }
    const isAbsorbed = this.absorb(ring, evicted, now);
    this.forget(evicted);
    if (this.hasRebased) this.lookForRebased();
    return evicted !== newcomer || isAbsorbed;
  }

  /** Puts the strength of a memory that has to go into `evictInto`. Returns whether there was any. */
  absorb(ring: Ring, index: number, now: number): boolean {
    return this.accounts !== undefined && this.accounts.absorb(ring, index, now, this.home);
  }

  /** Notices a clock that went back, whose new memories would otherwise seem the oldest. */
  noteReading(now: number): void {
    if (now < this.lastReading) this.rebase(now);
    this.lastReading = now;
  }

  /** Changes some of a memory's details. */
  mark(index: number, marks: Details): void {
    const { ring, score } = this;
    score.count(ring, index, -1);
    ring.setDetails(index, createDetails({ ...ring.detailsAt(index), ...marks }));
    score.count(ring, index, 1);
    this.commit();
  }

  /** Takes a share off these memories, and off what is owed in the pools. */
  forgive(indexes: readonly number[], debts: readonly Debt[], share: number, now: number): void {
    if (share === 0) return;
    for (const index of indexes) {
      this.mark(index, { forgiven: forgiveMore(this.ring.detailsAt(index)?.forgiven ?? 0, share) });
    }
    this.changeAccounts((accounts) => accounts.forgive(debts, share, now));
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
    const excess = chooseExcess(this, time);
    for (const index of excess) this.absorb(this.ring, index, time);
    this.forgetAll(excess);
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
    if (details?.rebased !== undefined) this.hasRebased = true;
    this.commit();
  }

  private rebase(now: number): void {
    const { ring } = this;
    for (const index of ring.indexesOf()) {
      if ((ring.detailsAt(index)?.rebased ?? ring.timestampAt(index)) <= now) continue;
      this.mark(index, { rebased: now });
      this.hasRebased = true;
    }
  }

  private lookForRebased(): void {
    const { ring } = this;
    this.hasRebased = ring.indexesOf().some((at) => ring.detailsAt(at)?.rebased !== undefined);
  }

  private commit(): void {
    // It stays a small integer, and only an untouched mind has 0.
    this.revision = (this.revision & 0xfffffff) + 1;
    this.home?.noteChange();
  }
}
