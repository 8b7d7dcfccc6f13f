/** 2^-1075 and below round to 0. */
const LAST_HALVING = 1075;

/**
 * 2^-x for x >= 0, within 2 ulp, and exact for a whole x. Infinity gives 0.
 *
 * It uses only addition and multiplication, which every engine rounds alike; `Math.pow` does not.
 */
export function halve(x: number): number {
  if (x >= LAST_HALVING) return 0;
  const whole = Math.floor(x + 0.5);
  // The Taylor series of e^y. With |y| <= ln(2) / 2, the terms past y^13 are below 2^-57.
  // The tail is summed in pairs, which a processor can work on side by side.
  const y = (whole - x) * Math.LN2;
  const y2 = y * y;
  const y4 = y2 * y2;
  const tail =
    1 / 2 +
    y * (1 / 6) +
    y2 * (1 / 24 + y * (1 / 120)) +
    y4 * (1 / 720 + y * (1 / 5040) + y2 * (1 / 40320 + y * (1 / 362880))) +
    y4 * y4 * (1 / 3628800 + y * (1 / 39916800) + y2 * (1 / 479001600 + y * (1 / 6227020800)));
  let result = 1 + (y + y2 * tail);
  for (let bits = whole, factor = 0.5; bits > 0; bits >>= 1, factor *= factor) {
    if (bits & 1) result *= factor;
  }
  return result;
}
