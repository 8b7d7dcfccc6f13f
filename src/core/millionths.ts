/**
 * Weights and totals are held as whole millionths in ordinary numbers. Sums of them are exact up
 * to 2^53, so they do not depend on the order of adding and leave no residue.
 */
export const MILLION = 1e6;

/** Where every total stops, in whole units. */
export const MAX_TOTAL = 1e9;

/**
 * Rounds a value within +-2^51, halves to even, so that a favour and an equal offence always cancel.
 * Never -0. It has no branch on the sign, which a processor could not predict.
 */
export function round(value: number): number {
  // 1.5 x 2^52. Doubles of this size have no fraction, so adding it rounds.
  const rounder = 0x18_0000_0000_0000;
  return value + rounder - rounder;
}

export function toMillionths(units: number): number {
  return round(units * MILLION);
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** Moves a value toward 0 by `loss`, stopping there. Never -0. */
export function towardZero(value: number, loss: number): number {
  return value > loss ? value - loss : value < -loss ? value + loss : 0;
}
