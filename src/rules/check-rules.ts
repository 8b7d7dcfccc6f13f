import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkName,
  checkNumber,
  checkPositive,
  type Fields,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { frozenRecord } from '../core/json.js';
import { MAX_TOTAL } from '../core/millionths.js';
import { MAX_FACTOR, MAX_HOPS, MAX_MEMORIES, MAX_WEIGHT } from '../npc/limits.js';
import { Inspection, type Check, type Checks } from './inspection.js';
import { suggest } from './nearest.js';
import { pathOf, type Locate, type Place } from './place.js';
import { readJson } from './read-json.js';
import type { NpcRulesData } from './rules-data.js';
import { adviseOnStrayKey, type Sections } from './stray-key.js';

const MAX_TYPES = 10_000;
const MAX_FACTIONS = 10_000;
/** For each of pools, feelings, quotas, and one type's former names. */
const MAX_NAMES = 256;
const MAX_COUNT = 1e9;

/**
 * A deeply frozen copy of valid rules. Otherwise throws one error that lists every mistake, with
 * its line and column if there is a file to `locate` it in.
 */
export function checkNpcRules(data: unknown, locate?: Locate): NpcRulesData {
  const given = Object(data) as NpcRulesData;
  const inspection: Inspection = new Inspection(
    (...stray) => adviseOnStrayKey(given, sections, ...stray),
    locate,
  );

  const typeNames = namesIn(given.types, MAX_TYPES);
  const poolNames = namesIn(given.pools, MAX_NAMES);
  const aPool = listedIn('pools', poolNames);
  const feelingNames = namesIn(given.feelings, MAX_NAMES);
  const aFeeling = listedIn('feelings', feelingNames);
  const aQuota = listedIn('quotas', namesIn(given.quotas, MAX_NAMES));
  const weight = between(-MAX_WEIGHT, MAX_WEIGHT);
  const capacity = between(1, MAX_MEMORIES, checkInteger);
  const factor = between(-MAX_FACTOR, MAX_FACTOR);
  const sum = between(-MAX_TOTAL, MAX_TOTAL);

  const inOrder = (place: Place, fields: Fields, lower: string, upper: string): void => {
    if ((fields[lower] as number) > (fields[upper] as number)) {
      inspection.reject([...place, lower], `at most the ${upper}, ${fields[upper]}`, fields[lower]);
    }
  };

  /** `allowed` matches the keys that may stand together, sorted and joined by commas. */
  const fade = (checks: Checks, allowed: RegExp, kinds: string): Check =>
    orNull(
      inspection.shape(checks, (place, fields, hasStray) => {
        // A misspelt key has been reported, and is most likely the one that seems missing here.
        if (hasStray) return;
        const keys = Object.keys(fields).sort().join();
        if (allowed.test(keys)) inOrder(place, fields, 'hold', 'duration');
        else inspection.reject(place, `null, or an object with exactly one of ${kinds}`, keys);
      }),
    );
  const totalFade = {
    halfLife: checkPositive,
    rate: checkPositive,
    cutoff: checkPositive,
    hold: between(0),
  };
  const typeFade = { ...totalFade, duration: checkPositive };

  const stack = { limit: capacity, multiplier: between(0, 1), bySign: checkBoolean };
  const hearsay = {
    retention: between(0, 1),
    lossPerHop: between(0, MAX_WEIGHT),
    maxHops: between(0, MAX_HOPS, checkInteger),
    maxAge: between(0),
    passOn: checkBoolean,
  };
  const defaults: Checks = {
    weight,
    fade: fade(
      typeFade,
      /^((cutoff,)?halfLife|rate|duration(,hold)?)$/,
      'halfLife, rate, duration (hold goes with duration, and cutoff with halfLife)',
    ),
    stack: orNull(inspection.shape(stack)),
    cooldown: orNull(between(0)),
    pool: orNull(aPool),
    hearsay: inspection.shape(hearsay),
    feelings: orNull(inspection.named(weight, MAX_NAMES, aFeeling)),
    quotas: orNull((...field) =>
      inspection.list(once(aQuota, new Set(), 'listed only once'), MAX_NAMES)(...field),
    ),
    evictLast: checkBoolean,
  };
  const aFormerName = once(checkName, typeNames, 'a name that no type has, or already lists');
  // eslint-disable-next-line old-engines/loose-mode -- its keys are those above
  const type = { ...defaults, renamedFrom: inspection.list(aFormerName, MAX_NAMES) };
  const checkType = inspection.shape(type, (place, fields) => {
    const isPooled = 'pool' in fields ? fields.pool !== null : given.defaults?.pool;
    for (const key of ['fade', 'stack']) {
      if (isPooled && fields[key]) {
        inspection.reject([...place, key], 'left out, since the type has a pool', fields[key]);
      }
    }
  });

  const pool = {
    min: between(-MAX_TOTAL, 0),
    max: between(0, MAX_TOTAL),
    fade: fade(
      totalFade,
      /^((cutoff,)?halfLife(,hold)?|(hold,)?rate)$/,
      'halfLife, rate (cutoff goes with halfLife)',
    ),
  };
  const feeling = { ...pool, impartial: checkBoolean };
  const noPool = once(checkName, new Set(poolNames), 'one that no pool has');

  const quota = {
    period: checkPositive,
    count: between(1, MAX_COUNT, checkInteger),
    gain: between(0, MAX_TOTAL),
  };
  const checkQuota = inspection.shape(quota, (place, fields, hasStray) => {
    const keys = Object.keys(fields).sort().join();
    if (!hasStray && !keys.endsWith(',period')) {
      refuse(pathOf(place), 'an object with the keys period, and count, gain or both', keys, true);
    }
  });

  const memory: Checks = {
    maxMemories: capacity,
    maxMemoriesPerActor: capacity,
    evict: (path, value) => checkChoice(path, value, ['oldest', 'weakest']),
    evictInto: aPool,
  };
  const care = {
    self: factor,
    others: factor,
    factions: inspection.named(inspection.named(factor, MAX_FACTIONS), MAX_FACTIONS),
  };
  const attitude = { baseline: sum, min: sum, max: sum };
  const top: Checks = {
    $schema: (path, value) =>
      typeof value === 'string' ? value : refuse(path, 'a string', value, false),
    defaults: inspection.shape(defaults),
    types: inspection.named(checkType, MAX_TYPES),
    pools: inspection.named(inspection.shape(pool), MAX_NAMES),
    attitude: inspection.shape(attitude, (place, fields) => inOrder(place, fields, 'min', 'max')),
    memory: inspection.shape(memory),
    feelings: inspection.named(inspection.shape(feeling), MAX_NAMES, noPool),
    quotas: inspection.named(checkQuota, MAX_NAMES),
    care: inspection.shape(care),
  };
  // prettier-ignore
  const sections: Sections = {
    top, defaults, type, typeFade, stack, hearsay, pool, feeling, totalFade, quota, memory, care, attitude,
    typeFeelings: frozenRecord(Array.from(feelingNames, (name) => [name, weight])),
  };

  return inspection.run(inspection.shape(top), data) as NpcRulesData;
}

/** The same for the text of a file. */
export function checkRulesFile(text: unknown): NpcRulesData {
  const { data, locate } = readJson(text);
  return checkNpcRules(data, locate);
}

type NameCheck = (field: string, value: unknown) => string;

/** The names that a section lists. It has not been checked yet, so it may be anything. */
function namesIn(section: unknown, max: number): Set<string> {
  const isRecord = typeof section === 'object' && section && !Array.isArray(section);
  const names = isRecord ? Object.keys(section).slice(0, max) : [];
  return new Set(names.filter((name) => (section as Fields)[name]));
}

function listedIn(section: string, names: ReadonlySet<string>): NameCheck {
  return (field, value) => {
    const name = checkName(field, value);
    if (names.has(name)) return name;
    return refuse(field, suggest(`a name from ${section}`, name, names), name, true);
  };
}

/** Refuses a name that is in `taken`, and adds each that it accepts. */
function once(check: NameCheck, taken: Set<string>, rule: string): NameCheck {
  return (field, value) => {
    const name = check(field, value);
    if (taken.has(name)) refuse(field, rule, name, true);
    taken.add(name);
    return name;
  };
}

function between(min: number, max?: number, check = checkNumber): Check {
  return (path, value) => check(path, value, min, max);
}

function orNull(check: Check): Check {
  return (path, value, place) => (value === null ? null : check(path, value, place));
}
