// The plain models say what the manual means, as slowly as they like. Amounts are in millionths.

/** To the nearest whole number, with halves to the even one, and never -0. */
export const rounded = (value) =>
  (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value)) + 0;
export const millionths = (units) => rounded(units * 1e6);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const clamp = (value, { min = -1e9, max = 1e9 } = {}) =>
  Math.max(millionths(min), Math.min(millionths(max), value));

/** What is left of an amount at an age, before any cutoff. */
export function aged(amount, fade, age) {
  const { halfLife, rate, duration, hold = 0 } = fade ?? {};
  const fading = Math.max(0, age - hold);
  if (halfLife) return amount * 0.5 ** (fading / halfLife);
  if (rate) return Math.sign(amount) * Math.max(0, Math.abs(amount) - rate * 1e6 * fading);
  if (!duration) return amount;
  return age >= duration ? 0 : amount * (fading ? (duration - age) / (duration - hold) : 1);
}

export function faded(amount, fade, age) {
  const left = aged(amount, fade, age);
  return Math.abs(rounded(left)) < millionths(fade?.cutoff ?? 0) ? 0 : left;
}

/** A half-life with no cutoff never runs out, and a cutoff spares what never had any weight. */
export function hasRunOut(amount, fade, age) {
  if (fade?.duration) return age >= fade.duration;
  if (fade?.rate) return age > 0 && rounded(faded(amount, fade, age)) === 0;
  return fade?.cutoff > 0 && amount !== 0 && faded(amount, fade, age) === 0;
}
