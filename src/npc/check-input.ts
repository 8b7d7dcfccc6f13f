import { checkName, checkNumber, checkObject, optional, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { frozenJson } from '../core/json.js';
import { toMillionths } from '../core/millionths.js';
import { createDetails, type Feelings, type StoredEvent } from './event.js';
import { MAX_CONTEXT_LENGTH, MAX_WEIGHT } from './limits.js';
import type { Policy } from './policy.js';

export const INPUT_KEYS = ['type', 'weight', 'context', 'actor', 'target', 'timestamp', 'data'];

/** Returns millionths. */
export function checkWeight(field: string, value: unknown): number {
  return toMillionths(checkNumber(field, value, -MAX_WEIGHT, MAX_WEIGHT));
}

export function isContext(value: unknown): value is string {
  return typeof value === 'string' && value.length <= MAX_CONTEXT_LENGTH;
}

function checkContext(field: string, value: unknown): string {
  if (isContext(value)) return value;
  return refuse(
    field,
    `a string of at most ${MAX_CONTEXT_LENGTH} characters`,
    value,
    typeof value === 'string',
  );
}

const EVENT_KEYS = /* @__PURE__ */ INPUT_KEYS.concat('feelings');

/** Checks a `NullableMemoryInput`, and fills in its defaults from the rules and the time. */
export function checkInput(policy: Policy, input: unknown, now: number): StoredEvent {
  if (typeof input !== 'object') refuse('event', "a type's name, or an object", input, false);
  const fields = checkObject('event', input, EVENT_KEYS);
  const type = policy.nameOf(checkName('type', fields.type));
  const usual = policy.defaultsOf(type);
  const timestamp = checkNumber('timestamp', fields.timestamp ?? now);
  const weight = optional(checkWeight, 'weight', fields.weight ?? undefined) ?? usual.weight;
  const given = fields.feelings ?? undefined;
  const feelings =
    given === undefined ? usual.feelings : policy.checkFeelings('feelings', given, usual.feelings);
  return completeEvent('', fields, type, timestamp, weight, usual.pool, feelings);
}

/** Checks the fields of an event that have no default, and joins them to those that have one. */
export function completeEvent(
  prefix: string,
  fields: Fields,
  type: string,
  timestamp: number,
  weight: number,
  pool: string | undefined,
  feelings?: Feelings,
): StoredEvent {
  const target = optional(checkName, prefix + 'target', fields.target ?? undefined);
  const data = optional(frozenJson, prefix + 'data', fields.data);
  const isBare = (target ?? pool) === undefined && data === undefined;
  return {
    type,
    timestamp,
    weight,
    context: optional(checkContext, prefix + 'context', fields.context ?? undefined),
    actor: optional(checkName, prefix + 'actor', fields.actor ?? undefined),
    details: isBare ? undefined : createDetails({ target, data, pool }),
    feelings,
  };
}
