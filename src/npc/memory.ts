import { checkName, checkNumber, optional, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { frozenJson, type JsonValue } from '../core/json.js';
import { MILLION, toMillionths } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import type { MemoryEvent } from './memory-event.js';

/** With MAX_MEMORIES, this keeps a sum of millionths below 2^53, where it is exact. */
export const MAX_WEIGHT = 100_000;
export const MAX_MEMORIES = 10_000;
/** The most deeds that a community can track, and so that a pool can owe refunds for. */
export const MAX_DEEDS = 100_000;
const MAX_CONTEXT_LENGTH = 10_000;

export const INPUT_KEYS = ['type', 'weight', 'context', 'actor', 'target', 'timestamp', 'data'];

/** A checked event on its way into or out of a ring. */
export interface Memory {
  readonly type: string;
  readonly timestamp: number;
  /** In millionths. */
  readonly weight: number;
  readonly context: string | undefined;
  readonly actor: string | undefined;
  readonly details: Details | undefined;
}

/** The fields that most memories lack. Never changed, so memories may share one. */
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

/** Returns millionths. */
export function checkWeight(field: string, value: unknown): number {
  return toMillionths(checkNumber(field, value, -MAX_WEIGHT, MAX_WEIGHT));
}

export function isContext(value: unknown): value is string {
  return typeof value === 'string' && value.length <= MAX_CONTEXT_LENGTH;
}

function checkContext(field: string, value: unknown): string {
  if (isContext(value)) return value;
  const rule = `a string of at most ${MAX_CONTEXT_LENGTH} characters`;
  return refuse(field, rule, value, typeof value === 'string');
}

/** Checks the fields of an event that have no default, and joins them to those that have one. */
export function checkMemory(
  prefix: string,
  event: Fields,
  type: string,
  timestamp: number,
  weight: number,
  pool: string | undefined,
): Memory {
  const target = optional(checkName, prefix + 'target', event.target);
  const data = optional(frozenJson, prefix + 'data', event.data);
  const isBare = target === undefined && data === undefined && pool === undefined;
  return {
    type,
    timestamp,
    weight,
    context: optional(checkContext, prefix + 'context', event.context),
    actor: optional(checkName, prefix + 'actor', event.actor),
    details: isBare ? undefined : { target, data, pool },
  };
}

export function toEvent<Type extends string, Data>(memory: Memory): MemoryEvent<Type, Data> {
  const { type, timestamp, context, actor } = memory;
  const { target, data, pool, deed, hops, toldBy } = memory.details ?? {};
  const weight = memory.weight / MILLION;
  const event = { type, timestamp, weight, context, actor, target, data, pool, deed, hops, toldBy };
  return Object.freeze(withoutUndefined(event)) as MemoryEvent<Type, Data>;
}
