import Decimal from 'decimal.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { halve } from '../../src/core/halve.js';

const Exact = Decimal.clone({ precision: 40 });
/** toPrecision gives a double's true digits; Decimal would read its shortest form. */
const exactly = (value) => new Exact(value.toPrecision(60));

function errorInUlps(x) {
  const reference = Exact.pow(2, exactly(x).neg());
  const ulp = Exact.pow(2, -Math.ceil(x) - 52);
  return exactly(halve(x)).minus(reference).abs().div(ulp).toNumber();
}

test('is within 2 ulp of a 40-digit reference', () => {
  const nearHalves = [0.4999999, 0.5, 0.5000001, 1.5, 33.49, 1000.51];
  const spread = fc.sample(fc.noBias(fc.integer({ min: 0, max: 2 ** 30 })), 300);
  for (const x of [...nearHalves, 1e-9, ...spread.map((steps) => steps / 17_000_003)]) {
    expect(errorInUlps(x), `at ${x}`).toBeLessThan(2);
  }
});

test('is exact for every whole number, down to the smallest double', () => {
  for (let x = 0, expected = 1; x <= 1074; x++, expected /= 2) expect(halve(x)).toBe(expected);
});

test.each([1075, 1076, 2 ** 32, 1e300, Infinity])('gives 0 for %d', (x) => {
  expect(halve(x)).toBe(0);
});
