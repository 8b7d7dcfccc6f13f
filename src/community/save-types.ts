import type { SaveHeader } from '../core/saves.js';
import type { CharacterSave, MemoryEvent, MemorySave } from '../npc/member.js';

// Members are sorted by id, and a "place" is an index into that list.

/**
 * A member's copy of a deed. A witness has only the first two items. The teller is a place, or the
 * id of a member who has left. The pool is there only if it is not the deed's; null means none.
 */
export type DeedCopySave = [
  deed: number,
  weight: number,
  hops?: number,
  teller?: number | string | null,
  credence?: number,
  pool?: string | null,
];

/** One member in a community's save. */
export interface MemberSave extends CharacterSave<MemorySave | DeedCopySave> {
  readonly id: string;
  readonly factions?: string[] | undefined;
  /** A listener's place and its trust, for each tie from this member. */
  readonly ties?: number[] | undefined;
}

/** A deed that is tracked or still remembered. It is written once, however many know it. */
export interface DeedSave extends MemoryEvent<string, unknown> {
  readonly id: number;
  /**
   * Present while the deed is tracked. Each row is a weight, then the members whose strongest copy
   * had that weight: the first one's place, and the step from each place to the next.
   */
  readonly had?: number[][] | undefined;
  /** The members whose appraisal or pool is not the deed's own. */
  readonly views?: [place: number, appraisal: number, pool?: string][] | undefined;
}

/** What `Community.toJSON` returns. */
export interface CommunitySave extends SaveHeader<'Community'> {
  readonly maxDeeds: number;
  readonly nextDeed: number;
  /** In order of id. */
  readonly deeds: DeedSave[];
  /** In order of id. */
  readonly members: MemberSave[];
}
