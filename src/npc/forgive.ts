import { checkNumber, checkObject, optional, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { Debt } from './accounts.js';
import type { Mind } from './mind.js';
import { checkFilter, select, withType } from './queries.js';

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
  return (
    optional(checkNumber, 'options.share', checkObject('options', options, keys).share, 0, 1) ?? 1
  );
}

/** A filter of `actor` alone also reaches the private events in that actor's pools. */
export function wholeDebt(filter: Fields): Debt[] {
  return Object.keys(filter).join() === 'actor' ? [{ actor: filter.actor as string }] : [];
}

/** The indexes of the living memories that match a filter and weigh less than 0. */
export function offences(mind: Mind, filter: Fields, now: number): number[] {
  return select(mind, filter, now).filter((index) => mind.ring.weightAt(index) < 0);
}

/** One character's own forgiving. Returns how many memories it touched. */
export function forgive(mind: Mind, given: unknown, options: unknown = {}): number {
  const { ring, home } = mind;
  const filter = checkFirmFilter(given);
  const share = checkShare(options, ['share']);
  const now = mind.readTime();
  const indexes = offences(mind, filter, now);
  // A deed that was forgotten may still be in a pool, or be told again.
  const remembered = new Set(select(mind, undefined, now).map((at) => ring.detailsAt(at)?.deed));
  const isMatch = checkFilter(mind, filter);
  const forgotten = (home?.offencesHad() ?? []).filter(
    (copy) => !remembered.has(copy.details!.deed) && isMatch(copy),
  );

  const debts = wholeDebt(filter);
  for (const { actor, details } of [...indexes.map((index) => ring.eventAt(index)), ...forgotten]) {
    if (!details?.deed) continue;
    debts.push({ actor, deed: details.deed });
    home?.noteForgiven(details.deed, share);
  }
  mind.forgive(indexes, debts, share, now);
  return indexes.length;
}
