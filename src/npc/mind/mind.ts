import { clamp, toMillionths } from '../../core/millionths.js';
import { withoutUndefined } from '../../core/saves.js';
import { checkWeight } from '../check-event.js';
import type { Filter } from '../filter.js';
import { MAX_MEMORIES } from '../limits.js';
import { PLAIN_OPTION_KEYS, type PlainOptions } from '../plain-options.js';
import type { Rulebook } from '../rulebook.js';
import type { AccountSave } from '../saves/save-types.js';
import { forgiveMore, showEvent, withDetails, withName } from '../stored-memory.js';
import type { Actor, Details, StoredEvent, StoredMemory } from '../stored-memory.js';
import type { ChangeLog } from './change-log.js';
import { excessOver } from './eviction.js';
import type { Blame, Claim, Lesson, Offences } from './lesson.js';
import type { MindOptions } from './mind-options.js';
import type { Part } from './part.js';
import { byId } from './sorted-by-id.js';

/**
 * All that one character remembers. This class holds what is the same with and without rules;
 * `plain-mind.ts` and `rules/mind/ruled-mind.ts` say how memories are stored and added up.
 *
 * Input has been checked, and the game's callbacks have run, before a change begins, so none can
 * fail halfway. Amounts are in millionths. In a question, an undefined actor is everyone together.
 *
 * A mind is not extensible, which keeps a reactive store out of it: see `character.ts`.
 */
export abstract class Mind {
  readonly rules: Rulebook;
  readonly clock: (() => number) | undefined;
  readonly baseline: number;
  /** Counts changes, from 1. */
  revision = 1;
  /** The id of the next event that it takes in. */
  nextId = 1;
  maxMemories: number;
  /** Whether the game assigned `maxMemories` during play, which makes it win over the option. */
  isCapacityAssigned = false;
  readonly options: MindOptions;
  /** The plain options that the game gave, now or before a save. */
  readonly given: PlainOptions;
  /** `given`, laid over the rules' own options. */
  protected readonly settings: PlainOptions;
  /** Where watchers learn of its changes, and its id there. */
  log: ChangeLog | undefined = undefined;
  memberId = '';

  /** Options win over the rules, and both over `saved`. */
  constructor(options: MindOptions, saved: PlainOptions | undefined, usualCapacity: number) {
    const { rules, plain } = options;
    this.rules = rules;
    this.clock = options.clock;
    this.options = options;
    this.given = saved ? overlay(leaveOut(saved, rules.characterOptions), plain) : plain;
    this.settings = overlay(rules.characterOptions, this.given);
    this.baseline = toMillionths(this.settings.baseline ?? 0);
    this.maxMemories = this.settings.maxMemories ?? usualCapacity;
  }

  /** An empty mind of the same kind and options, for a load to fill. */
  abstract createBlank(saved: PlainOptions | undefined): Mind;

  // Questions

  /** The attitude, or one feeling. */
  regard(actor: string | undefined, time: number, feeling?: string): number {
    const sum = this.sum(actor, time, feeling);
    return feeling === undefined ? clamp(this.baseline + sum, this.rules.min, this.rules.max) : sum;
  }

  /** All that counts toward an attitude or a feeling, with no baseline and no limits. */
  abstract sum(actor: string | undefined, time: number, feeling?: string): number;
  /** What `sum` is made of, memories in order of id. Some parts may be 0. */
  abstract parts(actor: string | undefined, time: number, feeling?: string): Part[];
  /** A time before which, if nothing is written, a `sum` that is now in [low, high) stays there. */
  abstract staysUntil(
    actor: string | undefined,
    time: number,
    feeling: string | undefined,
    low: number,
    high: number,
  ): number;
  /** What is left of a memory after its fade, excuse and forgiveness, if it is taken alone. */
  abstract strengthOf(memory: StoredMemory, time: number): number;

  /** How many memories it holds, also any that have run out and wait for the next write. */
  abstract get count(): number;
  /** Those memories, in an order that a save keeps. */
  protected abstract stored(): readonly StoredMemory[];
  /** In order of id. */
  protected abstract storedOf(actor: Actor): readonly StoredMemory[];
  protected abstract storedCopyOf(deed: number): StoredMemory | undefined;
  protected abstract hasRunOut(memory: StoredMemory, time: number): boolean;
  /** No memory runs out before this time. */
  protected abstract firstDue(): number;

  /** Its memory of a deed, unless that has run out. */
  memoryOfDeed(deed: number, time: number): StoredMemory | undefined {
    const memory = this.storedCopyOf(deed);
    return memory && !this.hasRunOut(memory, time) ? memory : undefined;
  }

  /** All that it holds, in order of id. */
  abstract storedInOrder(): StoredMemory[];

  /** The memories that have not run out and match a filter, in order of id. */
  matchInOrder(time: number, filter?: Filter): StoredMemory[] {
    return this.match(time, filter).sort(byId);
  }

  /** `matchInOrder`, in any order. */
  match(time: number, filter?: Filter): StoredMemory[] {
    const { revision } = this;
    const isAllLive = time < this.firstDue();
    return this.candidatesFor(filter).filter((memory) => {
      const isLive = isAllLive || !this.hasRunOut(memory, time);
      const isMatch = isLive && (!filter || filter.matches(memory));
      if (this.revision === revision) return isMatch;
      throw new TypeError('filter.where must not change the character');
    });
  }

  /** How many memories have not run out. */
  countLive(time: number): number {
    return time < this.firstDue() ? this.count : this.match(time).length;
  }

  /** Whether it may evict a memory that has not run out, short of the ceiling. */
  isForgetful(): boolean {
    return this.maxMemories < MAX_MEMORIES || this.settings.maxMemoriesPerActor !== undefined;
  }

  /** The weight that this character gives an event, or null if it ignores it. */
  appraise(event: StoredEvent): number | null {
    const { appraise } = this.options;
    if (!appraise) return event.weight;
    const weight = appraise(showEvent(event));
    return weight === null ? null : checkWeight("appraise's result (or null)", weight);
  }

  /** How much of a claim's weight the cooldowns and quotas let through, or null if they bar it. */
  abstract allow(claim: Claim, now: number): number | null;

  /** Whether an event that is seen would be barred even as an offence, which passes the most limits. */
  isBarred(event: StoredEvent, now: number): boolean {
    return this.allow({ event, weight: -1, isSeen: true }, now) === null;
  }

  // Changes. Those here reach the memories, and a mind with totals extends them to reach those too.

  /** The one way in. The lesson's claim has been allowed. Returns whether it had any effect. */
  abstract learn(lesson: Lesson, now: number): boolean;

  mark(memory: StoredMemory, marks: Details): void {
    this.drop(memory);
    this.put(withDetails(memory, marks));
  }

  forget(memories: readonly StoredMemory[]): void {
    for (const memory of memories) this.drop(memory);
  }

  /** Drops all that it holds on an actor. */
  forgetActor(actor: string): void {
    this.forget(this.storedOf(actor).slice());
  }

  /** Drops one total. */
  abstract resetTotal(actor: string, name: string): void;

  /** Takes a share, above 0, off what is left of some offences. Returns how many memories changed. */
  abstract forgive(offences: Offences, share: number, now: number): number;

  /** The part of `forgive` that concerns the memories. */
  protected markForgiven(memories: readonly StoredMemory[], share: number): number {
    const owed = memories.filter(({ weight, details }) => weight < 0 && details.forgiven !== 1);
    for (const memory of owed) {
      this.mark(memory, { forgiven: forgiveMore(memory.details.forgiven ?? 0, share) });
    }
    return owed.length;
  }

  /** Sets the share of a deed that it excuses. */
  excuse({ deed }: Blame, excused: number, now: number): void {
    const memory = this.memoryOfDeed(deed, now);
    if (memory) this.mark(memory, { excused: excused || undefined });
  }

  /** Takes a deed out of its memories and totals. Cooldowns and quotas stay used. */
  takeBack({ deed }: Blame, now: number): void {
    const memory = this.memoryOfDeed(deed, now);
    if (memory) this.drop(memory);
  }

  /** A deed is no longer tracked, so what it put into totals will never be taken back. */
  abstract release(blame: Blame): void;

  /**
   * Gives a traveller's memories and totals the ids of its new town. `revise` makes each memory that
   * names a deed anew, and `isTracked` says which other deeds in its totals are that town's.
   */
  abstract relink(
    revise: (memory: StoredMemory) => StoredMemory,
    isTracked: (blame: Blame) => boolean,
  ): void;

  /** Whatever named `alias` now names `actor`. */
  mergeActor(alias: string, actor: string, now: number): void {
    this.reviseAll((memory) => withName(memory, alias, actor));
    this.makeRoom(actor, now);
  }

  assignCapacity(maxMemories: number, now: number): void {
    this.maxMemories = maxMemories;
    this.isCapacityAssigned = true;
    this.revision++;
    this.fitCapacities(now);
  }

  /** Evicts until the capacities hold, after any of them may have been lowered. */
  fitCapacities(now: number): void {
    if (this.settings.maxMemoriesPerActor !== undefined) {
      new Set(this.stored().map(({ actor }) => actor)).forEach((actor) =>
        this.fitActor(actor, now),
      );
    }
    this.makeRoom(undefined, now);
  }

  /** Adds a memory whose id and deed it does not hold, and evicts nothing. */
  abstract put(memory: StoredMemory): void;
  protected abstract drop(memory: StoredMemory): void;
  /** Drops `count` memories among one actor's, or among all. The oldest goes on a tie. */
  protected abstract evict(actor: string | undefined, count: number, now: number): void;

  /** What it keeps on each actor beside its memories, for a save. */
  abstract saveAccounts(): AccountSave[];
  abstract loadAccounts(field: string, saved: unknown): void;

  /** Evicts until the capacities hold, after one actor's memories have grown. */
  protected makeRoom(actor: Actor, now: number): void {
    this.fitActor(actor, now);
    const excess = excessOver(this.maxMemories, this.count, MAX_MEMORIES);
    if (excess > 0) this.evict(undefined, excess, now);
  }

  /** The memory that a lesson makes. It keeps the mark of one about the same culprit. */
  protected keepMention(memory: StoredMemory, replaced: StoredMemory | undefined): StoredMemory {
    const isMentioned = replaced?.details.mentioned && replaced.actor === memory.actor;
    return isMentioned ? withDetails(memory, { mentioned: true }) : memory;
  }

  protected reviseAll(revise: (memory: StoredMemory) => StoredMemory): void {
    const before = this.storedInOrder();
    const after = before.map(revise);
    // All go before any comes back, since one may take the deed id that another gives up.
    this.forget(before.filter((memory, at) => memory !== after[at]));
    after.forEach((memory, at) => memory !== before[at] && this.put(memory));
  }

  /** Every change ends here, and says whom it concerns. */
  protected noteChange(actor: Actor): void {
    this.revision++;
    this.log?.note(this.memberId, actor);
  }

  private candidatesFor(filter: Filter | undefined): readonly StoredMemory[] {
    if (filter?.deeds) {
      const copies = Array.from(filter.deeds, (deed) => this.storedCopyOf(deed!));
      return copies.filter((memory) => memory !== undefined);
    }
    return filter?.actors?.size === 1 ? this.storedOf(Array.from(filter.actors)[0]) : this.stored();
  }

  private fitActor(actor: Actor, now: number): void {
    const limit = this.settings.maxMemoriesPerActor;
    if (limit === undefined || actor === undefined) return;
    const excess = this.storedOf(actor).length - limit;
    if (excess > 0) this.evict(actor, excess, now);
  }
}

function overlay(under: PlainOptions, over: PlainOptions): PlainOptions {
  const isNeeded = PLAIN_OPTION_KEYS.some((key) => under[key] !== undefined);
  return isNeeded ? { ...under, ...withoutUndefined(over) } : over;
}

function leaveOut(options: PlainOptions, overruled: PlainOptions): PlainOptions {
  const left: Record<string, unknown> = {};
  for (const key of PLAIN_OPTION_KEYS) if (overruled[key] === undefined) left[key] = options[key];
  return left;
}
