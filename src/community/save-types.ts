import type { SaveHeader } from '../core/saves.js';
import type { CharacterSave, MemoryEvent, MemorySave } from '../npc/member.js';
import type { Pardon } from './deed.js';

// Members are sorted by id, and a "place" is an index into that list. An empty name stands for
// none, because some stores drop nulls.

/**
 * A member's copy of a deed. A witness has only the first two items. The teller is a place, or the
 * name of someone who is no member. The pool and the marks are there only if they are not the deed's.
 */
export type DeedCopySave = [
  deed: number,
  weight: number,
  hops?: number,
  teller?: number | string | null,
  credence?: number,
  pool?: string | null,
  marks?: Pick<
    MemorySave,
    'actor' | 'exaggeration' | 'forgiven' | 'mentioned' | 'carry' | 'rebased'
  >,
];

/**
 * One member in a community's save. A memory that is a number repeats a copy: it counts, from 0, the
 * copies that are written out in the whole save.
 */
export interface MemberSave extends CharacterSave<MemorySave | DeedCopySave | number> {
  /** The member's id. */
  readonly id: string;
  /** Sorted. */
  readonly factions?: string[] | undefined;
  /** A listener's place and its trust, for each tie from this member. */
  readonly ties?: number[] | undefined;
}

/** A member whose view of a deed is not the usual one. Its appraisal is `false` if it ignores the deed. */
export type ViewSave = [
  place: number,
  appraisal: number | false,
  pool?: string,
  belief?: {
    /** Whom it blames, if not the deed's actor. `''` is an unknown culprit. */
    readonly actor?: string | undefined;
    /** How many times as large it believes the deed to be. Default 1. */
    readonly exaggeration?: number | undefined;
    /** What it multiplies the deed by, for the target's sake. Default 1. */
    readonly care?: number | undefined;
    /** The share that it has forgiven, from 0 to 1. Default 0. */
    readonly forgiven?: number | undefined;
    /** Which `inform` or `reveal` of the deed it stems from, counted from 1. Default 0, for none. */
    readonly origin?: number | undefined;
  },
];

/** A deed that is tracked or still remembered. It is written once, however many know it. */
export interface DeedSave extends MemoryEvent<string, unknown> {
  /** What `witness` returned. */
  readonly id: number;
  /**
   * Present while the deed is tracked. Each row is a weight, then the members whose strongest copy
   * had that weight: the first one's place, and the step from each place to the next.
   */
  readonly had?: number[][] | undefined;
  /** How many rows of `had` are for 0 hops, how many for 1, and so on. Version 1 did not know. */
  readonly rowsByHops?: number[] | undefined;
  /** A row's number and its credence, wherever that does not follow from its weight. */
  readonly credences?: number[] | undefined;
  /** The loss for each hop by which credences follow from weights. Default 0. */
  readonly lossPerHop?: number | undefined;
  /** In order of place. */
  readonly views?: ViewSave[] | undefined;
  /** Each feeling's name and amount. */
  readonly feelings?: [name: string, amount: number][] | undefined;
  /** The target's factions when it was witnessed, if they have changed. `['']` is none. */
  readonly targetFactions?: string[] | undefined;
  /** The clock when it was witnessed, if that was before its timestamp. */
  readonly witnessedAt?: number | undefined;
  /** How many times `inform` and `reveal` were called on it. */
  readonly revisions?: number | undefined;
  /** What is forgiven by those who have yet to hear of it. */
  readonly pardons?: Pardon[] | undefined;
  /** The ids that had it and then left, earliest first. */
  readonly departed?: string[] | undefined;
}

/** What `Community.toJSON` returns. */
export interface CommunitySave extends SaveHeader<'Community', 2> {
  /** How many deeds are tracked. */
  readonly maxDeeds: number;
  /** The id that the next deed will get. */
  readonly nextDeed: number;
  /** In order of id. */
  readonly deeds: DeedSave[];
  /** In order of id. */
  readonly members: MemberSave[];
}
