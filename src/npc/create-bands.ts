import { checkList, checkNumber, checkObject } from '../core/checks.js';
import { refuse } from '../core/errors.js';

export const MAX_BANDS = 1000;

/** The attitudes below `under` that no earlier band took. */
export interface AttitudeBand<Value> {
  /** The first attitude that is too high for this band. */
  readonly under: number;
  /** Anything of the game's own. */
  readonly value: Value;
}

/**
 * Makes a function from an attitude to the game's own value, such as a greeting. `bands` rise
 * strictly; an attitude that is under none of them gets `otherwise`.
 *
 * @example
 * ```ts
 * import { createBands } from 'grudgebook';
 *
 * const greeting = createBands([{ under: 0, value: 'Get out.' }], 'Welcome!');
 * greeting(-3); // => 'Get out.'
 * ```
 */
export function createBands<const Value, const Otherwise = Value>(
  bands: readonly AttitudeBand<Value>[],
  otherwise: Otherwise,
): (attitude: number) => Value | Otherwise {
  const checked = checkBands<Value>('bands', bands);
  return (attitude) => {
    checkNumber('attitude', attitude);
    for (const band of checked) if (attitude < band.under) return band.value;
    return otherwise;
  };
}

export function checkBands<Value>(listField: string, bands: unknown): AttitudeBand<Value>[] {
  let previous = -Infinity;
  return checkList(listField, bands, MAX_BANDS, (field, item) => {
    const band = checkObject(field, item, ['under', 'value']);
    const under = checkNumber(field + '.under', band.under);
    if (under <= previous) refuse(field + '.under', `above ${previous}`, under, true);
    previous = under;
    return { under, value: band.value as Value };
  });
}
