import type { JsonValue } from '../core/json.js';
import type { AttitudeQuery, CharacterOptions, EventType, ForgiveOptions } from '../npc/member.js';
import type { MemoryEvent, MemoryRules } from '../npc/member.js';

/** The options of a `Community`. A save holds `maxDeeds`; pass the rest again. */
export interface CommunityOptions<
  Type extends string = EventType,
  Data = JsonValue,
  Feeling extends string = string,
> {
  /** Shared by every member. */
  readonly rules?: MemoryRules<Type, Feeling> | undefined;
  /** The game's time, in any unit, shared by every member. */
  readonly clock?: (() => number) | undefined;
  /** One member's own options. Called when it is added, and again on each load. */
  readonly member?:
    | ((id: string) => CharacterOptions<NoInfer<Type>, Data, NoInfer<Feeling>> | undefined)
    | undefined;
  /** Whether `from` tells `to` of a deed this time. Asked only where that may be news. */
  readonly willTell?: ((from: string, to: string, deed: number) => boolean) | undefined;
  /** Changes a story as it is told, given the teller's memory. Fields left out are the teller's. */
  readonly retell?:
    | ((from: string, to: string, memory: MemoryEvent<NoInfer<Type>, Data>) => Belief | undefined)
    | undefined;
  /**
   * How much a member cares about a deed's target, from -1,000 to 1,000, or undefined for what the
   * rules say. Asked once, when the member first learns of the deed.
   */
  readonly care?:
    ((member: string, target: string, fromRules: number) => number | undefined) | undefined;
  /** How many of the newest deeds are tracked, from 1 to 100,000. Default 1,000. */
  readonly maxDeeds?: number | undefined;
}

/** What `Community.add` takes beside the id. */
export interface MemberOptions {
  /** Groups for queries, care and pardons. */
  readonly factions?: readonly string[] | undefined;
  /** A traveller's `NpcMemory` save. Its deeds become private memories. */
  readonly memory?: unknown;
}

/** An array, a Set or any other iterable, but not a string. */
export type List<Item> = Iterable<Item> & object;

/** `MemberOptions` with any iterable of factions. */
export interface NewMemberOptions extends Omit<MemberOptions, 'factions'> {
  /** Groups for queries, care and pardons. */
  readonly factions?: List<string> | undefined;
}

/** What someone believes about a deed. A field that is left out is the truth. */
export interface Belief {
  /** Who did it, or `null` for an unknown culprit. `undefined` is refused: it would give the truth away. */
  readonly actor?: string | null;
  /** What the weight and feelings are multiplied by, from 0 to 100. */
  readonly exaggeration?: number | undefined;
}

/** A witness who saw something other than the truth. */
export interface Witness extends Belief {
  /** The member. */
  readonly id: string;
}

/** What `reveal` makes known. */
export interface Revelation extends Belief {
  /**
   * Who says so: any name. It becomes the `toldBy` of each rumour that this corrects, so that the
   * first teller is not quoted for what it never said.
   */
  readonly from?: string | undefined;
}

/** What `inform` tells. */
export interface Information extends Belief {
  /** Who says so: any name. It makes this one hop of hearsay, which competes like any other. */
  readonly from?: string | undefined;
  /** How far `from` is believed, from 0 to 1. Default 1. */
  readonly trust?: number | undefined;
}

/** What a community forgives: all that matches every field. None may be undefined. */
export interface PardonFilter<Type extends string = EventType> {
  /** The id that `witness` gave it. */
  readonly deed?: number;
  /** Who is believed to have done it. */
  readonly actor?: string;
  /** What happened. */
  readonly type?: Type;
  /** To whom it was done. */
  readonly target?: string;
}

/** How much a community forgives, and who does. */
export interface PardonOptions extends ForgiveOptions {
  /** Default: the whole community. */
  readonly faction?: string | undefined;
}

/** What `connect` and `disconnect` take beside the two members. */
export interface TieOptions {
  /** Only the tie along which the first member tells the second. Default false: both. */
  readonly oneWay?: boolean | undefined;
}

/** One tie from a member: whom it tells, and how far that listener believes it, from 0 to 1. */
export interface Tie {
  /** The listener. */
  readonly to: string;
  /** From 0 to 1. */
  readonly trust: number;
}

/** Whose reputation, with whom, and when. */
export interface ReputationQuery<Feeling extends string = string> extends AttitudeQuery {
  /** The mean of this feeling, in place of the attitude. */
  readonly feeling?: Feeling | undefined;
  /** Default: the whole community. */
  readonly faction?: string | undefined;
}

/** A deed that one member took from another. */
export interface Telling {
  /** The teller. */
  readonly from: string;
  /** The listener. */
  readonly to: string;
  /** The id that `witness` gave it. */
  readonly deed: number;
}
