import { createRandom } from 'grudgebook';
import { Duelist, GUARD_AGAINST, type Difficulty, type Strike } from './duelist.js';

/** The share of the strikes that a fresh duelist stops. */
export function spar(difficulty: Difficulty, strikes: readonly Strike[]): number {
  const duelist = new Duelist(difficulty);
  const random = createRandom('spar');
  const stopped = strikes.filter(
    (strike) => duelist.face(strike, random) === GUARD_AGAINST[strike],
  );
  return stopped.length / strikes.length;
}

export function repeat(combo: readonly Strike[], times: number): Strike[] {
  return Array.from({ length: times }, () => combo).flat();
}
