import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { NpcRules } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { rulesData } from '../support/npc-arbitraries.js';
import { damaged, expectRefusal } from '../support/refusals.js';
import { isDeeplyFrozen, throughJson } from '../support/saves.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
function mistakesIn(data) {
  try {
    NpcRules.from(data);
    return [];
  } catch (error) {
    return error.mistakes;
  }
}

describe('mistakes', () => {
  test('are all listed at once, each with its path and the nearest key', () => {
    const data = {
      types: { insult: { fade: { halflife: 3 }, weight: '5' }, talk: { pool: 'freindship' } },
      pools: { fear: {}, friendship: { min: 1 } },
      atitude: {},
    };
    const error = expectRefusal(() => NpcRules.from(data), TypeError, 'mistakes');
    expect(error.message.split('\n')).toEqual([
      'the rules have 5 mistakes:',
      '- types.insult.fade.halflife is not a known key (nearest: "halfLife")',
      '- types.insult.weight must be a finite number from -100000 to 100000, got "5"',
      '- types.talk.pool must be a name from pools (nearest: "friendship"), got "freindship"',
      '- pools.friendship.min must be a finite number from -1000000000 to 0, got 1',
      '- atitude is not a known key (nearest: "attitude")',
    ]);
    expect(error.mistakes.map((mistake) => mistake.path)).toEqual([
      'types.insult.fade.halflife',
      'types.insult.weight',
      'types.talk.pool',
      'pools.friendship.min',
      'atitude',
    ]);
    expect(isDeeplyFrozen(error.mistakes)).toBe(true);
  });

  test.each([
    [undefined, TypeError, 'the rules must be an object'],
    ['{}', TypeError, 'the rules must be an object, got "{}"'],
    [Promise.resolve({}), TypeError, 'the rules must be plain data, not a Promise or Map'],
    [{ types: new Map() }, TypeError, 'types must be plain data'],
    [{ $schema: 1 }, TypeError, '$schema must be a string'],
    [{ constructor: {} }, TypeError, 'constructor is not a known key'],
    [{ types: { '': {} } }, RangeError, 'a name in types must be'],
    [{ types: [] }, TypeError, 'types must be an object'],
    [
      { defaults: { fade: {} } },
      RangeError,
      'defaults.fade must be null, or an object with exactly one of halfLife, rate, duration (hold goes with duration)',
    ],
    [{ defaults: { fade: { rate: 1, hold: 1 } } }, RangeError, 'got "hold,rate"'],
    [
      { pools: { a: { fade: { rate: 1, halfLife: 1 } } } },
      RangeError,
      'one of halfLife, rate, got',
    ],
    [
      { pools: { a: { fade: { duration: 1 } } } },
      TypeError,
      'pools.a.fade.duration is not a known key',
    ],
    [
      { defaults: { fade: { duration: 2, hold: 2.1 } } },
      RangeError,
      'defaults.fade.hold must be at most the duration, 2, got 2.1',
    ],
    [
      { attitude: { min: 1, max: 0 } },
      RangeError,
      'attitude.min must be at most the max, 0, got 1',
    ],
    [
      { defaults: { pool: 'a' }, pools: { a: undefined } },
      RangeError,
      'defaults.pool must be a name from pools',
    ],
    [
      { defaults: { pool: 'a' }, types: { b: { stack: {} } }, pools: { a: {} } },
      RangeError,
      'types.b.stack must be left out, since the type has a pool',
    ],
    [
      { types: { b: { pool: 'a', fade: { rate: 1 } } }, pools: { a: {} } },
      RangeError,
      'types.b.fade must be left out',
    ],
  ])('%j is refused', (data, Kind, text) => {
    expect(expectRefusal(() => NpcRules.from(data), Kind, text).mistakes).toHaveLength(1);
  });

  test('a type may opt out of the default pool and fade', () => {
    const types = { b: { pool: null, fade: { rate: 1 } }, c: { fade: null } };
    expect(
      mistakesIn({
        defaults: { pool: 'a' },
        types,
        pools: { a: {} },
        attitude: { min: 1, max: 1 },
      }),
    ).toEqual([]);
  });

  test('there are limits on types, pools and the mistakes listed', () => {
    const many = (count, value) =>
      Object.fromEntries(Array.from({ length: count }, (_, n) => [`n${n}`, value]));
    expect(mistakesIn({ types: many(10_000, { pool: 'n255' }), pools: many(256, {}) })).toEqual([]);
    expectRefusal(
      () => NpcRules.from({ types: many(10_001, {}) }),
      RangeError,
      'the number of types',
    );
    expectRefusal(() => NpcRules.from({ pools: many(257, {}) }), RangeError, 'the number of pools');
    expectRefusal(() => NpcRules.from({ types: many(99, 1) }), TypeError, 'have 99 mistakes');
    const error = expectRefusal(
      () => NpcRules.from({ types: many(500, { fade: { rate: 0, hold: 1 } }), x: 1 }),
      RangeError,
      'at least 100 mistakes',
    );
    expect(error.mistakes).toHaveLength(100);
  });
});

describe('parse', () => {
  test('takes a byte-order mark, CRLF, tabs and names in any script', () => {
    const text =
      '\uFEFF{\r\n\t"$schema": "x",\r\n\t"types": {"盗み": {"weight": -1.5e1}, "__proto__": {}, "\\u00e9\\"//": {}}\r\n}\r\n';
    const rules = NpcRules.parse(text);
    expect(['盗み', '__proto__', 'é"//'].map((type) => rules.weightOf(type))).toEqual([-15, 1, 1]);
  });

  test.each([
    ['{\r\n  // why\r\n}', 2, 3, 'JSON allows no comment'],
    ['{"types": {} # why\n}', 1, 14, 'JSON allows no comment'],
    ['{\r"types": {},\n}', 2, 12, 'JSON allows no trailing comma'],
    ['[1,]', 1, 3, 'JSON allows no trailing comma'],
    ['{"types": {}\n "pools": {}}', 2, 2, 'expected "," or "}", got "\\"pools\\""'],
    ['{"types": {"a": {}, "\\u0061": {}}}', 1, 21, 'the key "a" appears twice'],
    ["{'types': {}}", 1, 2, 'expected a key in straight double quotes'],
    ['{types: {}}', 1, 2, 'expected a key in straight double quotes, got "types"'],
    ['{“types”: {}}', 1, 2, 'expected a key in straight double quotes'],
    ['{"types" {}}', 1, 10, 'expected ":"'],
    ['{"types: {}}', 1, 2, 'a string is not closed on its line'],
    ['{"a": .5}', 1, 7, 'expected a value, got ".5"'],
    ['{"a": 01}', 1, 7, 'expected a value'],
    ['{"a": 1', 1, 8, 'expected "," or "}", got the end of the file'],
    ['{} {}', 1, 4, 'expected the end of the file'],
    ['', 1, 1, 'expected a value, got the end of the file'],
    ['{"caf\uFFFD": 1}', 1, 6, 'the file must be saved as UTF-8'],
    ['\0{\0}', 1, 1, 'the file must be saved as UTF-8'],
    ['['.repeat(1e6), 1, 17, 'the file is nested more than 16 deep'],
  ])('names a syntax error and its place (%#)', (text, line, column, problem) => {
    const message = `syntax error at line ${line}, column ${column}: ${problem}`;
    const error = expectRefusal(() => NpcRules.parse(text), SyntaxError, message);
    expect(error.mistakes).toEqual([{ path: '', message: error.message, line, column }]);
  });

  test('refuses an absurd size, and anything but text', () => {
    expect(NpcRules.parse('{}'.padEnd(2_000_000)).toJSON()).toEqual({});
    const { mistakes, message } = expectRefusal(
      () => NpcRules.parse('{}'.padEnd(2_000_001)),
      RangeError,
      'a rules file must be text of at most 2000000',
    );
    expect(mistakes).toEqual([{ path: '', message }]);
    expectRefusal(() => NpcRules.parse(Buffer.from('{}')), TypeError, 'a rules file must be text');
  });

  test('finds a syntax error exactly where JSON.parse does', () => {
    const pieces = [
      '[',
      ']',
      '{',
      '}',
      ',',
      ':',
      '"a"',
      '"\\n"',
      '"\\x"',
      '0',
      '12',
      '-',
      '.',
      'e',
      'E',
      '+',
      ' ',
      'true',
      'false',
      'null',
    ];
    const fragments = fc
      .array(fc.constantFrom(...pieces), { maxLength: 5 })
      .map((parts) => `[${parts.join('')}]`);
    const errorOf = (parse) => {
      try {
        parse();
      } catch (error) {
        return error instanceof SyntaxError ? error : undefined;
      }
    };
    fc.assert(
      fc.property(fc.oneof(fragments, fragments, fc.json({ maxDepth: 3 })), (text) => {
        const ours = errorOf(() => NpcRules.parse(text));
        expect(ours?.mistakes.length).toBe(errorOf(() => JSON.parse(text)) && 1);
      }),
      { numRuns: 3000 },
    );
  });
});

describe('the schema', () => {
  const isValid = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read('rules.schema.json')));
  /** JSON Schema cannot compare one field with another. */
  const isBeyondSchema = ({ message }) =>
    /at most the (duration|max)|a name from pools/.test(message);

  test.each(readdirSync(new URL('../../examples/rules', import.meta.url)))('accepts %s', (file) => {
    const text = read(`examples/rules/${file}`);
    expect([isValid(JSON.parse(text)), NpcRules.parse(text).toJSON()]).toEqual([
      true,
      JSON.parse(text),
    ]);
  });

  test('accepts the rules that the checker does', () => {
    fc.assert(
      fc.property(rulesData, (data) => isValid(throughJson(data)) && mistakesIn(data).length === 0),
    );
  });

  test('agrees with the checker on every key, at every boundary', () => {
    const hearsay = { retention: 1, lossPerHop: 1, maxHops: 1 };
    const full = {
      $schema: '',
      defaults: {
        weight: 1,
        fade: { halfLife: 1 },
        stack: { limit: 1, multiplier: 1 },
        cooldown: 1,
        hearsay,
      },
      types: { a: { fade: { duration: 1e9, hold: 0 } }, b: { pool: 'p', fade: null, stack: null } },
      pools: { p: { min: 0, max: 0, fade: { rate: 1 } } },
      attitude: { baseline: 0, min: -1e9, max: 1e9 },
    };
    const pathsOf = (value, prefix) =>
      value && typeof value === 'object'
        ? [prefix + 'other', prefix, prefix + 'n'.repeat(256), prefix + 'n'.repeat(257)].concat(
            Object.keys(value).flatMap((key) => [
              prefix + key,
              ...pathsOf(value[key], `${prefix}${key}.`),
            ]),
          )
        : [];
    const numbers = [0, 1, 1000, 10_000, 100_000, 1e9].flatMap((n) => [
      n,
      n + 0.5,
      n + 1,
      -n,
      -n - 0.5,
    ]);
    const others = [
      undefined,
      null,
      true,
      '',
      'p',
      [],
      {},
      { rate: 1 },
      { duration: 1 },
      { hold: 1 },
      { rate: 1, halfLife: 1 },
    ];
    let refused = 0;
    for (const path of pathsOf(full, '')) {
      for (const value of [...numbers, ...others]) {
        const data = throughJson(damaged(full, path, value));
        const isAccepted = mistakesIn(data).every(isBeyondSchema);
        expect(isValid(data), `${path} = ${JSON.stringify(value)}`).toBe(isAccepted);
        if (!isAccepted) refused++;
      }
    }
    expect(refused).toBeGreaterThan(1000);
  });
});
