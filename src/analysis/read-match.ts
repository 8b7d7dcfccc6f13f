import { show } from '../core/errors.js';
import type { Settings } from './config.js';
import type { MatchFieldError, MatchInput, MatchStats } from './match.js';

type FieldErrors = [MatchFieldError, ...MatchFieldError[]];

const COUNT = /^\d+$/;
/** A decimal comma takes two digits at most: to half the world, "1,000" is a thousand. */
const PERCENTAGE = /^(\d+[.,]?|\d*(\.\d+|,\d\d?))\s*%?$/;

/** Text without its outer spaces, non-breaking ones too, and without capitals. */
export function tidy(text: string): string {
  return text.trim().toLowerCase();
}

/** The stats of a match line, or an error for each field that cannot be read. Never throws. */
export function readMatch(
  input: MatchInput | undefined,
  { limits, weapons }: Settings,
): MatchStats | FieldErrors {
  const errors: MatchFieldError[] = [];

  /** `parse` gets the field's value and its tidied text, which is blank if unfit to read. */
  const read = <Value>(
    field: keyof MatchInput,
    allowed: string,
    parse: (text: string, value: unknown) => Value | undefined,
  ): Value | undefined => {
    const value = input?.[field];
    const isText = typeof value === 'string' && value.length <= limits.maxTextLength;
    const parsed = parse(isText ? tidy(value) : '', value);
    if (parsed === undefined) {
      errors.push({ field, message: `${field} must be ${allowed}, got ${show(value)}` });
    }
    return parsed;
  };

  const readNumber = (field: keyof MatchInput, max: number, isCount: boolean): number | undefined =>
    read(field, `a ${isCount ? 'whole number' : 'percentage'} from 0 to ${max}`, (text, value) => {
      const isTyped = (isCount ? COUNT : PERCENTAGE).test(text);
      const number = isTyped ? parseFloat(text.replace(',', '.')) : value;
      const fits = typeof number === 'number' && number >= 0 && number <= max;
      // Adding 0 turns -0 into 0.
      return fits && (!isCount || Number.isInteger(number)) ? number + 0 : undefined;
    });

  const names = Object.keys(weapons).filter((name) => weapons[name]);
  const stats = {
    kills: readNumber('kills', limits.maxKills, true),
    deaths: readNumber('deaths', limits.maxDeaths, true),
    accuracy: readNumber('accuracy', limits.maxAccuracy, false),
    weapon: read('weapon', 'one of ' + names.join(', '), (text) =>
      names.find((name) => [name, ...weapons[name]!].map(tidy).includes(text)),
    ),
  };
  return errors.length > 0 ? (errors as FieldErrors) : (stats as MatchStats);
}
