import type { JsonValue } from '../core/json.js';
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
