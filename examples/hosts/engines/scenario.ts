import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { World } from './world.js';

export const SEED = 'the same bits';
/** Days in each half of the game. */
export const HALF = 100;

/** JSON keeps every bit of a finite number but the sign of 0. */
const exactly = (_: string, value: unknown) => (Object.is(value, -0) ? '-0' : value);

/** Folds each day's events, answers and saves into the digest. */
function play(world: World, days: number, digest: string) {
  for (let day = 0; day < days; day++) {
    const text = JSON.stringify([digest, world.playDay(), world.survey(), world], exactly);
    // The engines' shells have no TextEncoder, and every name in the world fits a byte a letter.
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    digest = bytesToHex(sha256(bytes));
  }
  return digest;
}

/** The digest of a game that is never loaded. */
export function playWhole(seed: string): string {
  return play(new World(seed), 2 * HALF, '');
}

/** A save made halfway. */
export function playFirstHalf(seed: string): string {
  const world = new World(seed);
  return JSON.stringify({ digest: play(world, HALF, ''), world });
}

/** The digest of a game finished from such a save. */
export function playSecondHalf(save: string): string {
  const saved = JSON.parse(save);
  const world = new World('replaced by the save');
  world.restore(saved.world);
  return play(world, HALF, saved.digest);
}
