import type { Ring } from './ring.js';
import { MAX_KEPT_ANSWERS, type Contents, type Score } from './score.js';

/** The score without rules: exact sums of weights, whatever the time. */
export class PlainScore implements Score {
  private readonly baseline: number;
  /** Each actor that was asked about, and then the sum toward it. Made by the first such read. */
  private answers: (string | number)[] | undefined = undefined;

  constructor(baseline: number) {
    this.baseline = baseline;
    Object.preventExtensions(this);
  }

  count(ring: Ring, index: number, sign: 1 | -1): void {
    const place = this.answers?.indexOf(ring.actorAt(index)!) ?? -1;
    if (place >= 0) (this.answers![place + 1] as number) += sign * ring.countedAt(index);
  }

  total(contents: Contents, actor: string | undefined): number {
    if (actor === undefined) return contents.sum;
    const answers = (this.answers ??= []);
    for (let place = 0; place < answers.length; place += 2) {
      if (answers[place] === actor) return answers[place + 1] as number;
    }
    const { ring } = contents;
    const place = Math.min(answers.length, 2 * (MAX_KEPT_ANSWERS - 1));
    answers[place] = actor;
    return (answers[place + 1] = ring
      .indexesOf(actor)
      .reduce((sum, index) => sum + ring.countedAt(index), this.baseline));
  }
}
