import { halve } from '../core/halve.js';
import { MILLION, round, towardZero } from '../core/millionths.js';
import type { HalfLife } from './half-life.js';
import type { DurationFade, HalfLifeFade, RateFade } from './rules-data.js';

/** Halvings after which the largest total, 1e15 millionths, rounds to 0. */
const HALVINGS_TO_NOTHING = 52;

/** Any of the three fades, or none. */
export type FadeRule = Partial<HalfLifeFade & RateFade & DurationFade> | null | undefined;

/**
 * How a value, in millionths, weakens from the time `since`. One class serves all three fades and
 * none, so that a scan over mixed ones stays monomorphic.
 */
export class Fade {
  /** Undefined when this is another kind of fade. */
  readonly halfLife: HalfLife | undefined;
  /** In millionths for each time unit; 0 when this is another kind of fade. */
  readonly rate: number;
  /** Infinity when this is another kind of fade. */
  readonly duration: number;
  /** For this long, the value keeps still. */
  readonly hold: number;

  constructor(rule?: FadeRule, halfLife?: HalfLife) {
    this.halfLife = halfLife;
    this.rate = (rule?.rate ?? 0) * MILLION;
    this.duration = rule?.duration ?? Infinity;
    this.hold = rule?.hold ?? 0;
  }

  /** Whether it falls in a straight line. */
  isLinear(): boolean {
    return this.rate > 0 || this.duration < Infinity;
  }

  /** Whether a memory under this fade ever runs out. */
  isPerishable(): boolean {
    return this.isLinear();
  }

  needsTime(): boolean {
    return this.halfLife !== undefined || this.isLinear();
  }

  /** What is left at `time`, unrounded. A negative age counts as 0. */
  apply(value: number, since: number, time: number): number {
    const age = time - since;
    const { halfLife, duration, hold } = this;
    if (age <= 0) return value;
    if (halfLife) return value * halve(age / halfLife.length);
    if (this.rate > 0) return towardZero(value, this.rate * age);
    if (duration === Infinity) return value;
    if (age >= duration) return 0;
    return age > hold ? value * ((duration - age) / (duration - hold)) : value;
  }

  hasRunOut(value: number, since: number, time: number): boolean {
    if (this.rate > 0) return time > since && round(this.apply(value, since, time)) === 0;
    return this.duration < Infinity && time - since >= this.duration;
  }

  /** When the value reaches 0. Infinity if it never quite does. */
  end(value: number, since: number): number {
    return since + (this.rate > 0 ? Math.abs(value) / this.rate : this.duration);
  }

  /** For a linear fade: the change for each time unit, while it falls. */
  slope(value: number): number {
    return this.rate > 0 ? -Math.sign(value) * this.rate : -value / (this.duration - this.hold);
  }

  /** A time by which the value rounds to 0. */
  lapse(value: number, since: number): number {
    if (!this.halfLife) return this.end(value, since);
    // Two halvings more than the whole part has bits leave under a quarter of a millionth.
    const size = Math.abs(value);
    const halvings = size < 0x1_0000_0000 ? 34 - Math.clz32(size) : HALVINGS_TO_NOTHING;
    return since + this.halfLife.length * halvings;
  }
}
