import { createRandom, MovePredictor } from 'grudgebook';
import type { Session } from './recorded-play.js';

/** Both sides choose uniformly at random: nothing to learn, and the most situations to store. */
export function randomSession(moveCount: number, length: number, seed: number): Session {
  const random = createRandom(seed);
  const moves = Array.from({ length: moveCount }, (_, index) => `move ${index}`);
  const pick = () => moves[Math.floor(random() * moveCount)]!;
  return { moves, rounds: Array.from({ length }, () => [pick(), pick()]) };
}

export interface Timing {
  /** Milliseconds for a predict and an observe. */
  readonly mean: number;
  readonly slowest: number;
  /** Milliseconds for `fromJSON` on a full history. */
  readonly load: number;
}

const FULL_HISTORY = 2000;
const PASSES = 5;

/**
 * Fills a default history, then times as many rounds again, which drop its older half twice.
 * Each figure is the median of five passes, and includes any garbage collection.
 */
export function timePredictor(moveCount: number): Timing {
  const passes = Array.from({ length: PASSES }, (_, seed): Timing => {
    const { moves, rounds } = randomSession(moveCount, 2 * FULL_HISTORY, seed);
    const predictor = new MovePredictor({ moves });
    for (const [move, theirs] of rounds.slice(0, FULL_HISTORY)) predictor.observe(move, theirs);
    let total = 0;
    let slowest = 0;
    for (const [move, theirs] of rounds.slice(FULL_HISTORY)) {
      const start = performance.now();
      predictor.predict();
      predictor.observe(move, theirs);
      const took = performance.now() - start;
      total += took;
      slowest = Math.max(slowest, took);
    }
    const save = predictor.toJSON();
    const start = performance.now();
    MovePredictor.fromJSON(save);
    return { mean: total / FULL_HISTORY, slowest, load: performance.now() - start };
  });
  const median = (key: keyof Timing) =>
    passes.map((pass) => pass[key]).sort((a, b) => a - b)[PASSES >> 1]!;
  return { mean: median('mean'), slowest: median('slowest'), load: median('load') };
}
