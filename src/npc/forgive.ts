import { checkNumber, checkObject, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { Debt } from './accounts.js';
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
 * Forgives the offences that match a filter, and returns how many memories that was. A community that
 * forgives gives the deeds that are owed. Without them, it is the character's own forgiving.
 */
export function forgive(
  mind: Mind,
  filter: Fields,
  share: number,
  now: number,
  debts?: readonly Debt[],
): number {
  const { ring, policy, home } = mind;
  const isMatch = checkFilter(mind, filter);
  // A misspelt type would leave the grudge in place without a word.
  if (filter.type) policy.defaultsOf(policy.nameOf(filter.type as string));
  // Those that have run out too, since a clock that goes back would revive the grudge.
  const indexes = match(mind, isMatch, now).filter((index) => ring.weightAt(index) < 0);
  const memories = indexes.map((index) => ring.eventAt(index));
  debts ??= home?.noteForgiven(memories, isMatch, share, now) ?? memories;
  mind.forgive(indexes, debts, filter, share, now);
  return living(mind, indexes, now).length;
}
