import { World } from './world.js';

export const SEED = 'the same bits';
/** Days in each half of the game. */
export const HALF = 100;

/** JSON keeps every bit of a finite number but the sign of 0. */
const exactly = (_: string, value: unknown) => (Object.is(value, -0) ? '-0' : value);

/** 32-bit FNV-1a. Hash libraries need BigInt or TextEncoder, which the old engines lack. */
function hash(text: string) {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  }
  return (state >>> 0).toString(16);
}

/** A hash for each day, so a mismatch shows where it began. Every tenth covers the saves too. */
const playHalf = (world: World) =>
  Array.from({ length: HALF }, (_, day) =>
    hash(JSON.stringify([world.playDay(), world.survey(), day % 10 === 0 && world], exactly)),
  );

/** The digest of a game that is never loaded, and the save that it made halfway. */
export function playWhole() {
  const world = new World(SEED);
  const firstHalf = playHalf(world);
  const save = JSON.stringify(world);
  return { firstHalf, save, secondHalf: playHalf(world) };
}

/** The digest of the second half, played from such a save. */
export function playFrom(save: string) {
  const world = new World('replaced by the save');
  world.restore(JSON.parse(save));
  return playHalf(world);
}
