import { clamp, MAX_TOTAL, MILLION } from '../core/millionths.js';
import type { Ring } from './ring.js';
import { MAX_KEPT_ANSWERS, type Contents, type Score } from './score.js';

/** The score without rules: exact sums of weights, whatever the time. */
export class PlainScore implements Score {
  attitude = 0;
  private sum = 0;
  private readonly baseline: number;
  /** The actors that were asked about, and the sum toward each. Made by the first such read. */
  private actors: string[] | undefined = undefined;
  private sums: number[] | undefined = undefined;

  constructor(baseline: number) {
    this.shift((this.baseline = baseline));
    Object.preventExtensions(this);
  }

  shift(weight: number): void {
    this.sum += weight;
    this.attitude = clamp(this.sum / MILLION, -MAX_TOTAL, MAX_TOTAL);
  }

  count(ring: Ring, index: number, sign: 1 | -1): void {
    const weight = sign * ring.countedAt(index);
    this.shift(weight);
    if (this.actors === undefined) return;
    const place = this.actors.indexOf(ring.actorAt(index)!);
    if (place >= 0) this.sums![place]! += weight;
  }

  total(contents: Contents, actor: string | undefined): number {
    if (actor === undefined) return this.sum;
    const { actors } = this;
    if (actors !== undefined) {
      for (let place = 0; place < actors.length; place++) {
        if (actors[place] === actor) return this.sums![place]!;
      }
    }
    return this.addUp(contents.ring, actor);
  }

  private addUp(ring: Ring, actor: string): number {
    let sum = this.baseline;
    for (let index = 0; index < ring.count; index++) {
      if (ring.actorAt(index) === actor) sum += ring.countedAt(index);
    }
    const actors = (this.actors ??= []);
    const place = Math.min(actors.length, MAX_KEPT_ANSWERS - 1);
    actors[place] = actor;
    return ((this.sums ??= [])[place] = sum);
  }
}
