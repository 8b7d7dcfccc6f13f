import type { JsonValue } from '../core/json.js';
import type { EventType } from '../npc/event-type.js';
import type { Memory, MemoryInput } from '../npc/event.js';
import type { AnyOf } from '../npc/filter.js';
import type { ForgiveOptions } from '../npc/forgive-options.js';
import type { CharacterOptions, MemoryRules } from '../npc/options.js';
import type { AttitudeQuery } from '../npc/query.js';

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
  /** Set it if the game turns time back on purpose: a save from a much later time is then accepted. */
  readonly rewinds?: boolean | undefined;
  /** One member's own options. Called when it is added and on each load, in place of a saved temperament. */
  readonly member?:
    | ((id: string) => CharacterOptions<NoInfer<Type>, Data, NoInfer<Feeling>> | undefined)
    | undefined;
  /** Whether `from` tells `to` of a deed this time, given the teller's memory. Asked only where that may be news. */
  readonly willTell?:
    | ((from: string, to: string, deed: number, memory: Memory<NoInfer<Type>, Data>) => boolean)
    | undefined;
  /** Changes a story as it is told, given the teller's memory. Fields left out are the teller's. */
  readonly retell?:
    | ((from: string, to: string, memory: Memory<NoInfer<Type>, Data>) => Belief | undefined)
    | undefined;
  /**
   * How much a member cares about a deed's target, from -1,000 to 1,000, or undefined for what the
   * rules say. Asked once, when the member first learns of the deed.
   */
  readonly care?:
    ((member: string, target: string, fromRules: number) => number | undefined) | undefined;
  /** The most deeds that are tracked, from 1 to 100,000, which is the default. Past it, the oldest goes. */
  readonly maxDeeds?: number | undefined;
}

/** An array, a Set or any other iterable, but not a string. */
export type List<Item> = Iterable<Item> & object;

/** What `Community.add` takes beside the id. */
export interface MemberOptions {
  /** Groups for queries, care and pardons. */
  readonly factions?: List<string> | undefined;
  /**
   * A traveller's `NpcMemory` save. If it left this town under this id, it takes up the deeds that are
   * still tracked. Its other deeds become private memories.
   */
  readonly memory?: unknown;
}

/** An event for `Community.witness`. */
export interface DeedInput<
  Type extends string = EventType,
  Data = JsonValue,
  Feeling extends string = string,
> extends MemoryInput<Type, Data, Feeling> {
  /** The id of the deed that this answers. A member who blames the `target` for that one excuses this. */
  readonly provokedBy?: number | null | undefined;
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
  /**
   * Who says so: any name. It makes this a rumour, as credible as `trust` and with no `retention` taken
   * off. Gossip does not bring it back to this name.
   */
  readonly from?: string | undefined;
  /** How far `from` is believed, from 0 to 1. Default 1. */
  readonly trust?: number | undefined;
}

/** What a community forgives: all that matches every field. None may be undefined. */
export interface PardonFilter<Type extends string = EventType> {
  /** The id that `witness` gave it. */
  readonly deed?: AnyOf<number>;
  /** Who is believed to have done it, by anyone so far. `null` is an unknown culprit. */
  readonly actor?: AnyOf<string | null>;
  /** What happened. */
  readonly type?: AnyOf<Type>;
  /** To whom it was done. `null` is nobody. */
  readonly target?: AnyOf<string | null>;
  /** Who is its actor or its target. */
  readonly involving?: AnyOf<string>;
}

/** How much a community forgives, and who does. */
export interface PardonOptions extends ForgiveOptions {
  /** Default: the whole community. */
  readonly faction?: string | undefined;
  /** Members who do not forgive, now or when they hear later. One who has just been removed may be named. */
  readonly except?: List<string> | undefined;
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
