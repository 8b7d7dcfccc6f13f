import { round } from '../core/millionths.js';
import type { Fade } from './fade.js';
import type { StackRule } from './rules-data.js';

/** Past this size, the worst case of an insertion sort costs more than allocating. */
const MOST_TO_SORT_IN_PLACE = 100;

/** A type's stack rule, with room to sort in, which all stacks of the type share. */
export interface Stacking {
  readonly limit: number;
  readonly multiplier: number;
  readonly fade: Fade;
  readonly strengths: number[];
}

export function createStacking(
  { limit = Infinity, multiplier = 1 }: StackRule,
  fade: Fade,
): Stacking {
  return Object.freeze({ limit, multiplier, fade, strengths: [] });
}

/** Below 0 when strength `a` counts before `b`: the stronger first, and an offence on a tie. */
function byStrength(a: number, b: number): number {
  return Math.abs(b) - Math.abs(a) || a - b;
}

/** The memories of one type and actor, kept apart from the ring so that a read needs no grouping. */
export class Stack {
  readonly actor: string | undefined;
  readonly stacking: Stacking;
  /** Timestamp and weight of each memory, roughly strongest first, so `total` has little to sort. */
  private readonly entries: number[] = [];

  constructor(actor: string | undefined, stacking: Stacking) {
    this.actor = actor;
    this.stacking = stacking;
  }

  get size(): number {
    return this.entries.length / 2;
  }

  add(timestamp: number, weight: number): void {
    let at = 0;
    while (at < this.entries.length && byStrength(this.strength(at, timestamp), weight) < 0)
      at += 2;
    this.entries.splice(at, 0, timestamp, weight);
  }

  remove(timestamp: number, weight: number): void {
    const { entries } = this;
    // What leaves is usually among the weakest, at the end.
    let at = entries.length - 2;
    while (entries[at] !== timestamp || entries[at + 1] !== weight) at -= 2;
    entries.splice(at, 2);
  }

  /** In millionths. Depends on the memories alone, not on the order they are kept in. */
  total(time: number): number {
    const { size } = this;
    const { strengths, limit, multiplier } = this.stacking;
    if (size > MOST_TO_SORT_IN_PLACE) {
      const all = Array.from({ length: size }, (_, place) => this.strength(2 * place, time));
      return this.shares(all).reduce((total, share) => total + share);
    }
    // An insertion sort, because Array.prototype.sort allocates.
    for (let next = 0; next < size; next++) {
      const strength = this.strength(2 * next, time);
      let place = next;
      for (; place > 0 && byStrength(strength, strengths[place - 1]!) < 0; place--) {
        strengths[place] = strengths[place - 1]!;
      }
      strengths[place] = strength;
    }
    let total = 0;
    for (let place = 0, factor = 1; place < size && place < limit; place++, factor *= multiplier) {
      total += round(strengths[place]! * factor);
    }
    return total;
  }

  /** What each of these strengths adds to `total`, in the order given. */
  shares(strengths: number[]): number[] {
    const { limit, multiplier } = this.stacking;
    const shares = strengths.map(() => 0);
    let factor = 1;
    const order = [...strengths.keys()].sort((a, b) => byStrength(strengths[a]!, strengths[b]!));
    for (const index of order.slice(0, limit)) {
      shares[index] = round(strengths[index]! * factor);
      factor *= multiplier;
    }
    return shares;
  }

  private strength(at: number, time: number): number {
    return round(this.stacking.fade.apply(this.entries[at + 1]!, time - this.entries[at]!));
  }
}
