import { round } from '../../core/millionths.js';
import type { Fade } from './fade.js';
import type { HalfLife } from './half-life.js';

/**
 * A total over a stretch of time in which nothing starts or stops fading: a constant, a straight
 * line, and one term for each half-life. Reading it costs the same however much went into it.
 *
 * It is an array of the fields below, which keeps them side by side in memory. Amounts are in millionths.
 *
 * The numbers depend only on what was added, not on when in the stretch that was done. So a curve that
 * was built frames ago and one that was built after a load give the same bits.
 */
export type Curve = number[];

/** The curves that have answered reads toward one actor, or everyone together, since the last change. */
export interface Curves {
  attitude: Curve | undefined;
  /** By the feeling's place in the rules. */
  feelings: (Curve | undefined)[] | undefined;
}

/** The places in a curve. The build writes them in as numbers, which it does not do for constants. */
const enum At {
  /** The stretch starts here. All that is added is judged at this time. */
  From,
  /** The stretch ends just before this. If that is not after `From`, it is that one instant. */
  Until,
  Constant,
  /** The line has this height at `Anchor`, which is the latest time at which a part of it began. */
  Height,
  Slope,
  Anchor,
  /** Each term is three numbers: the place of its half-life, and the whole part and fraction of its sum. */
  Terms,
}

/** A term's parts are kept to 2^-30 of a millionth. */
const FRACTION_STEPS = 0x4000_0000;

const NEWTON_STEPS = 12;

export function createCurve(time: number): Curve {
  return [time, Infinity, 0, 0, 0, -Infinity];
}

export function holdsAt(curve: Curve, time: number): boolean {
  return (time > curve[At.From]! && time < curve[At.Until]!) || time === curve[At.From];
}

/** In whole millionths, at a time at which the curve holds. */
export function readCurve(curve: Curve, halfLives: readonly HalfLife[], time: number): number {
  return curve[At.Constant]! + round(movingPart(curve, halfLives, time));
}

/**
 * A time before which a curve that reads within [low, high) at `time` stays there, and no later than
 * the end of its stretch. Nothing fades faster than it does now, so each step is safe; and they
 * close in on a crossing as Newton's method does.
 */
export function curveStaysUntil(
  curve: Curve,
  halfLives: readonly HalfLife[],
  time: number,
  low: number,
  high: number,
): number {
  const until = Math.max(time, curve[At.Until]!);
  for (let step = 0; step < NEWTON_STEPS && time < until; step++) {
    const moving = movingPart(curve, halfLives, time);
    let falling = Math.max(0, -curve[At.Slope]!);
    let rising = Math.max(0, curve[At.Slope]!);
    for (let at = At.Terms; at < curve.length; at += 3) {
      const halfLife = halfLives[curve[at]!]!;
      const speed =
        ((curve[at + 1]! + curve[at + 2]!) * halfLife.factorAt(time) * Math.LN2) / halfLife.length;
      if (speed > 0) falling += speed;
      else rising -= speed;
    }
    // A reading turns half a millionth before an edge. The rest allows for rounding in the sums.
    const margin = 0.01 + Math.abs(moving) * 1e-12;
    const below = moving - (low - curve[At.Constant]!) + 0.5 - margin;
    const above = high - curve[At.Constant]! - moving - 0.5 - margin;
    const wait = Math.min(
      falling > 0 ? below / falling : Infinity,
      rising > 0 ? above / rising : Infinity,
    );
    if (!(time + wait > time)) break;
    time += wait;
  }
  return Math.min(time, until);
}

function movingPart(curve: Curve, halfLives: readonly HalfLife[], time: number): number {
  let moving = curve[At.Height]!;
  if (curve[At.Slope] !== 0) moving += curve[At.Slope]! * (time - curve[At.Anchor]!);
  for (let at = At.Terms; at < curve.length; at += 3) {
    moving += (curve[at + 1]! + curve[at + 2]!) * halfLives[curve[at]!]!.factorAt(time);
  }
  return moving;
}

export function startOf(curve: Curve): number {
  return curve[At.From]!;
}

/** Ends the stretch no later than `time`. */
export function endBy(curve: Curve, time: number): void {
  if (time < curve[At.Until]!) curve[At.Until] = time;
}

export function addConstant(curve: Curve, amount: number): void {
  curve[At.Constant]! += round(amount);
}

/** Adds `scale` times a value that fades from `since`. */
export function addFading(
  curve: Curve,
  fade: Fade,
  value: number,
  since: number,
  scale: number,
): void {
  if (value === 0 || !fade.isTimed()) return addConstant(curve, value * scale);
  const time = curve[At.From]!;
  const start = since + fade.hold;
  const end = fade.end(value, since);
  if (time >= end) return;
  endBy(curve, end);
  if (time < start) {
    endBy(curve, start);
    addConstant(curve, value * scale);
  } else if (fade.halfLife) {
    endBy(curve, fade.halfLife.eraEnd(time));
    addTerm(curve, fade.halfLife.place, fade.halfLife.atEraEnd(value * scale, start, time));
  } else {
    addLine(curve, value * scale, fade.slope(value) * scale, start);
  }
}

function addTerm(curve: Curve, place: number, amount: number): void {
  // Terms stay in order of place, so that they are always summed alike.
  let at = At.Terms;
  while (at < curve.length && curve[at]! < place) at += 3;
  if (at === curve.length) curve.push(place, 0, 0);
  else if (curve[at] !== place) curve.splice(at, 0, place, 0, 0);
  const whole = round(amount);
  curve[at + 1]! += whole;
  curve[at + 2]! += round((amount - whole) * FRACTION_STEPS) / FRACTION_STEPS;
}

function addLine(curve: Curve, height: number, slope: number, start: number): void {
  if (start > curve[At.Anchor]!) {
    if (curve[At.Slope] !== 0) curve[At.Height]! += curve[At.Slope]! * (start - curve[At.Anchor]!);
    curve[At.Anchor] = start;
  }
  curve[At.Height]! += height + slope * (curve[At.Anchor]! - start);
  curve[At.Slope]! += slope;
}
