import { checkChoice, checkName, checkNumber, checkObject, optional } from '../core/checks.js';
import type { EventType } from './event-type.js';
import type { Mind } from './mind.js';

/** Whose attitude, and when. */
export interface AttitudeQuery {
  /** Default: everyone together. */
  readonly actor?: string | undefined;
  /** A time to read at, as a forecast of what is remembered now. Default: now. */
  readonly at?: number | undefined;
}

/** How a character came by a memory. */
export const MemorySource = /* @__PURE__ */ Object.freeze({
  /** Witnessed, or given to `remember`. */
  Seen: 'seen',
  /** Told by another member of a community. */
  Heard: 'heard',
} as const);

export type MemorySource = (typeof MemorySource)[keyof typeof MemorySource];

/** Selects the memories that match every field given. */
export interface MemoryFilter<Type extends string = EventType> {
  readonly type?: Type | undefined;
  readonly actor?: string | undefined;
  readonly target?: string | undefined;
  /** The lowest timestamp that matches. */
  readonly since?: number | undefined;
  readonly source?: MemorySource | undefined;
}

const QUERY_KEYS = ['actor', 'at'];
export const FILTER_KEYS = ['type', 'actor', 'target', 'since', 'source'];

/** Checks a query's keys, and returns its actor. Apart from `timeOf` so that reads build no pair. */
export function actorOf(query: AttitudeQuery): string | undefined {
  return optional(checkName, 'query.actor', checkObject('query', query, QUERY_KEYS).actor);
}

export function timeOf(reader: { readTime(): number }, query: { readonly at?: unknown }): number {
  return query.at === undefined ? reader.readTime() : checkNumber('query.at', query.at);
}

/** A bare type stands for an object with only that type. */
export function withType(value: unknown): unknown {
  return typeof value === 'string' ? { type: value } : value;
}

/** The indexes of the memories that match a filter, oldest first, even those that have run out. */
export function match({ ring }: Mind, filter: unknown): number[] {
  const fields = checkObject('filter', withType(filter), FILTER_KEYS);
  const type = optional(checkName, 'filter.type', fields.type);
  const actor = optional(checkName, 'filter.actor', fields.actor);
  const target = optional(checkName, 'filter.target', fields.target);
  const since = optional(checkNumber, 'filter.since', fields.since) ?? -Infinity;
  const { source } = fields;
  if (source !== undefined) checkChoice('filter.source', source, ['seen', 'heard']);
  return ring
    .indexesOf(actor)
    .filter(
      (index) =>
        (!type || ring.typeAt(index) === type) &&
        (!target || ring.detailsAt(index)?.target === target) &&
        ring.timestampAt(index) >= since &&
        (!source || source === (ring.detailsAt(index)?.hops ? 'heard' : 'seen')),
    );
}

/** The indexes of the memories that match and have not run out, oldest first. */
export function select(mind: Mind, filter: unknown = {}, time = mind.readTime()): number[] {
  return match(mind, filter).filter((index) => !mind.policy.hasRunOut(mind.ring, index, time));
}
