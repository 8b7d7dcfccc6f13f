import { checkArray, checkInteger, checkName, checkRecord, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { frozenRecord } from '../core/json.js';
import { pathOf, type Locate, type Place } from './place.js';
import type { RulesMistake } from './rules-data.js';
import { MAX_MISTAKES, rulesError, type ErrorKind } from './rules-error.js';

/** Returns the checked value, or throws. `path` is `place` as a message words it. */
export type Check = (path: string, value: unknown, place: Place) => unknown;

/** The check for each key that an object may have. */
export type Checks = Readonly<Record<string, Check>>;

/** What to do about the unknown `key` of the object at `place`, which may have the keys `known`. */
export type Advise = (place: Place, key: string, value: unknown, known: string[]) => string;

/** One walk over some data, which makes a frozen copy and notes each mistake instead of stopping. */
export class Inspection {
  private readonly mistakes: RulesMistake[] = [];
  private Kind: ErrorKind = RangeError;

  constructor(
    private readonly advise: Advise,
    private readonly locate: Locate | undefined,
  ) {}

  /** The checked copy. Throws one error if anything was noted. */
  run(check: Check, data: unknown): unknown {
    const checked = this.attempt([], check, data);
    if (this.mistakes.length > 0) throw rulesError(this.Kind, this.mistakes);
    return checked;
  }

  /** Notes that the value at `place`, though of the right kind, breaks `rule`. */
  reject(place: Place, rule: string, value: unknown): void {
    this.attempt(place, (path) => refuse(path, rule, value, true), value);
  }

  /**
   * An object with known keys. `together` then checks what its fields say of each other. A field
   * that was refused is there as undefined, and `hasStray` tells it of an unknown key.
   */
  shape(
    checks: Checks,
    together?: (place: Place, fields: Fields, hasStray: boolean) => void,
  ): Check {
    const known = Object.keys(checks);
    return (path, value, place) => {
      let hasStray = false;
      const fields = this.eachField(path, value, place, (key) => (keyPath, item, keyPlace) => {
        if (known.includes(key)) return checks[key]!(keyPath, item, keyPlace);
        hasStray = true;
        const advice = this.advise(place, key, item, known);
        throw new TypeError(`${keyPath} is not a known key (${advice})`);
      });
      together?.(place, fields, hasStray);
      return fields;
    };
  }

  /** An object whose keys are the designer's own names. `checkKey` may narrow those. */
  named(
    check: Check,
    max: number,
    checkKey: (field: string, key: string) => unknown = checkName,
  ): Check {
    return (path, value, place) => {
      checkInteger(`the number of ${path}`, Object.keys(checkRecord(path, value)).length, 0, max);
      return this.eachField(path, value, place, (key) => {
        checkKey(`a name in ${path}`, key);
        return check;
      });
    };
  }

  list(check: Check, max: number): Check {
    return (path, value, place) =>
      Object.freeze(
        Array.from(checkArray(path, value, max), (item, index) =>
          this.attempt([...place, index], check, item),
        ),
      );
  }

  private eachField(
    path: string,
    value: unknown,
    place: Place,
    checkFor: (key: string) => Check,
  ): Fields {
    return frozenRecord(
      Object.entries(checkRecord(path || 'the rules', value))
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => [
          key,
          this.attempt([...place, key], (...field) => checkFor(key)(...field), item),
        ]),
    );
  }

  /** Notes a mistake instead of throwing it, and gives undefined for the value. */
  private attempt(place: Place, check: Check, value: unknown): unknown {
    const { mistakes } = this;
    if (mistakes.length === MAX_MISTAKES) return undefined;
    const path = pathOf(place);
    try {
      return check(path, value, place);
    } catch (error) {
      if (error instanceof TypeError) this.Kind = TypeError;
      if (mistakes.length < MAX_MISTAKES) {
        mistakes.push({ path, message: (error as Error).message, ...this.locate?.(place) });
      }
      return undefined;
    }
  }
}
