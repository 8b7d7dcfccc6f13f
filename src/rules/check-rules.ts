import {
  checkInteger,
  checkName,
  checkNumber,
  checkRecord,
  checkPositive,
} from '../core/checks.js';
import type { Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { MAX_TOTAL } from '../core/millionths.js';
import { MAX_MEMORIES, MAX_WEIGHT } from '../npc/limits.js';
import { suggest } from './nearest.js';
import type { NpcRulesData, RulesError, RulesMistake } from './rules-data.js';

const MAX_TYPES = 10_000;
const MAX_POOLS = 256;
const MAX_HOPS = 1000;
/** Checking stops here, so that a file which is no rules file at all is refused quickly. */
const MAX_MISTAKES = 100;

/** Returns the checked value, or throws. */
type Check = (path: string, value: unknown) => unknown;

export function rulesError(
  Kind: new (message: string) => Error,
  mistakes: RulesMistake[],
): RulesError {
  const lines = mistakes.map((mistake) => mistake.message);
  const count = mistakes.length === MAX_MISTAKES ? `at least ${MAX_MISTAKES}` : mistakes.length;
  if (lines.length > 1) lines.unshift(`the rules have ${count} mistakes:`);
  const frozen = Object.freeze(mistakes.map((mistake) => Object.freeze(mistake)));
  return Object.assign(new Kind(lines.join('\n- ')), { mistakes: frozen });
}

/** A deeply frozen copy of valid rules. Otherwise throws one error that lists every mistake. */
export function checkNpcRules(data: unknown): NpcRulesData {
  const mistakes: RulesMistake[] = [];
  let Kind: new (message: string) => Error = RangeError;

  /** Notes a mistake instead of throwing it, and gives undefined for the value. */
  const attempt = (path: string, check: () => unknown): unknown => {
    if (mistakes.length === MAX_MISTAKES) return undefined;
    try {
      return check();
    } catch (error) {
      if (error instanceof TypeError) Kind = TypeError;
      if (mistakes.length < MAX_MISTAKES)
        mistakes.push({ path, message: (error as Error).message });
      return undefined;
    }
  };

  const eachField = (path: string, value: unknown, checkFor: (key: string) => Check): Fields => {
    const entries = Object.entries(checkRecord(path || 'the rules', value))
      .filter(([, item]) => item !== undefined)
      .map(([key, item]) => {
        const itemPath = (path && path + '.') + key.slice(0, 256);
        return [key, attempt(itemPath, () => checkFor(key)(itemPath, item))];
      });
    return Object.freeze(Object.fromEntries(entries) as Fields);
  };

  /** An object with known keys. `together` then checks what its fields say of each other. */
  const shape =
    (checks: Record<string, Check>, together?: (path: string, fields: Fields) => void): Check =>
    (path, value) => {
      const fields = eachField(path, value, (key) => {
        if (Object.keys(checks).includes(key)) return checks[key]!;
        return (keyPath) => {
          throw new TypeError(suggest(`${keyPath} is not a known key`, key, Object.keys(checks)));
        };
      });
      together?.(path, fields);
      return fields;
    };

  /** An object whose keys are the designer's own names. */
  const named =
    (check: Check, max: number): Check =>
    (path, value) => {
      checkInteger(`the number of ${path}`, Object.keys(checkRecord(path, value)).length, 0, max);
      return eachField(path, value, (key) => (checkName(`a name in ${path}`, key), check));
    };

  const between =
    (min: number, max?: number, check = checkNumber): Check =>
    (path, value) =>
      check(path, value, min, max);
  const orNull =
    (check: Check): Check =>
    (path, value) =>
      value === null ? null : check(path, value);
  const inOrder = (path: string, fields: Fields, lower: string, upper: string): void => {
    if ((fields[lower] as number) > (fields[upper] as number)) {
      const lowerPath = `${path}.${lower}`;
      const rule = `at most the ${upper}, ${fields[upper]}`;
      attempt(lowerPath, () => refuse(lowerPath, rule, fields[lower], true));
    }
  };

  const fade = (checks: Record<string, Check>): Check =>
    orNull(
      shape(checks, (path, fields) => {
        const keys = Object.keys(fields);
        // A misspelt key has been reported, and is most likely the one that seems missing here.
        if (keys.some((key) => !Object.keys(checks).includes(key))) return;
        if (!/^(halfLife|rate|duration|duration,hold)$/.test(keys.sort().join())) {
          const kinds = Object.keys(checks).slice(0, 3).join(', ');
          const rule = `null, or an object with exactly one of ${kinds}`;
          refuse(path, rule + (checks.hold ? ' (hold goes with duration)' : ''), keys.join(), true);
        }
        inOrder(path, fields, 'hold', 'duration');
      }),
    );
  const poolFades = { halfLife: checkPositive, rate: checkPositive };

  const { pools, defaults } = Object(data) as NpcRulesData;
  const poolNames = Object.keys(Object(pools) as object).slice(0, MAX_POOLS);
  const typeRule = {
    weight: between(-MAX_WEIGHT, MAX_WEIGHT),
    fade: fade({ ...poolFades, duration: checkPositive, hold: between(0) }),
    stack: orNull(
      shape({ limit: between(1, MAX_MEMORIES, checkInteger), multiplier: between(0, 1) }),
    ),
    cooldown: orNull(between(0)),
    pool: orNull((path, value) => {
      const name = checkName(path, value);
      if (poolNames.includes(name) && pools![name]) return name;
      return refuse(path, suggest('a name from pools', name, poolNames), name, true);
    }),
    hearsay: shape({
      retention: between(0, 1),
      lossPerHop: between(0, MAX_WEIGHT),
      maxHops: between(0, MAX_HOPS, checkInteger),
    }),
  };
  const type = shape(typeRule, (path, fields) => {
    const isPooled = 'pool' in fields ? fields.pool !== null : defaults?.pool;
    for (const key of ['fade', 'stack']) {
      const keyPath = `${path}.${key}`;
      const rule = 'left out, since the type has a pool';
      if (isPooled && fields[key]) attempt(keyPath, () => refuse(keyPath, rule, fields[key], true));
    }
  });
  const pool = shape({
    min: between(-MAX_TOTAL, 0),
    max: between(0, MAX_TOTAL),
    fade: fade(poolFades),
  });
  const total = between(-MAX_TOTAL, MAX_TOTAL);
  const rules = shape({
    $schema: (path, value) =>
      typeof value === 'string' ? value : refuse(path, 'a string', value, false),
    defaults: shape(typeRule),
    types: named(type, MAX_TYPES),
    pools: named(pool, MAX_POOLS),
    attitude: shape({ baseline: total, min: total, max: total }, (path, fields) =>
      inOrder(path, fields, 'min', 'max'),
    ),
  });

  const checked = attempt('', () => rules('', data));
  if (mistakes.length > 0) throw rulesError(Kind, mistakes);
  return checked as NpcRulesData;
}
