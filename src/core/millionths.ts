/**
 * Weights and totals are held as whole millionths in ordinary numbers. Sums of them are exact up
 * to 2^53, so they do not depend on the order of adding and leave no residue.
 */
export const MILLION = 1e6;

/** Where every total stops, in whole units. */
export const MAX_TOTAL = 1e9;

/** Rounds halves away from 0, so that a favour and an equal offence always cancel. Never -0. */
export function round(value: number): number {
  return value < 0 ? 0 - Math.floor(0.5 - value) : Math.floor(value + 0.5);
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
