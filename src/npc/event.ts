// An event has three forms: `MemoryInput` comes from the game, `StoredEvent` is what the library
// works on, and `MemoryEvent` goes back out.
import type { JsonValue } from '../core/json.js';
import { MILLION } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import type { EventType } from './event-type.js';

/** Something that happened, as the game reports it. */
export interface MemoryInput<Type extends string = EventType, Data = JsonValue> {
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
}

/** One memory, deeply frozen. A field that does not apply is absent. */
export interface MemoryEvent<Type extends string = EventType, Data = JsonValue> {
  readonly type: Type;
  readonly timestamp: number;
  /** As stored: after appraisal and hearsay, before any fade. */
  readonly weight: number;
  readonly context?: string;
  readonly actor?: string;
  readonly target?: string;
  readonly data?: Data;
  /** The pool that the weight went into. The memory is then only a record. */
  readonly pool?: string;
  /** The id that `Community.witness` gave it. */
  readonly deed?: number;
  /** How many times a deed was retold on its way here: 0 for a witness. */
  readonly hops?: number;
  /** The member who told it, when `hops` is above 0. */
  readonly toldBy?: string;
}

/** A checked event. */
export interface StoredEvent {
  readonly type: string;
  readonly timestamp: number;
  /** In millionths. */
  readonly weight: number;
  readonly context: string | undefined;
  readonly actor: string | undefined;
  readonly details: Details | undefined;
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
}

/** Gives all details the same fields in the same order, which keeps a scan over them fast. */
export function createDetails(from: Details): Details {
  const { target, data, pool, deed, hops, toldBy, credence } = from;
  return { target, data, pool, deed, hops, toldBy, credence };
}

export function toMemoryEvent<Type extends string, Data>(
  event: StoredEvent,
): MemoryEvent<Type, Data> {
  const { type, timestamp, context, actor } = event;
  const { target, data, pool, deed, hops, toldBy } = event.details ?? {};
  const weight = event.weight / MILLION;
  const shown = { type, timestamp, weight, context, actor, target, data, pool, deed, hops, toldBy };
  return Object.freeze(withoutUndefined(shown)) as MemoryEvent<Type, Data>;
}
