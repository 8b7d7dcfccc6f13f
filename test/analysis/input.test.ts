import fc from 'fast-check';
import { analyzeMatch } from 'grudgebook';
import { expect, test } from 'vitest';
import { WEAPONS } from './lines.js';

const CLEAN = Object.freeze({ kills: 12, deaths: 4, accuracy: 45, weapon: 'assault' });
const FIELDS = Object.keys(CLEAN);
const withField = (field, value) => analyzeMatch({ ...CLEAN, [field]: value });
const badFields = (result) => result.errors?.map(({ field }) => field);

test.each([
  ['kills', '0', 0],
  ['kills', -0, 0],
  ['kills', '007', 7],
  ['kills', 200, 200],
  ['kills', '\u00a0 12\t\n', 12],
  ['deaths', '200', 200],
  ['accuracy', '0', 0],
  ['accuracy', -0, 0],
  ['accuracy', '100%', 100],
  ['accuracy', 0.45, 0.45],
  ['accuracy', '45%', 45],
  ['accuracy', ' 45 % ', 45],
  ['accuracy', '45\u202f%', 45],
  ['accuracy', '45,5', 45.5],
  ['accuracy', '45,55 %', 45.55],
  ['accuracy', '45.555', 45.555],
  ['accuracy', '.5', 0.5],
  ['accuracy', ',5', 0.5],
  ['accuracy', '45.', 45],
  ['accuracy', '45,%', 45],
  ['weapon', 'AR ', 'assault'],
  ...WEAPONS.map((weapon) => ['weapon', `\u00a0${weapon.toUpperCase()} `, weapon]),
])('reads %s %j as %j', (field, typed, value) => {
  expect(withField(field, typed).stats).toStrictEqual({ ...CLEAN, [field]: value });
});

const NEVER = ['', '  ', 'nan', 'Infinity', '0x10', '1e1', '1 0', '1,000', '-1', '+1', '.', ',']
  .concat(
    '.%',
    '5..',
    '5x',
    'x5',
    '%',
    '%5',
    '5%%',
    '1.2.3',
    '1\n2',
    '\u0665',
    '__proto__',
    'constructor',
  )
  .concat(NaN, Infinity, -1, -0.001, null, undefined, true, 5n, Symbol('5'), () => 5)
  .concat([[5], ['smg'], {}, Object.create(null), new Number(5)]);

test.each(FIELDS)('refuses what is never a %s', (field) => {
  NEVER.forEach((value, index) => {
    expect(badFields(withField(field, value)), `value ${index}`).toEqual([field]);
  });
});

test.each([
  ['kills', 201],
  ['kills', 1.5],
  ['kills', '1.5'],
  ['kills', '1,5'],
  ['kills', '5.0'],
  ['kills', '.5'],
  ['kills', '5%'],
  ['deaths', '201'],
  ['deaths', 1.5],
  ['accuracy', 100.001],
  ['accuracy', '100,01'],
  ['weapon', 'sni per'],
  ['weapon', 'snipe'],
  ['weapon', 0],
])('refuses %s %j', (field, value) => {
  expect(badFields(withField(field, value))).toEqual([field]);
});

test('reports every bad field at once, with what is allowed', () => {
  expect(analyzeMatch({ kills: 'ten', deaths: 201, accuracy: '', weapon: 'Bow' })).toStrictEqual({
    ok: false,
    errors: [
      { field: 'kills', message: 'kills must be a whole number from 0 to 200, got "ten"' },
      { field: 'deaths', message: 'deaths must be a whole number from 0 to 200, got 201' },
      { field: 'accuracy', message: 'accuracy must be a percentage from 0 to 100, got ""' },
      {
        field: 'weapon',
        message: 'weapon must be one of sniper, smg, assault, lmg, shotgun, got "Bow"',
      },
    ],
  });
});

test.each([[undefined], [null], [7], ['12/4/45/ar'], [[]], [{}]])(
  '%j has no good field',
  (input) => {
    expect(badFields(analyzeMatch(input))).toEqual(FIELDS);
  },
);

test('ignores extra fields, and leaves the input alone', () => {
  const input = { ...CLEAN, map: 'harbour' };
  expect(analyzeMatch(input)).toStrictEqual(analyzeMatch(CLEAN));
  expect(Object.isFrozen(input)).toBe(false);
});

test.each(FIELDS)('%s may be 256 characters long, and longer text is not echoed', (field) => {
  const padded = (length) => withField(field, String(CLEAN[field]).padEnd(length));
  expect(padded(256).stats).toEqual(CLEAN);
  expect(badFields(padded(257))).toEqual([field]);
  expect(padded(10_000_000).errors[0].message.length).toBeLessThan(120);
});

test('a line as people type it gives the result of the clean line', () => {
  const space = fc.string({ unit: fc.constantFrom(' ', '\t', '\u00a0', '\u3000'), maxLength: 3 });
  const count = fc.nat(200);
  const line = fc.record({
    kills: count,
    deaths: count,
    accuracy: fc.nat(10_000).map((hundredths) => hundredths / 100),
    weapon: fc.constantFrom(...WEAPONS, 'ar'),
  });
  const typing = line.chain((clean) =>
    fc.tuple(fc.constant(clean), fc.mixedCase(fc.constant(clean.weapon))),
  );
  const point = fc.constantFrom('.', ',');
  const sign = fc.constantFrom('', '%', ' %');
  fc.assert(
    fc.property(
      typing,
      space,
      space,
      point,
      sign,
      ([clean, weapon], left, right, mark, percent) => {
        const typed = analyzeMatch({
          kills: left + clean.kills + right,
          deaths: left + clean.deaths + right,
          accuracy: left + String(clean.accuracy).replace('.', mark) + percent + right,
          weapon: left + weapon + right,
        });
        expect(typed.ok).toBe(true);
        expect(typed).toStrictEqual(analyzeMatch(clean));
      },
    ),
  );
});

test('no value makes it throw or spoils another field', () => {
  const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true });
  fc.assert(
    fc.property(fc.constantFrom(...FIELDS), anything, (field, value) => {
      const result = withField(field, value);
      if (result.ok) expect(analyzeMatch(result.stats)).toStrictEqual(result);
      else expect(badFields(result)).toEqual([field]);
    }),
  );
});
