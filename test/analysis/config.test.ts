import { DEFAULT_MATCH_CONFIG } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../support/saves.js';
import { analyze, findingOf, rulesOf } from './lines.js';

const always = { when: () => true, severity: 'info', message: 'Always.' };
const LINE = '8/4/30/ar';

test.each([
  [{}],
  [DEFAULT_MATCH_CONFIG],
  [{ limits: undefined, thresholds: { strongKd: undefined }, weapons: { assault: undefined } }],
  [{ rules: { passive: { when: undefined }, 'kd-strong': undefined } }],
])('config %# changes nothing', (config) => {
  expect(analyze(LINE, config)).toStrictEqual(analyze(LINE));
});

test("a game's config is not frozen, need not be writable, and leaves no trace", () => {
  const before = analyze(LINE);
  const config = {
    thresholds: { strongKd: 9 },
    weapons: { bow: ['b'] },
    rules: { a: { ...always } },
  };
  const result = analyze(LINE, config);
  const parts = [config, config.thresholds, config.weapons.bow, config.rules.a];
  expect(parts.filter(Object.isFrozen)).toEqual([]);
  expect(analyze(LINE, deepFreeze(config))).toStrictEqual(result);
  expect(analyze(LINE)).toStrictEqual(before);
});

test.each([
  [{ minSampleSize: 10 }, 'small-sample', '5/4/30/ar', '5/5/30/ar'],
  [{ minSampleSize: 1 }, 'small-sample', '0/0/30/ar', '1/0/30/ar'],
  [{ poorAccuracy: 40 }, 'aim-poor', '5/5/39/ar', '5/5/40/ar'],
  [{ goodAccuracy: 20 }, 'strong-performance', '6/5/20/ar', '6/5/19/ar'],
  [{ goodAccuracy: 60 }, 'lmg-anchor', '8/4/59/lmg', '8/4/60/lmg'],
  [{ expertAccuracy: 70 }, 'sniper-specialist', '8/4/71/sniper', '8/4/70/sniper'],
  [{ weakKd: 0.5 }, 'survival-issue', '4/9/30/ar', '4/8/30/ar'],
  [{ weakKd: 2 }, 'smg-overextended', '7/4/30/smg', '8/4/30/smg'],
  [{ strongKd: 1.5 }, 'kd-strong', '6/4/30/ar', '5/4/30/ar'],
])('%j moves the edge of %s', (thresholds, rule, inside, outside) => {
  expect(rulesOf(inside, { thresholds })).toContain(rule);
  expect(rulesOf(outside, { thresholds })).not.toContain(rule);
});

test.each([
  [{ maxKills: 500 }, '500/4/30/ar', '501/4/30/ar', /^kills .* 0 to 500,/],
  [{ maxDeaths: 1 }, '8/1/30/ar', '8/2/30/ar', /^deaths .* 0 to 1,/],
  [{ maxAccuracy: 300 }, '8/4/300/ar', '8/4/301/ar', /^accuracy .* 0 to 300,/],
  [{ maxTextLength: 3 }, '8/4/30/ar ', '8/4/30/ar  ', /^weapon /],
])('%j moves a limit', (limits, inside, outside, message) => {
  expect(analyze(inside, { limits }).ok).toBe(true);
  expect(analyze(outside, { limits }).errors).toMatchObject([
    { message: expect.stringMatching(message) },
  ]);
});

describe('weapons', () => {
  const weapons = { Railgun: [' Rail ', 'railgun'], assault: ['rifle'], lmg: null };
  const read = (weapon) => analyze(`8/4/30/${weapon}`, { weapons });

  test('are added, renamed and removed one by one', () => {
    const typed = ['railGUN', 'rail', 'rifle', 'smg'];
    expect(typed.map((name) => read(name).stats.weapon)).toEqual([
      'Railgun',
      'Railgun',
      'assault',
      'smg',
    ]);
    expect(read('ar').ok).toBe(false);
    expect(read('lmg').errors[0].message).toContain('of sniper, smg, assault, shotgun, Railgun,');
  });

  test('one is enough, and it may take the name of one that is gone', () => {
    const only = { sniper: null, smg: null, assault: null, lmg: null, shotgun: ['smg'] };
    expect(analyze('8/4/30/smg', { weapons: only }).stats.weapon).toBe('shotgun');
    expect(() => analyze(LINE, { weapons: { ...only, shotgun: null } })).toThrow(
      new RangeError('the count of config.weapons must be at least 1, got 0'),
    );
  });

  test('may have 100 aliases', () => {
    const bow = Array.from({ length: 100 }, (_, index) => `bow ${index}`);
    expect(analyze('8/4/30/bow 99', { weapons: { bow } }).stats.weapon).toBe('bow');
  });
});

describe('rules', () => {
  test("a game's general rules come before all weapon rules", () => {
    const rules = {
      mine: { ...always, weapon: 'assault' },
      other: { ...always, weapon: 'smg' },
      general: always,
    };
    expect(rulesOf('8/4/60/ar', { rules })).toEqual([
      'strong-performance',
      'kd-strong',
      'general',
      'assault-rusher',
      'mine',
    ]);
  });

  test("the engine applies the small sample to a game's rules too", () => {
    const rules = {
      general: { ...always, needsSample: false },
      careful: { ...always, needsSample: true },
      armed: { ...always, weapon: 'bow' },
    };
    const config = { weapons: { bow: [] }, rules };
    expect(rulesOf('3/3/40/bow', config)).toEqual(['general', 'careful', 'armed']);
    expect(rulesOf('2/2/40/bow', config)).toEqual(['small-sample', 'general']);
    expect(rulesOf('0/0/40/bow', config)).toEqual(['small-sample']);
  });

  test('a built-in rule changes field by field', () => {
    const rules = { passive: { severity: 'error', message: 'Trop prudent.' } };
    expect(findingOf(LINE, 'passive', { rules })).toStrictEqual({
      ...findingOf(LINE, 'passive'),
      ...rules.passive,
      passed: false,
    });
  });

  test('a built-in rule can be removed, the last resort included', () => {
    expect(rulesOf('5/5/30/ar', { rules: { 'aim-average': null } })).toEqual(['even-match']);
    expect(analyze('5/5/40/ar', { rules: { 'even-match': null } })).toMatchObject({
      findings: [],
      summary: 'K/D 1.00, 40% accuracy, assault.',
    });
  });

  test('callbacks get the frozen match and thresholds', () => {
    const calls = [];
    const spy = (answer) => (match, thresholds) => (calls.push([match, thresholds]), answer);
    const mine = { ...always, when: spy(true), message: spy('Said.'), suggestion: spy('Advised.') };
    const config = { thresholds: { strongKd: 3 }, rules: { mine } };
    expect(findingOf(LINE, 'mine', config)).toMatchObject({
      message: 'Said.',
      suggestion: 'Advised.',
    });
    const { stats, metrics } = analyze(LINE);
    const given = [
      { ...stats, ...metrics },
      { ...DEFAULT_MATCH_CONFIG.thresholds, strongKd: 3 },
    ];
    expect(calls).toEqual([given, given, given]);
    expect(calls.flat().every(Object.isFrozen)).toBe(true);
  });

  test("a rule's own error passes through", () => {
    const when = () => JSON.parse('{');
    expect(() => analyze(LINE, { rules: { mine: { ...always, when } } })).toThrow(SyntaxError);
  });

  test.each(['message', 'suggestion'])('a %s function must return words', (key) => {
    expect(() => analyze(LINE, { rules: { passive: { [key]: () => 7 } } })).toThrow(
      new TypeError(`config.rules.passive.${key} must be a string of 1 to 256 characters, got 7`),
    );
  });
});

test.each(['__proto__', 'constructor'])('%s is a safe name for a weapon and a rule', (name) => {
  const config = { weapons: { [name]: [] }, rules: { [name]: { ...always, weapon: name } } };
  expect(rulesOf(`5/5/40/${name}`, config)).toEqual([name]);
});

test.each([
  [null, TypeError, 'config must be an object'],
  [{ treshold: {} }, TypeError, 'a key of config must'],
  [{ limits: null }, TypeError, 'config.limits must be an object'],
  [{ limits: { kills: 9 } }, TypeError, 'a key of config.limits must'],
  [{ limits: { maxKills: 0 } }, RangeError, 'config.limits.maxKills must'],
  [{ limits: { maxKills: 1.5 } }, RangeError, 'config.limits.maxKills must'],
  [{ limits: { maxKills: null } }, TypeError, 'config.limits.maxKills must'],
  [{ thresholds: { kd: 1 } }, TypeError, 'a key of config.thresholds must'],
  [{ thresholds: { strongKd: '2' } }, TypeError, 'config.thresholds.strongKd must'],
  [{ thresholds: { strongKd: NaN } }, RangeError, 'config.thresholds.strongKd must'],
  [{ thresholds: { expertAccuracy: -1 } }, RangeError, 'config.thresholds.expertAccuracy must'],
  [{ thresholds: { minSampleSize: 0 } }, RangeError, 'config.thresholds.minSampleSize must'],
  [{ thresholds: { poorAccuracy: 40.1 } }, RangeError, 'thresholds.poorAccuracy must'],
  [{ thresholds: { weakKd: 2.1 } }, RangeError, 'thresholds.weakKd must'],
  [{ weapons: ['bow'] }, TypeError, 'config.weapons must be an object'],
  [{ weapons: { '': [] } }, RangeError, 'a key of config.weapons must'],
  [{ weapons: { bow: null } }, TypeError, 'config.weapons.bow must be an array'],
  [{ weapons: { bow: [7] } }, TypeError, 'config.weapons.bow[0] must'],
  [{ weapons: { bow: Array(101).fill('b') } }, RangeError, 'config.weapons.bow must'],
  [{ weapons: { bow: [' '] } }, RangeError, 'config.weapons.bow must be unique and not blank'],
  [{ weapons: { bow: ['AR'] } }, RangeError, 'config.weapons.bow must be unique'],
  [{ weapons: { SMG: [] } }, RangeError, 'config.weapons.SMG must be unique'],
  [{ rules: { pasive: null } }, TypeError, 'config.rules.pasive must be an object'],
  [{ rules: { pasive: { message: 'Push.' } } }, TypeError, 'config.rules.pasive.when must'],
  [{ rules: { passive: { text: 'Push.' } } }, TypeError, 'a key of config.rules.passive must'],
  [{ rules: { passive: { severity: 'warn' } } }, RangeError, 'config.rules.passive.severity must'],
  [{ rules: { passive: { message: '' } } }, RangeError, 'config.rules.passive.message must'],
  [{ rules: { passive: { suggestion: 1 } } }, TypeError, 'config.rules.passive.suggestion must'],
  [{ rules: { passive: { needsSample: 1 } } }, TypeError, 'config.rules.passive.needsSample must'],
  [{ rules: { passive: { weapon: 'ar' } } }, RangeError, 'config.rules.passive.weapon must'],
])('bad config %j throws, even with a bad line', (config, kind, message) => {
  expect(() => analyze('', config)).toThrow(kind);
  expect(() => analyze('', config)).toThrow(message);
});
