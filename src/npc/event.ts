// An event has three forms: `MemoryInput` comes from the game, `StoredEvent` is what the library
// works on, and `MemoryEvent` goes back out.
import type { JsonValue } from '../core/json.js';
import { MILLION } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import type { EventType } from './event-type.js';

/** Something that happened, as the game reports it. */
export interface MemoryInput<
  Type extends string = EventType,
  Data = JsonValue,
  Feeling extends string = string,
> {
  /** What happened. */
  readonly type: Type;
  /** How good (above 0) or bad it was, from -100,000 to 100,000. Default: its type's, else 1. */
  readonly weight?: number | undefined;
  /** Free text, such as "rare herb". */
  readonly context?: string | undefined;
  /** Who did it. */
  readonly actor?: string | undefined;
  /** To whom it was done. */
  readonly target?: string | undefined;
  /** When it happened, in the clock's unit. Default: now. */
  readonly timestamp?: number | undefined;
  /** The game's own JSON. It is copied. */
  readonly data?: Data | undefined;
  /** Amounts that replace those of its type, name by name. */
  readonly feelings?: FeelingAmounts<Feeling> | undefined;
}

/** A number for some of the rules' feelings. */
export type FeelingAmounts<Feeling extends string = string> = {
  readonly [Name in Feeling]?: number | undefined;
};

/** A `MemoryInput` in which `null` also means "none", except that `data: null` is JSON's null. */
export type NullableMemoryInput<
  Type extends string = EventType,
  Data = JsonValue,
  Feeling extends string = string,
> = Pick<MemoryInput<Type, Data>, 'type' | 'data'> & {
  readonly [Key in Exclude<keyof MemoryInput, 'type' | 'data'>]?:
    MemoryInput<Type, Data, Feeling>[Key] | null;
};

/** One memory, deeply frozen. A field that does not apply is absent. */
export interface MemoryEvent<Type extends string = EventType, Data = JsonValue> {
  /** What happened. */
  readonly type: Type;
  /** When it happened, also for a deed that was heard of later. */
  readonly timestamp: number;
  /** As stored: after appraisal and hearsay, before any fade or forgiveness. */
  readonly weight: number;
  /** Free text, as it was given. */
  readonly context?: string;
  /** Who this character believes did it. */
  readonly actor?: string;
  /** To whom it was done. */
  readonly target?: string;
  /** The game's own JSON. */
  readonly data?: Data;
  /** The pool that the weight went into. The memory is then only a record. */
  readonly pool?: string;
  /** The id that `Community.witness` gave it. */
  readonly deed?: number;
  /** How many times a deed was retold on its way here: 0 for a witness. */
  readonly hops?: number;
  /** Who told it, when `hops` is above 0. */
  readonly toldBy?: string;
  /** How many times as large as the truth this character believes the deed, unless that is 1. */
  readonly exaggeration?: number;
  /** The share that has been forgiven, above 0 and up to 1. */
  readonly forgiven?: number;
  /** Present after `markMentioned`. */
  readonly mentioned?: true;
}

/** What an event adds to each feeling, in millionths. It has no zeros, and is never empty. */
export type Feelings = ReadonlyMap<string, number>;

/** A checked event. */
export interface StoredEvent {
  readonly type: string;
  readonly timestamp: number;
  /** In millionths. */
  readonly weight: number;
  readonly context: string | undefined;
  readonly actor: string | undefined;
  readonly details: Details | undefined;
  /** Only on its way in: feelings go into totals, and a memory does not keep them. */
  readonly feelings?: Feelings | undefined;
}

/** The fields that most events lack. Never changed, so memories may share one. */
export interface Details {
  readonly target?: string | undefined;
  readonly data?: JsonValue | undefined;
  readonly pool?: string | undefined;
  readonly deed?: number | undefined;
  readonly hops?: number | undefined;
  readonly toldBy?: string | undefined;
  /** The product of trust x retention over a deed's hops: 1 for a witness. */
  readonly credence?: number | undefined;
  readonly exaggeration?: number | undefined;
  readonly forgiven?: number | undefined;
  readonly mentioned?: true | undefined;
  /** For a deed kept at weight 0 so that it can be retold: the size by which it fades and runs out. */
  readonly carry?: number | undefined;
  /** For a memory from before the clock went back: the time that eviction goes by. */
  readonly rebased?: number | undefined;
}

/** Gives all details the same fields in the same order, which keeps a scan over them fast. */
export function createDetails(from: Details): Details {
  return {
    target: from.target,
    data: from.data,
    pool: from.pool,
    deed: from.deed,
    hops: from.hops,
    toldBy: from.toldBy,
    credence: from.credence,
    exaggeration: from.exaggeration,
    forgiven: from.forgiven,
    mentioned: from.mentioned,
    carry: from.carry,
    rebased: from.rebased,
  };
}

/** The share that is forgiven after `share` more of what was left. */
export function forgiveMore(forgiven: number, share: number): number {
  return forgiven + (1 - forgiven) * share;
}

/** The details that only the library reads. */
const HIDDEN = ['credence', 'carry', 'rebased'];

/** An event and its details as one plain object, in ordinary units and with no undefined field. */
export function flatten(event: StoredEvent, leftOut?: readonly string[]): MemoryEvent<string> {
  const { type, timestamp, context, actor } = event;
  const details = event.details as Record<string, unknown>;
  const flat: Record<string, unknown> = withoutUndefined({
    type,
    timestamp,
    weight: event.weight / MILLION,
    context,
    actor,
  });
  for (const key in details) {
    if (details[key] !== undefined && !leftOut?.includes(key)) flat[key] = details[key];
  }
  return flat as unknown as MemoryEvent<string>;
}

export function toMemoryEvent<Type extends string, Data>(
  event: StoredEvent,
): MemoryEvent<Type, Data> {
  return Object.freeze(flatten(event, HIDDEN)) as MemoryEvent<Type, Data>;
}
