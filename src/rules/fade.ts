import { halve } from '../core/halve.js';
import { MILLION, round, towardZero } from '../core/millionths.js';
import { endOf } from '../core/time.js';
import type { HalfLife } from './half-life.js';
import { log2 } from './log2.js';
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
  /** The least that still rounds to the rule's cutoff, in millionths. 0 for none. */
  private readonly cutoff: number;

  constructor(rule?: FadeRule, halfLife?: HalfLife) {
    this.halfLife = halfLife;
    this.rate = (rule?.rate ?? 0) * MILLION;
    this.duration = rule?.duration ?? Infinity;
    this.hold = rule?.hold ?? 0;
    this.cutoff = rule?.cutoff ? Math.max(0.5, rule.cutoff * MILLION - 0.5) : 0;
  }

  /** Whether it falls in a straight line. */
  isLinear(): boolean {
    return this.rate > 0 || this.duration < Infinity;
  }

  /** Whether a memory under this fade ever runs out. */
  isPerishable(): boolean {
    return this.isLinear() || this.cutoff > 0;
  }

  needsTime(): boolean {
    return this.halfLife !== undefined || this.isLinear();
  }

  /** What is left at `time`, unrounded. A negative age counts as 0. */
  apply(value: number, since: number, time: number): number {
    const left = this.weaken(value, since, time);
    const size = Math.abs(left);
    // Near the cutoff `end` decides, as it does for a curve.
    if (size >= this.cutoff * 1.001) return left;
    return size < this.cutoff * 0.999 || time >= this.end(value, since) ? 0 : left;
  }

  /** `apply` without the cutoff, for an amount that is only a part of some total. */
  weaken(value: number, since: number, time: number): number {
    const { halfLife, duration, hold } = this;
    const age = time - since;
    if (age <= 0) return value;
    if (duration < Infinity && time >= endOf(since, duration)) return 0;
    if (age <= hold) return value;
    if (halfLife) return value * halve((age - hold) / halfLife.length);
    if (this.rate > 0) return towardZero(value, this.rate * (age - hold));
    return duration < Infinity ? value * (Math.max(0, duration - age) / (duration - hold)) : value;
  }

  hasRunOut(value: number, since: number, time: number): boolean {
    if (this.cutoff > 0) return value !== 0 && this.apply(value, since, time) === 0;
    if (time <= since) return false;
    if (this.rate > 0) return round(this.weaken(value, since, time)) === 0;
    return this.duration < Infinity && time >= endOf(since, this.duration);
  }

  /** When the value reaches 0. Infinity if it never quite does. */
  end(value: number, since: number): number {
    const size = Math.abs(value);
    if (this.rate > 0) return since + this.hold + size / this.rate;
    if (this.duration < Infinity) return endOf(since, this.duration);
    if (this.cutoff === 0) return Infinity;
    if (size < this.cutoff) return -Infinity;
    return since + this.hold + this.halfLife!.length * log2(size / this.cutoff);
  }

  /** For a linear fade: the change for each time unit, while it falls. */
  slope(value: number): number {
    return this.rate > 0 ? -Math.sign(value) * this.rate : -value / (this.duration - this.hold);
  }

  /** A time by which the value rounds to 0. */
  lapse(value: number, since: number): number {
    if (!this.halfLife || this.cutoff > 0) return this.end(value, since);
    // Two halvings more than the whole part has bits leave under a quarter of a millionth.
    const size = Math.abs(value);
    const halvings = size < 0x1_0000_0000 ? 34 - Math.clz32(size) : HALVINGS_TO_NOTHING;
    return since + this.hold + this.halfLife.length * halvings;
  }
}
