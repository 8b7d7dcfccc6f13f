import { expect, test } from 'vitest';
import { clamp, round, toMillionths, towardZero } from '../../src/core/millionths.js';

test('halves round to even on both sides of 0, and never to -0', () => {
  expect([-2.5, -1.5, -0.5, -0, 0.5, 0.51, 1.5].map(round)).toEqual([-2, -2, 0, 0, 0, 1, 2]);
  expect([2e15 + 0.75, -2e15 - 0.75].map(round)).toEqual([2e15 + 1, -2e15 - 1]);
});

test('units become whole millionths', () => {
  expect([0.1, -3, 0.0000004].map(toMillionths)).toEqual([100_000, -3_000_000, 0]);
});

test('clamp holds a value within both ends', () => {
  expect([-3, -2, 1, 5, 6].map((value) => clamp(value, -2, 5))).toEqual([-2, -2, 1, 5, 5]);
});

test('a loss moves a value toward 0 and stops there, never at -0', () => {
  expect([-3, -2, -1, 1, 2, 3].map((value) => towardZero(value, 2))).toEqual([-1, 0, 0, 0, 0, 1]);
  expect(towardZero(-0, 0)).toBe(0);
});
