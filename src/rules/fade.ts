import { halve } from '../core/halve.js';
import { MILLION, round, towardZero } from '../core/millionths.js';
import type { DurationFade, HalfLifeFade, RateFade } from './rules-data.js';

/** Halvings after which the largest total, 1e15 millionths, rounds to 0. */
const HALVINGS_TO_NOTHING = 52;

/** One class for all three fades and for none, so that a scan over mixed ones stays monomorphic. */
export class Fade {
  /** 0 when this is another kind of fade. */
  readonly halfLife: number;
  /** In millionths for each time unit; 0 when this is another kind of fade. */
  readonly rate: number;
  /** Infinity when this is another kind of fade. */
  private readonly duration: number;
  private readonly hold: number;
  // A crowd that is read in one frame asks for the same age again and again.
  private lastAge = 0;
  private lastFactor = 1;

  constructor(rule: Partial<HalfLifeFade & RateFade & DurationFade> | null | undefined) {
    this.halfLife = rule?.halfLife ?? 0;
    this.rate = (rule?.rate ?? 0) * MILLION;
    this.duration = rule?.duration ?? Infinity;
    this.hold = rule?.hold ?? 0;
  }

  /** Whether a memory under this fade ever runs out. */
  isPerishable(): boolean {
    return this.rate > 0 || this.duration < Infinity;
  }

  needsTime(): boolean {
    return this.halfLife > 0 || this.isPerishable();
  }

  /** What is left of a value at an age, unrounded. A negative age counts as 0. */
  apply(value: number, age: number): number {
    if (age <= 0) return value;
    if (this.halfLife > 0) return value * this.factor(age);
    if (this.rate > 0) return towardZero(value, this.rate * age);
    const { duration, hold } = this;
    if (duration === Infinity) return value;
    if (age >= duration) return 0;
    return age > hold ? value * ((duration - age) / (duration - hold)) : value;
  }

  /** For a half-life: the share that is left at an age of 0 or more. */
  factor(age: number): number {
    if (age !== this.lastAge) {
      this.lastAge = age;
      this.lastFactor = halve(age / this.halfLife);
    }
    return this.lastFactor;
  }

  hasRunOut(weight: number, age: number): boolean {
    if (this.rate > 0) return age > 0 && round(this.apply(weight, age)) === 0;
    return this.duration < Infinity && age >= this.duration;
  }

  /** For a pool's fade: an age by which nothing is left of a total. */
  lifetime(value: number): number {
    if (this.rate > 0) return Math.abs(value) / this.rate;
    if (this.halfLife === 0) return Infinity;
    // Two halvings more than the whole part has bits leave under a quarter of a millionth.
    const size = Math.abs(value);
    return this.halfLife * (size < 0x1_0000_0000 ? 34 - Math.clz32(size) : HALVINGS_TO_NOTHING);
  }
}
