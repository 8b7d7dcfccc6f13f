import { checkNumber, checkObject, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { Mind } from './mind.js';
import { checkFilter, living, match, withType } from './queries.js';

/** How much to forgive. */
export interface ForgiveOptions {
  /** The share of what is left, from 0 to 1. Default 1. */
  readonly share?: number | undefined;
}

/** A filter with no undefined field, which would match everything. */
export function checkFirmFilter(filter: unknown, keys?: readonly string[]): Fields {
  const fields = checkObject('filter', withType(filter), keys);
  for (const key in fields) {
    if (fields[key] === undefined)
      refuse('filter.' + key, 'a value, or left out', undefined, false);
  }
  return fields;
}

export function checkShare(options: unknown, keys: readonly string[]): number {
  const { share = 1 } = checkObject('options', options, keys);
  return checkNumber('options.share', share, 0, 1);
}

/**
 * The indexes of the memories that match a filter and weigh less than 0. Those that have run out are
 * among them, since a clock that goes back would revive the grudge.
 */
export function offences(mind: Mind, filter: Fields, now: number): number[] {
  return match(mind, filter, now).filter((index) => mind.ring.weightAt(index) < 0);
}

/** One character's own forgiving. Returns how many memories it touched. */
export function forgive(mind: Mind, given: unknown, options: unknown = {}): number {
  const { ring, home } = mind;
  const filter = checkFirmFilter(given);
  const share = checkShare(options, ['share']);
  const now = mind.readTime();
  const indexes = offences(mind, filter, now);
  const memories = indexes.map((index) => ring.eventAt(index));
  const debts = home?.noteForgiven(memories, checkFilter(mind, filter), share, now) ?? memories;
  mind.forgive(indexes, debts, filter, share, now);
  return living(mind, indexes, now).length;
}
