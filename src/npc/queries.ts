import {
  checkBoolean,
  checkChoice,
  checkFunction,
  checkInteger,
  checkName,
  checkNumber,
  checkObject,
  optional,
} from '../core/checks.js';
import { slack } from '../core/time.js';
import type { EventType } from './event-type.js';
import { toMemoryEvent, type MemoryEvent, type StoredEvent } from './event.js';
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

/** One of the values of `MemorySource`. */
export type MemorySource = (typeof MemorySource)[keyof typeof MemorySource];

/** Selects the memories that match every field given. A field that is undefined matches all. */
export interface MemoryFilter<Type extends string = EventType, Data = unknown> {
  /** What happened. */
  readonly type?: Type | undefined;
  /** Who is believed to have done it. */
  readonly actor?: string | undefined;
  /** To whom it was done. */
  readonly target?: string | undefined;
  /** The lowest timestamp that matches. */
  readonly since?: number | undefined;
  /** Seen, or heard from someone. */
  readonly source?: MemorySource | undefined;
  /** The id that `Community.witness` gave it. */
  readonly deed?: number | undefined;
  /** Whether `markMentioned` has marked it. */
  readonly mentioned?: boolean | undefined;
  /** The game's own test, asked last. It must not change the character. */
  where?(memory: MemoryEvent<Type, Data>): boolean;
}

const QUERY_KEYS: readonly string[] = ['actor', 'at'];
export const FILTER_KEYS = [
  'type',
  'actor',
  'target',
  'since',
  'source',
  'deed',
  'mentioned',
  'where',
];

/** Checks a query's keys, and returns its actor. Apart from `timeOf` so that reads build no pair. */
export function actorOf(query: unknown, keys?: readonly string[]): string | undefined {
  if (typeof query === 'object') return actorIn(query, keys);
  return query === undefined ? query : checkName('actor', query);
}

/** Apart from `actorOf`, which keeps a read by name small enough for V8 to inline whole. */
function actorIn(query: object | null, keys = QUERY_KEYS): string | undefined {
  // The usual keys are told apart faster than a list can be searched, and this is a hot path.
  if (!query || Array.isArray(query)) checkObject('query', query, keys);
  for (const key in query) if (key !== 'actor' && key !== 'at') checkObject('query', query, keys);
  const { actor } = query as AttitudeQuery;
  return actor === undefined ? actor : checkName('query.actor', actor);
}

export function timeOf(
  reader: { readTime(): number },
  query: string | { readonly at?: unknown } | undefined,
): number {
  const at = typeof query === 'object' ? query.at : undefined;
  return at === undefined ? reader.readTime() : checkNumber('query.at', at);
}

/** A bare type stands for an object with only that type. */
export function withType(value: unknown): unknown {
  return typeof value === 'string' ? { type: value } : value;
}

export type MemoryTest = (memory: StoredEvent, hasRunOut?: boolean) => boolean;

/** Checks a filter, and makes a test of it. The game's `where` is not shown what has run out. */
export function checkFilter(mind: Mind, filter: unknown): MemoryTest {
  const fields = checkObject('filter', withType(filter), FILTER_KEYS);
  const name = optional(checkName, 'filter.type', fields.type);
  const type = name && mind.policy.nameOf(name);
  const actor = optional(checkName, 'filter.actor', fields.actor);
  const target = optional(checkName, 'filter.target', fields.target);
  const since = optional(checkNumber, 'filter.since', fields.since) ?? -Infinity;
  const deed = optional(checkInteger, 'filter.deed', fields.deed);
  const mentioned = optional(checkBoolean, 'filter.mentioned', fields.mentioned);
  const where = optional(
    checkFunction,
    'filter.where',
    fields.where as (memory: unknown) => unknown,
  );
  const { source } = fields;
  if (source !== undefined) checkChoice('filter.source', source, ['seen', 'heard']);
  const { revision } = mind;
  return (memory, hasRunOut) => {
    const { details } = memory;
    const isMatch =
      (!type || memory.type === type) &&
      (!actor || memory.actor === actor) &&
      (!target || details?.target === target) &&
      memory.timestamp >= since - slack(1, since) &&
      (!source || source === (details?.hops ? 'heard' : 'seen')) &&
      (deed === undefined || details?.deed === deed) &&
      (mentioned === undefined || mentioned === !!details?.mentioned) &&
      (!where || (!hasRunOut && !!where(toMemoryEvent(memory))));
    if (mind.revision !== revision) {
      throw new TypeError('filter.where must not change the character');
    }
    return isMatch;
  };
}

/** The indexes of the memories that pass a test, oldest first, even those that have run out. */
export function match({ ring, policy }: Mind, isMatch: MemoryTest, time: number): number[] {
  return ring
    .indexesOf()
    .filter((index) => isMatch(ring.eventAt(index), policy.hasRunOut(ring, index, time)));
}

/** Those of some memories that have not run out. */
export function living({ ring, policy }: Mind, indexes: readonly number[], time: number): number[] {
  return indexes.filter((index) => !policy.hasRunOut(ring, index, time));
}

/** The indexes of the memories that match and have not run out, oldest first. */
export function select(mind: Mind, filter?: unknown, time = mind.readTime()): number[] {
  return living(
    mind,
    filter === undefined ? mind.ring.indexesOf() : match(mind, checkFilter(mind, filter), time),
    time,
  );
}
