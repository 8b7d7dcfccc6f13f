import type { Fields } from '../core/checks.js';
import { clamp, MAX_TOTAL, MILLION } from '../core/millionths.js';
import type { Accounts, Debt, Shelf, Terms } from './accounts.js';
import { checkWeight } from './check-input.js';
import { readClock } from './clock.js';
import {
  createDetails,
  forgiveMore,
  toMemoryEvent,
  type Details,
  type StoredEvent,
} from './event.js';
import { dateOf, chooseEviction, chooseExcess, NOBODY } from './eviction.js';
import type { Home } from './home.js';
import type { CharacterSettings } from './options.js';
import type { Policy } from './policy.js';
import { Ring } from './ring.js';
import type { Score } from './score.js';

/**
 * All that one character remembers. It wires a ring, a score and accounts together. Every change to
 * them happens within a method under "Changes", and ends in `commit`.
 *
 * Input has been checked, and the game's callbacks have run, before a change begins, so none can
 * fail halfway. Weights and totals are in millionths.
 *
 * The hot paths compare with `undefined` or `false`, which V8 does faster than a bare truth test.
 */
export class Mind implements Shelf {
  /** Counts changes, and is never 0. Reads look at it, which subscribes a reactive store to the score. */
  revision: number;
  /** The baseline plus every memory's weight, less what is forgiven. Kept only without rules. */
  sum: number;
  /** What `sum` comes to in ordinary units: the attitude toward everyone. */
  attitude: number;
  readonly score: Score;
  readonly policy: Policy;
  readonly clock: (() => number) | undefined;
  readonly ring: Ring;
  maxMemories: number;
  maxMemoriesPerActor: number | undefined;
  /** The ring, if every event is stored as it comes and only ever pushes out the oldest. */
  private readonly simpleRing: Ring | false;
  /** Absent without rules, so that the mind's shape tells a read which it is, at no cost. */
  readonly accounts?: Accounts;
  readonly settings: CharacterSettings;
  /** Whether the game assigned maxMemories during play, which makes it win over the option. */
  maxMemoriesAssigned: true | undefined;
  maxActors: number;
  /** Set while a community holds this character. */
  home: Home | undefined;
  /** The clock at the last write of a memory. */
  lastReading: number;
  /** How many memories are from before the clock went back. */
  rebasedCount: number;

  constructor(settings: CharacterSettings, home?: Home) {
    const { policy } = settings;
    // What a read needs comes first, and then what a write needs, so that each fills few cache lines.
    this.revision = 1;
    if (policy.createAccounts) this.accounts = policy.createAccounts(this);
    this.clock = settings.clock;
    this.policy = policy;
    this.sum = settings.baseline ?? policy.baseline;
    this.score = policy.createScore(this.sum);
    this.attitude = this.sum / MILLION;
    this.maxMemories = settings.maxMemories ?? 20;
    this.home = home;
    this.ring = new Ring();
    this.simpleRing = !this.accounts && !settings.appraise && !settings.evictsWeakest && this.ring;
    this.lastReading = -Infinity;
    this.settings = settings;
    this.rebasedCount = 0;
    this.maxMemoriesPerActor = settings.maxMemoriesPerActor;
    this.maxActors = settings.maxActors ?? 1000;
  }

  // Questions

  /** The time of a read. The clock is left alone where the answer cannot depend on it. */
  readTime(): number {
    return this.policy.needsTime === true ? readClock(this.clock) : 0;
  }

  /** The attitude, or one feeling, toward one actor or everyone. */
  regard(actor: string | undefined, time: number, feeling?: string): number {
    // Never so. It is a test because a minifier may drop a bare read.
    if (this.revision === 0) return 0;
    const total = this.score.total(this, actor, time, feeling);
    return feeling === undefined ? clamp(total, this.policy.min, this.policy.max) : total;
  }

  /** The weight that this character gives an event, or null if it ignores it. */
  appraise(event: StoredEvent): number | null {
    const { appraise } = this.settings;
    if (!appraise) return event.weight;
    const weight = appraise(toMemoryEvent(event));
    return weight === null ? null : checkWeight("appraise's result (or null)", weight);
  }

  /** Whether a cooldown, or a quota's count, stands in an event's way. */
  isBarred(event: StoredEvent): boolean {
    return this.accounts?.allow(event, 0) === null;
  }

  // Changes

  /** Takes in an event that was appraised. Returns whether that had any effect. */
  learn(event: StoredEvent, now: number, shelf: Shelf = this, terms?: Terms): boolean {
    if (!this.accounts) return shelf.shelve(event, now);
    const hadEffect = this.accounts.enter(event, now, shelf, terms);
    this.commit();
    return hadEffect;
  }

  /** Stores a memory and makes room for it. Returns false if nothing was kept of it. */
  shelve(event: StoredEvent, now: number): boolean {
    this.noteReading(now);
    const newcomer = this.insert(event);
    const evicted = chooseEviction(this, newcomer, now);
    if (evicted === NOBODY) return true;
    const isAbsorbed = !!this.accounts?.absorb(this.ring, evicted, now);
    this.forget(evicted);
    return evicted !== newcomer || isAbsorbed;
  }

  /**
   * What `shelve` comes to when a full and simple mind takes a bare event, without making an object
   * of it. Returns false, and does nothing, in any other case. `ring` is from `AT_HAND`.
   */
  shelveBare(
    ring: Ring,
    type: string,
    weight: number,
    context: string | undefined,
    now: number,
  ): boolean {
    if (ring !== this.simpleRing || ring.count !== this.maxMemories) return false;
    const change = weight - ring.rotate(type, now, weight, context);
    // NaN, in the shortest form: this whole path is only just small enough for V8 to inline.
    if (change !== change) return false;
    // No memory is newer than now, so none needs rebasing.
    if (this.clock !== undefined) this.lastReading = now;
    this.sum += change;
    this.commit();
    return true;
  }

  /** Notices a clock that went back, whose new memories would otherwise seem the oldest. */
  noteReading(now: number): void {
    if (now < this.lastReading) {
      for (const index of this.ring.indexesOf()) {
        if (dateOf(this.ring, index) > now) this.mark(index, { rebased: now });
      }
    }
    this.lastReading = now;
  }

  /** Changes some of a memory's details. */
  mark(index: number, marks: Details): void {
    this.count(index, -1);
    this.ring.setDetails(index, createDetails({ ...this.ring.detailsAt(index), ...marks }));
    this.count(index, 1);
    this.commit();
  }

  /** Takes a share off these memories, and off what is owed in the pools. */
  forgive(
    indexes: readonly number[],
    debts: readonly Debt[],
    filter: Fields,
    share: number,
    now: number,
  ): void {
    if (share === 0) return;
    for (const index of indexes) {
      this.mark(index, { forgiven: forgiveMore(this.ring.detailsAt(index)?.forgiven ?? 0, share) });
    }
    this.changeAccounts((accounts) => accounts.forgive(debts, filter, share, now));
  }

  forget(index: number): void {
    this.count(index, -1);
    this.ring.remove(index);
    this.commit();
  }

  /** `indexes` is in rising order. */
  forgetAll(indexes: readonly number[]): void {
    for (const index of indexes) this.count(index, -1);
    this.ring.removeAll(indexes);
    this.commit();
  }

  /** Evicts until the capacities hold, after one of them was lowered. */
  evictExcess(time: number): void {
    const excess = chooseExcess(this, time);
    this.accounts?.shrink(this.ring, excess, time);
    this.forgetAll(excess);
  }

  /** Does nothing without rules. */
  changeAccounts(change: (accounts: Accounts) => void): void {
    if (this.accounts) change(this.accounts);
    this.commit();
  }

  /** Puts a memory in without evicting, and returns its index. */
  insert(event: StoredEvent): number {
    // The one spare slot holds a newcomer while it is ranked beside the rest.
    const index = this.ring.insert(event, this.maxMemories + 1);
    this.count(index, 1);
    this.commit();
    return index;
  }

  /** A memory has come (1) or is about to go (-1). */
  private count(index: number, sign: 1 | -1): void {
    if (this.accounts === undefined) this.sum += sign * this.ring.countedAt(index);
    this.score.count(this.ring, index, sign);
    if (this.ring.detailsAt(index)?.rebased !== undefined) this.rebasedCount += sign;
  }

  private commit(): void {
    this.revision++;
    if (this.accounts === undefined)
      this.attitude = clamp(this.sum / MILLION, -MAX_TOTAL, MAX_TOTAL);
    this.home?.noteChange();
  }
}
