import { createBands } from 'grudgebook';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';

test('bands change exactly at their bounds', () => {
  const bands = [-5, 0, 5].map((under, value) => ({ under, value }));
  const band = createBands(bands, 3);
  bands[0].under = 99;
  expect(band(-5.000001)).toBe(0);
  expect([-5, -0.000001].map(band)).toEqual([1, 1]);
  expect([0, 4.999999].map(band)).toEqual([2, 2]);
  expect(band(5)).toBe(3);
});

test('bands must rise', () => {
  const band = { under: 1, value: 'a' };
  expectRefusal(() => createBands([band, band], 'b'), RangeError, 'bands[1].under must be above 1');
  expectRefusal(() => createBands([{ value: 'a' }], 'b'), TypeError, 'bands[0].under');
  expectRefusal(() => createBands([{ ...band, over: 2 }], 'b'), TypeError, 'a key of bands[0]');
  expectRefusal(() => createBands([band], 'b')(NaN), RangeError, 'attitude must be');
});

test('there may be 1,000 bands', () => {
  const bands = (length) => Array.from({ length }, (_, under) => ({ under, value: under }));
  expect(createBands(bands(1000), -1)(998)).toBe(999);
  expectRefusal(
    () => createBands(bands(1001), -1),
    RangeError,
    'bands must be an array of at most 1000',
  );
});
