import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import * as checks from '../../src/core/checks.js';
import { show } from '../../src/core/errors.js';
import { frozenJson } from '../../src/core/json.js';
import { round } from '../../src/core/millionths.js';
import { openSave } from '../../src/core/saves.js';
import { expectRefusal } from '../support/refusals.js';
import { isDeeplyFrozen } from '../support/saves.js';

test.each([
  ['x'.repeat(40), `"${'x'.repeat(40)}"`],
  ['x'.repeat(41), `"${'x'.repeat(40)}..."`],
  [() => 1, 'a function'],
  [1n, '1n'],
  [[1, 2], 'an array of 2'],
  [Object.create(null), 'an object'],
  [null, 'null'],
  [Symbol('s'), 'Symbol(s)'],
])('a message shows any value safely (%#)', (value, text) => expect(show(value)).toBe(text));

test.each([
  [() => checks.checkNumber('x', '1'), TypeError, 'x must be a finite number, got "1"'],
  [() => checks.checkNumber('x', NaN), RangeError, 'x must be a finite number, got NaN'],
  [() => checks.checkNumber('x', Infinity, 0), RangeError, 'number of at least 0, got Infinity'],
  [() => checks.checkNumber('x', 1.1, 0, 1), RangeError, 'a finite number from 0 to 1, got 1.1'],
  [() => checks.checkPositive('x', 0), RangeError, 'x must be a finite number above 0, got 0'],
  [() => checks.checkPositive('x', Infinity), RangeError, 'above 0, got Infinity'],
  [() => checks.checkPositive('x', '1'), TypeError, 'above 0, got "1"'],
  [() => checks.checkInteger('x', 0.5), RangeError, 'a whole number of at least 0, got 0.5'],
  [() => checks.checkInteger('x', 2 ** 53), RangeError, 'a whole number'],
  [() => checks.checkInteger('x', null), TypeError, 'got null'],
  [() => checks.checkName('x', ''), RangeError, 'x must be a string of 1 to 256 characters'],
  [() => checks.checkName('x', 'n'.repeat(257)), RangeError, '1 to 256 characters'],
  [() => checks.checkName('x', ['a']), TypeError, 'got an array of 1'],
  [() => checks.checkBoolean('x', 1), TypeError, 'x must be true or false, got 1'],
  [() => checks.checkFunction('x', 1), TypeError, 'x must be a function, got 1'],
  [() => checks.checkChoice('x', 'c', ['a', 'b']), RangeError, 'one of "a", "b", got "c"'],
  [() => checks.checkChoice('x', 1, ['a']), TypeError, 'got 1'],
  [() => checks.checkObject('x', []), TypeError, 'x must be an object, got an array of 0'],
  [() => checks.checkObject('x', null), TypeError, 'x must be an object, got null'],
  [
    () => checks.checkObject('x', { c: 1 }, ['a', 'b']),
    TypeError,
    'a key of x must be one of a, b',
  ],
  [() => checks.checkArray('x', new Array(4e9), 3), RangeError, 'an array of at most 3 items'],
  [() => checks.checkArray('x', { length: 1 }, 3), TypeError, 'got an object'],
  [() => checks.checkList('x', new Array(1), 3, checks.checkName), TypeError, 'x[0] must be'],
  [() => openSave({ kind: 'B', version: 1 }, 'A', []), TypeError, 'save.kind must be "A", got "B"'],
  [
    () => openSave({ kind: 'A', version: 2 }, 'A', []),
    RangeError,
    'save.version must be 1, the newest',
  ],
  [() => openSave({ kind: 'A' }, 'A', []), TypeError, 'save.version'],
  [() => openSave({ kind: 'A', version: 1, x: 1 }, 'A', []), TypeError, 'a key of save'],
  [() => openSave('{}', 'A', []), TypeError, 'save must be an object'],
])('a refusal names the field, the rule and the value (%#)', (action, Kind, text) => {
  expectRefusal(action, Kind, text);
});

test('the ends of a range pass, and -0 becomes 0', () => {
  expect([0, 1, -0].map((value) => checks.checkNumber('x', value, 0, 1))).toEqual([0, 1, 0]);
  expect([0, 1, -0].map((value) => checks.checkInteger('x', value, 0, 1))).toEqual([0, 1, 0]);
  expect(checks.checkName('x', 'n'.repeat(256))).toHaveLength(256);
  expect(checks.checkArray('x', [1], 1)).toEqual([1]);
});

test('halves round to even on both sides of 0, and never to -0', () => {
  expect([-2.5, -1.5, -0.5, -0, 0.5, 0.51, 1.5].map(round)).toEqual([-2, -2, 0, 0, 0, 1, 2]);
  expect([2e15 + 0.75, -2e15 - 0.75].map(round)).toEqual([2e15 + 1, -2e15 - 1]);
});

test("a game's JSON is copied whole and frozen", () => {
  const data = JSON.parse('{"__proto__":{"a":[1,null,true,"x"]}}');
  const copy = frozenJson('data', { ...data, gone: undefined });
  expect(Object.entries(copy)).toEqual(Object.entries(data));
  expect([isDeeplyFrozen(copy), isDeeplyFrozen(data)]).toEqual([true, false]);
  expect(frozenJson('data', [runInNewContext('({ a: 1 })'), Object.create(null)])).toEqual([
    { a: 1 },
    {},
  ]);
});

test('JSON that a save would change is refused with its path', () => {
  expectRefusal(() => frozenJson('data', { a: [NaN] }), RangeError, 'data.a[0] must be a finite');
  for (const value of [new Date(0), new Map(), undefined, () => 1, 1n]) {
    expectRefusal(() => frozenJson('data', [value]), TypeError, 'data[0] must be plain JSON');
  }
});

test('JSON has a limit on depth and on size', () => {
  const nested = (depth, wrap) => (depth === 0 ? 1 : wrap(nested(depth - 1, wrap)));
  for (const wrap of [(item) => [item], (item) => ({ item })]) {
    expect(frozenJson('data', nested(32, wrap))).toEqual(nested(32, wrap));
    expectRefusal(() => frozenJson('data', nested(33, wrap)), RangeError, 'depth at most 32');
  }
  expect(frozenJson('data', { ab: 'x'.repeat(99_996) })).toHaveProperty('ab');
  expectRefusal(() => frozenJson('data', { ab: 'x'.repeat(99_997) }), RangeError, 'at most 100000');
});
