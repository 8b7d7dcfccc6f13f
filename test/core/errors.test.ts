import { expect, test } from 'vitest';
import { show } from '../../src/core/errors.js';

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
