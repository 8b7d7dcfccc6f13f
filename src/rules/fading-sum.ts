import { halve } from '../core/halve.js';
import { round } from '../core/millionths.js';
import type { Fade } from './fade.js';

/** Time is cut into eras of this many half-lives. */
const ERA = 16;
/** 2^ERA. */
const ERA_GROWTH = 0x1_0000;
/** Each term is kept to 2^-30 of a millionth. */
const FRACTION_STEPS = 0x4000_0000;
/** Halvings after which the term of the largest weight, under 2^37 millionths, rounds to 0. */
const HALVINGS_TO_NOTHING = 70;

/**
 * The sum of all memories under one half-life, read with one multiplication.
 *
 * Each memory is counted at the strength it will have when the newest memory's era ends. Those
 * terms are fixed-point numbers whose sum is exact, so the sum depends only on which memories there
 * are: a save needs no trace of it, and evictions leave no residue.
 */
export class FadingSum {
  /** The newest timestamp in the ring. The sum holds from then on. */
  newest = 0;
  /** When the era began. NaN until `follow` has set it. */
  private start = NaN;
  private whole = 0;
  private fraction = 0;

  /** A negative weight takes the same positive one out again, exactly. */
  add(fade: Fade, timestamp: number, weight: number): void {
    // A memory from a later era gets a wrong term here, but `follow` is about to ask for a recount.
    const term = weight * halve(Math.max(0, this.halvings(fade, timestamp)));
    const whole = round(term);
    this.whole += whole;
    this.fraction += round((term - whole) * FRACTION_STEPS) / FRACTION_STEPS;
  }

  /** Moves to the newest memory's era. If that is another, returns true: add every memory again. */
  follow({ halfLife }: Fade, newest: number): boolean {
    let start = Math.floor(newest / (ERA * halfLife)) * (ERA * halfLife);
    // Rounding can miss the era when timestamps dwarf the half-life.
    if (!(start <= newest && (newest - start) / halfLife <= ERA)) start = newest;
    this.newest = newest;
    if (start === this.start) return false;
    this.start = start;
    this.whole = this.fraction = 0;
    return true;
  }

  /** Whether a memory of this age or older adds nothing, whatever its weight. */
  isNegligible(fade: Fade, timestamp: number): boolean {
    return this.halvings(fade, timestamp) > HALVINGS_TO_NOTHING;
  }

  /** In millionths, at a time no earlier than `newest`. */
  total(fade: Fade, time: number): number {
    return round((this.whole + this.fraction) * ERA_GROWTH * fade.factor(time - this.start));
  }

  private halvings(fade: Fade, timestamp: number): number {
    return (this.start - timestamp) / fade.halfLife + ERA;
  }
}
