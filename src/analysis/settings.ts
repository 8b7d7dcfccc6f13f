import {
  checkBoolean,
  checkChoice,
  checkFunction,
  checkInteger,
  checkList,
  checkName,
  checkNumber,
  checkObject,
  optional,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { frozenRecord } from '../core/json.js';
import { withoutUndefined } from '../core/saves.js';
import type { MatchRule, Settings } from './config.js';
import { DEFAULT_MATCH_CONFIG } from './default-config.js';
import { tidy } from './read-match.js';
import { FindingSeverity } from './severity.js';

const MAX_ALIASES = 100;
const RULE_KEYS = ['when', 'severity', 'message', 'suggestion', 'weapon', 'needsSample'];

/** The default config with a game's changes laid over it, all of them checked. */
export function resolveSettings(config: unknown): Settings {
  const defaults: Settings = DEFAULT_MATCH_CONFIG;
  if (config === undefined) return defaults;
  const changes = checkObject('config', config, Object.keys(defaults));

  /** One section, entry by entry. An open section takes new names, and `null` for its own. */
  const merge = <Name extends keyof Settings>(
    section: Name,
    isOpen: boolean,
    check: (field: string, value: unknown, before: unknown) => unknown,
  ): Settings[Name] => {
    const field = `config.${section}`;
    const merged = new Map(Object.entries(defaults[section]));
    const given = changes[section] === undefined ? {} : changes[section];
    const entries = checkObject(field, given, isOpen ? undefined : Array.from(merged.keys()));
    for (const [key, value] of Object.entries(entries)) {
      const before = merged.get(checkName(`a key of ${field}`, key));
      if (isOpen && before && value === null) merged.set(key, null);
      else if (value !== undefined) merged.set(key, check(`${field}.${key}`, value, before));
    }
    return frozenRecord(Array.from(merged)) as Settings[Name];
  };

  const limits = merge('limits', false, (field, value) => checkInteger(field, value, 1));
  const thresholds = merge('thresholds', false, (field, value) => checkNumber(field, value, 0));
  checkInteger('config.thresholds.minSampleSize', thresholds.minSampleSize, 1);
  // Crossed thresholds would call one match both good and poor.
  checkNumber(
    'config.thresholds.poorAccuracy',
    thresholds.poorAccuracy,
    0,
    thresholds.goodAccuracy,
  );
  checkNumber('config.thresholds.weakKd', thresholds.weakKd, 0, thresholds.strongKd);

  const weapons = merge('weapons', true, (field, value) =>
    checkList(field, value, MAX_ALIASES, checkName),
  );
  checkWeapons(weapons);

  const rules = merge('rules', true, (field, value, before) => {
    const rule = {
      ...(before as object),
      ...withoutUndefined(checkObject(field, value, RULE_KEYS)),
    };
    checkRule(field, rule, Object.keys(weapons));
    return rule;
  });
  return { limits, thresholds, weapons, rules };
}

/** There must be a weapon to name, no text may mean two, and a blank must mean none. */
function checkWeapons(weapons: Settings['weapons']): void {
  const owners = new Map<string, string>();
  for (const [weapon, aliases] of Object.entries(weapons)) {
    for (const spelling of aliases ? [weapon, ...aliases].map(tidy) : []) {
      if (!spelling || (owners.get(spelling) ?? weapon) !== weapon) {
        refuse(`a name of config.weapons.${weapon}`, 'unique and not blank', spelling, true);
      }
      owners.set(spelling, weapon);
    }
  }
  if (owners.size === 0) refuse('the count of config.weapons', 'at least 1', 0, true);
}

function checkRule(field: string, rule: Partial<MatchRule>, weapons: readonly string[]): void {
  checkFunction(`${field}.when`, rule.when);
  checkChoice(`${field}.severity`, rule.severity, Object.values(FindingSeverity));
  checkText(`${field}.message`, rule.message);
  optional(checkText, `${field}.suggestion`, rule.suggestion);
  optional(checkBoolean, `${field}.needsSample`, rule.needsSample);
  if (rule.weapon !== undefined) checkChoice(`${field}.weapon`, rule.weapon, weapons);
}

function checkText(field: string, text: unknown): void {
  if (typeof text !== 'function') checkWords(field, text);
}

/** As long as a name may be. A number is a slip here, and gets no advice on ids. */
export function checkWords(field: string, text: unknown): string {
  if (typeof text === 'number') refuse(field, 'a string of 1 to 256 characters', text, false);
  return checkName(field, text);
}
