import type { Fields } from '../core/checks.js';
import type { Migration } from '../core/saves.js';
import type { AccountOwner, Accounts } from './accounts.js';
import type { Feelings, StoredEvent } from './event.js';
import type { Ring } from './ring.js';
import type { Overview, Reader, Score } from './score.js';

/** Where rules keep their policy. Registered, so that the ESM and CommonJS builds agree on it. */
export const POLICY: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.policy');

/** How a deed weakens as a community retells it. */
export interface HearsayRule {
  /** What is kept at each hop, from 0 (a secret) to 1. Default 0.5. */
  readonly retention?: number | undefined;
  /** Taken off the weight for each hop, after retention and trust. Default 0. */
  readonly lossPerHop?: number | undefined;
  /** Default 3. */
  readonly maxHops?: number | undefined;
  /** A deed older than this is no longer retold. Default: no limit. */
  readonly maxAge?: number | undefined;
  /** A listener whose `appraise` gives 0 still remembers the deed, and retells it. Default false. */
  readonly passOn?: boolean | undefined;
}

/** What an event of one type gets where the game says nothing. */
export interface TypeDefaults {
  readonly weight: number;
  readonly pool?: string | undefined;
  readonly feelings?: Feelings | undefined;
}

/** A type's `HearsayRule`, with the defaults filled in. */
export interface Hearsay {
  readonly retention: number;
  /** In millionths. */
  readonly lossPerHop: number;
  readonly maxHops: number;
  readonly maxAge: number;
  readonly passOn: boolean;
}

export const USUAL_HEARSAY: Hearsay = {
  retention: 0.5,
  lossPerHop: 0,
  maxHops: 3,
  maxAge: Infinity,
  passOn: false,
};

/** What only a community asks of the rules. */
export interface SocialRules {
  /** Undefined for a type that a patch dropped, which no longer spreads. */
  hearsayOf(type: string): Hearsay | undefined;
  /** How much a member of some factions cares about a target in others, or about itself. */
  careOf(own: readonly string[], targets: readonly string[], isSelf: boolean): number;
  /** Whether a change of factions can change anyone's care. */
  readonly caresByFaction: boolean;
  isImpartial(feeling: string): boolean;
  /** Whether a type is `evictLast`. */
  isImportant(type: string): boolean;
  /** What is left of an event's weight after its fade. */
  strengthOf(event: StoredEvent, time: number): number;
  /** Whether an event is too old to be worth a memory. */
  isStale(event: StoredEvent, now: number): boolean;
  /** The last time at which a memory may not have run out. */
  lastTimeOf(memory: StoredEvent): number;
}

/** The limits of stacks. Memories are given by their index in a ring. */
export interface StackLimits {
  /** A name that the memories of one stack share. Undefined for a memory in none, or in an endless one. */
  stackOf(ring: Ring, index: number): string | undefined;
  limitOf(type: string): number;
  /** Within a stack, the lowest rank goes first. */
  rankOf(ring: Ring, index: number, time: number): number;
  /** The memory that has to go because a newcomer's stack is over its limit, if it is. */
  choose(ring: Ring, newcomer: number, time: number): number | undefined;
}

/**
 * What the rules say. It holds nothing about any one character, so all of them share it. Weights
 * and strengths are in millionths.
 *
 * There are two: `plain-policy.ts` for no rules, and `rules/rulebook.ts`.
 */
export interface Policy {
  /** Whether any answer depends on the time. */
  readonly needsTime?: boolean;
  /** Whether any memory can run out. */
  readonly isPerishable?: boolean;
  /** Whether the rules have a say in what is evicted. */
  readonly guidesEviction?: boolean;
  /** The attitude with no memories, and the limits of every attitude. */
  readonly baseline: number;
  readonly min: number;
  readonly max: number;
  readonly social?: SocialRules;
  /** Undefined where no stack has a limit. */
  readonly stackLimits?: StackLimits | undefined;
  /** Brings a version-1 character up to date. Only what rules keep has changed since. */
  readonly migrate: Migration;

  /** A character's options, with those that the rules give everyone. It refuses a missing clock. */
  completeOptions(options: Fields): Fields;
  /** The present name of a type, which may have been renamed. */
  nameOf(type: string): string;
  /** Returns the name of one of the rules' feelings, and refuses anything else. */
  checkFeeling(field: string, name: unknown): string;
  /** An event's `feelings`, laid over those of its type. */
  checkFeelings(field: string, given: unknown, usual: Feelings | undefined): Feelings | undefined;
  readonly checkSensitivity: (
    field: string,
    given: unknown,
  ) => ReadonlyMap<string, number> | undefined;
  /** A type that the rules do not list is a RangeError. */
  defaultsOf(type: string): TypeDefaults;

  /** What is left of a memory's weight after its fade and forgiveness, before any stack. Absent if nothing fades. */
  strengthAt?(ring: Ring, index: number, time: number): number;
  hasRunOut(ring: Ring, index: number, time: number): boolean;
  /** The memory of the lowest rank is evicted first. */
  rankOf(
    ring: Ring,
    index: number,
    time: number,
    evictsWeakest: boolean,
    isNewcomer: boolean,
  ): number;

  createScore(baseline: number): Score;
  /** The attitude toward everyone now, in ordinary units. Absent where a score has no overview. */
  readOverview?(mind: Reader, overview: Overview): number;
  /** Absent where there are no rules to give accounts a meaning. */
  createAccounts?(owner: AccountOwner): Accounts;
}
