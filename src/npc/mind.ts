import { checkName, checkNumber, checkObject, isName, optional } from '../core/checks.js';
import { clamp, MAX_TOTAL, MILLION, round } from '../core/millionths.js';
import {
  checkMemory,
  checkWeight,
  INPUT_KEYS,
  isContext,
  MAX_WEIGHT,
  toEvent,
  type Memory,
} from './memory.js';
import type { AccountSave } from './npc-save.js';
import type { HearsayRule, Settings } from './options.js';
import { MemoryRing } from './ring.js';

/** Stands for an index when there is no such memory. */
const NOBODY = -1;

/** One actor's present total in one pool, in millionths. */
export interface PoolShare {
  readonly pool: string;
  readonly actor: string | undefined;
  readonly value: number;
}

/** The lasting totals and cooldowns that rules keep for each actor, as others may use them. */
export interface ActorAccounts {
  shares(actor: string | undefined, time: number): PoolShare[];
  forget(actor: string): void;
  /** Gives back what a deed added to a pool. */
  refund(actor: string | undefined, deed: number, now: number): void;
  /** Drops the note of what a deed added, once it can no longer be retracted. */
  release(actor: string | undefined, deed: number): void;
  toJSON(): AccountSave[] | undefined;
}

function checkTime(time: number): number {
  return Number.isFinite(time) ? time + 0 : checkNumber("the clock's time", time);
}

function bareMemory(type: string, timestamp: number, weight: number, context?: string): Memory {
  return { type, timestamp, weight, context, actor: undefined, details: undefined };
}

export function createMind(settings: Settings): Mind {
  return settings.rules?.createMind(settings) ?? new Mind(settings);
}

/**
 * All that one character remembers: what is kept, what is evicted and what it adds up to.
 *
 * This class is the mind without rules, in which nothing depends on the time. Rules override the
 * methods under "What rules decide". Weights and totals are in millionths throughout.
 */
export class Mind extends MemoryRing {
  readonly settings: Settings;
  maxMemories: number;
  /** Whether the game assigned maxMemories during play, which makes it win over the option. */
  maxMemoriesAssigned = false;
  maxMemoriesPerActor: number | undefined;
  maxActors: number;
  /** Stays undefined until a rule needs it. */
  accounts: ActorAccounts | undefined = undefined;
  /** The baseline plus every weight that counts in full at any time. */
  protected steady: number;
  /**
   * The most memories at which `roll` is right: 0 if events need any judging, and otherwise as many
   * as cannot add up to MAX_TOTAL.
   */
  private readonly mostToRoll: number;
  /** The attitude that `steady` makes, in whole units. */
  private steadyAttitude: number;
  /** A copy of the setting, one pointer nearer for reads across a crowd. */
  private readonly clock: (() => number) | undefined;

  constructor(settings: Settings) {
    super();
    this.settings = settings;
    this.maxMemories = settings.maxMemories ?? 20;
    this.maxMemoriesPerActor = settings.maxMemoriesPerActor;
    this.maxActors = settings.maxActors ?? 1000;
    this.steady = settings.baseline ?? 0;
    this.steadyAttitude = this.steady / MILLION;
    this.clock = settings.clock;
    const isJudged = settings.rules || settings.appraise || settings.evictsWeakest;
    const headroom = MAX_TOTAL - Math.abs(this.steadyAttitude);
    this.mostToRoll = isJudged ? 0 : (headroom / MAX_WEIGHT) | 0;
  }

  now(): number {
    const { clock } = this;
    return clock === undefined ? 0 : checkTime(clock());
  }

  /** Checks an event from the game and fills in its defaults. */
  checkEvent(input: unknown, now: number): Memory {
    const event = checkObject('event', input, INPUT_KEYS);
    const type = checkName('type', event.type);
    const typeWeight = this.weightOf(type);
    const timestamp = optional(checkNumber, 'timestamp', event.timestamp) ?? now;
    const weight = optional(checkWeight, 'weight', event.weight) ?? typeWeight;
    return checkMemory('', event, type, timestamp, weight, this.poolOf(type));
  }

  /** The weight that this character gives an event, or null if it ignores it. */
  appraise(memory: Memory): number | null {
    const { appraise } = this.settings;
    if (!appraise) return memory.weight;
    const weight = appraise(toEvent(memory));
    return weight === null ? null : checkWeight("appraise's result (or null)", weight);
  }

  /**
   * The commonest write, usually with no allocation: a good event that only pushes the oldest out
   * of a full ring. Returns false and does nothing in every other case, bad input included.
   */
  roll(type: unknown, weight: unknown = 1, context?: unknown): boolean {
    const isUsual =
      this.count === this.maxMemories &&
      this.count <= this.mostToRoll &&
      isName(type) &&
      typeof weight === 'number' &&
      Math.abs(weight) <= MAX_WEIGHT &&
      (context === undefined || isContext(context));
    if (!isUsual) return false;
    const added = round(weight * MILLION);
    const now = this.now();
    const dropped = this.rotate(type, now, added, context);
    if (Number.isNaN(dropped)) return this.learn(bareMemory(type, now, added, context), now, 0);
    this.steady += added - dropped;
    this.steadyAttitude = this.steady / MILLION;
    return true;
  }

  /** Stores a memory and evicts nothing. Returns its index. */
  store(memory: Memory): number {
    // The one spare slot holds a newcomer while it is ranked beside the rest.
    const index = this.insert(memory, this.maxMemories + 1);
    this.tally(index, 1);
    this.settle();
    return index;
  }

  forget(index: number): void {
    this.tally(index, -1);
    this.remove(index);
    this.settle();
  }

  forgetAll(isDoomed: (index: number) => boolean): void {
    this.removeAll((index) => {
      const doomed = isDoomed(index);
      if (doomed) this.tally(index, -1);
      return doomed;
    });
    this.settle();
  }

  /** Evicts until the capacities hold, after one of them was lowered. */
  evictExcess(time: number): void {
    const ranks = this.indexes().map((index) => this.rank(index, time));
    const kept = new Set<number>();
    const keptOfActor = new Map<string | undefined, number>();
    for (const index of this.indexes().sort((a, b) => ranks[b]! - ranks[a]! || b - a)) {
      const actor = this.actorAt(index);
      const count = (keptOfActor.get(actor) ?? 0) + 1;
      keptOfActor.set(actor, count);
      if (kept.size < this.maxMemories && count <= this.limitOf(actor)) kept.add(index);
    }
    this.forgetAll((index) => !kept.has(index));
  }

  private limitOf(actor: string | undefined): number {
    return (actor && this.maxMemoriesPerActor) || Infinity;
  }

  /** The oldest memory of the lowest rank. */
  protected lowest(rankOf: (index: number) => number): number {
    let lowest = NOBODY;
    let lowestRank = Infinity;
    for (let index = 0; index < this.count; index++) {
      const rank = rankOf(index);
      if (rank < lowestRank) {
        lowest = index;
        lowestRank = rank;
      }
    }
    return lowest;
  }

  // What rules decide

  /* eslint-disable @typescript-eslint/no-unused-vars -- the parameters are for the overrides */

  /** The attitude toward everyone, now, in whole units. */
  attitude(): number {
    return this.steadyAttitude;
  }

  /** The time of a read. The clock is left alone where the answer cannot depend on it. */
  readTime(): number {
    return 0;
  }

  weightOf(type: string): number {
    return MILLION;
  }

  poolOf(type: string): string | undefined {
    return undefined;
  }

  /** Undefined for a type that a patch dropped, which no longer spreads. */
  hearsayOf(type: string): HearsayRule | undefined {
    return {};
  }

  isCoolingDown(memory: Memory): boolean {
    return false;
  }

  /**
   * Takes in an appraised memory, and returns whether that had any effect. `replaced` is the
   * weight of the weaker copy of the same deed that this character had before, or 0.
   */
  learn(memory: Memory, now: number, replaced: number): boolean {
    const newcomer = this.store(memory);
    const evicted = this.chooseEviction(newcomer, now);
    if (evicted !== NOBODY) this.forget(evicted);
    return evicted !== newcomer;
  }

  /** Whether any memory can run out. */
  isPerishable(): boolean {
    return false;
  }

  hasRunOut(index: number, time: number): boolean {
    return false;
  }

  strengthAt(index: number, time: number): number {
    return this.weightAt(index);
  }

  /** What each memory adds to `total`, by index. */
  shares(actor: string | undefined, time: number): number[] {
    const isAsked = (index: number): boolean =>
      actor === undefined || this.actorAt(index) === actor;
    return this.indexes().map((index) => (isAsked(index) ? this.strengthAt(index, time) : 0));
  }

  baseline(): number {
    return this.settings.baseline ?? 0;
  }

  /** The attitude toward one actor, or everyone, before `limit`. */
  total(actor: string | undefined, time: number): number {
    return actor === undefined ? this.steady : this.baseline() + this.weightOfActor(actor);
  }

  limit(total: number): number {
    return clamp(total, -MAX_TOTAL * MILLION, MAX_TOTAL * MILLION);
  }

  /** Loads the `accounts` of a save. Returns false if this mind has no rules to give them meaning. */
  loadAccounts(field: string, accounts: unknown): boolean {
    return false;
  }

  protected chooseEviction(newcomer: number, now: number): number {
    const actor = this.actorAt(newcomer);
    const limit = this.limitOf(actor);
    const isActorFull = this.count > limit && this.countOfActor(actor!) > limit;
    if (!isActorFull && this.count <= this.maxMemories) return NOBODY;
    const { evictsWeakest } = this.settings;
    if (!isActorFull && !evictsWeakest && !this.isPerishable()) return newcomer === 0 ? 1 : 0;
    return this.lowest((index) => {
      const isSpared =
        (index === newcomer && !evictsWeakest) || (isActorFull && this.actorAt(index) !== actor);
      return isSpared ? Infinity : this.rank(index, now);
    });
  }

  /** Lower ranks are evicted first. */
  protected rank(index: number, time: number): number {
    return this.settings.evictsWeakest ? Math.abs(this.strengthAt(index, time)) : 0;
  }

  /** Counts a memory into (1) or out of (-1) the running sums, while it is in the ring. */
  protected tally(index: number, sign: 1 | -1): void {
    this.steady += sign * this.weightAt(index);
  }

  /** Runs after each change to the ring. */
  protected settle(): void {
    this.steadyAttitude = this.limit(this.steady) / MILLION;
  }
}
