import { expect, test } from 'vitest';
import * as checks from '../../src/core/checks.js';
import { expectRefusal } from '../support/refusals.js';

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
  [() => checks.checkNumber('x', -0.1, 0, 1), RangeError, 'from 0 to 1, got -0.1'],
  [() => checks.checkInteger('x', -1), RangeError, 'of at least 0, got -1'],
  [() => checks.checkInteger('x', 2, 0, 1), RangeError, 'from 0 to 1, got 2'],
  [() => checks.checkObject('x', 1), TypeError, 'x must be an object, got 1'],
  [
    () => checks.checkRecord('x', new Map()),
    TypeError,
    'x must be plain data, not a Promise or Map',
  ],
  [() => checks.optional(checks.checkName, 'x', null), TypeError, 'got null'],
])('a refusal names the field, the rule and the value (%#)', (action, Kind, text) => {
  expectRefusal(action, Kind, text);
});

test('the ends of a range pass, and -0 becomes 0', () => {
  expect([0, 1, -0].map((value) => checks.checkNumber('x', value, 0, 1))).toEqual([0, 1, 0]);
  expect([0, 1, -0].map((value) => checks.checkInteger('x', value, 0, 1))).toEqual([0, 1, 0]);
  expect(checks.checkName('x', 'n'.repeat(256))).toHaveLength(256);
  expect(checks.checkArray('x', [1], 1)).toEqual([1]);
});

test('good values come back as they are', () => {
  const record = { a: 1 };
  expect(checks.checkPositive('x', Number.MIN_VALUE)).toBe(Number.MIN_VALUE);
  expect(checks.checkBoolean('x', false)).toBe(false);
  expect(checks.checkFunction('x', Math.abs)).toBe(Math.abs);
  expect(checks.checkChoice('x', 'b', ['a', 'b'])).toBe('b');
  expect(checks.checkObject('x', record, ['a'])).toBe(record);
  expect(checks.checkRecord('x', record)).toBe(record);
  expect(checks.checkList('x', ['a', 'b'], 2, checks.checkName)).toEqual(['a', 'b']);
  expect(checks.optional(checks.checkName, 'x', undefined)).toBeUndefined();
});
