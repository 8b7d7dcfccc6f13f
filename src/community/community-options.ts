import type { JsonValue } from '../core/json.js';
import type { AttitudeQuery, CharacterOptions, EventType, MemoryRules } from '../npc/member.js';

/** The options of a `Community`. A save holds `maxDeeds`; pass the rest again. */
export interface CommunityOptions<Type extends string = EventType, Data = JsonValue> {
  /** Shared by every member. */
  readonly rules?: MemoryRules<Type> | undefined;
  /** The game's time, in any unit, shared by every member. */
  readonly clock?: (() => number) | undefined;
  /** One member's own options. Called when it is added, and again on each load. */
  readonly member?: ((id: string) => CharacterOptions<NoInfer<Type>, Data> | undefined) | undefined;
  /** Whether `from` tells `to` of a deed this time. Asked only where that may be news. */
  readonly willTell?: ((from: string, to: string, deed: number) => boolean) | undefined;
  /** How many of the newest deeds are tracked, from 1 to 100,000. Default 1,000. */
  readonly maxDeeds?: number | undefined;
}

/** What `Community.add` takes beside the id. */
export interface MemberOptions {
  readonly factions?: readonly string[] | undefined;
}

/** What `connect` and `disconnect` take beside the two members. */
export interface TieOptions {
  /** Only the tie along which the first member tells the second. Default false: both. */
  readonly oneWay?: boolean | undefined;
}

/** One tie from a member: whom it tells, and how far that listener believes it, from 0 to 1. */
export interface Tie {
  readonly to: string;
  readonly trust: number;
}

/** Whose reputation, with whom, and when. */
export interface ReputationQuery extends AttitudeQuery {
  /** Default: the whole community. */
  readonly faction?: string | undefined;
}

/** A deed that one member took from another. */
export interface Telling {
  readonly from: string;
  readonly to: string;
  readonly deed: number;
}
