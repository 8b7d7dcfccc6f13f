import { checkInteger, checkList } from './checks.js';
import { refuse } from './errors.js';
import { openSave, type SaveHeader } from './saves.js';

/** A seeded generator's position, as plain JSON. */
export interface SeededRandomSave extends SaveHeader<'SeededRandom'> {
  /** The four unsigned 32-bit words of xoshiro128**, never all 0. */
  readonly state: number[];
}

/** A repeatable stand-in for `Math.random`. It is not fit for secrets. */
export interface SeededRandom {
  /** The next roll: a multiple of 2^-32 in [0, 1). */
  (): number;
  /** Its position. `JSON.stringify` calls this, also when the generator is a field of an object. */
  toJSON(): SeededRandomSave;
  /** Moves to a saved position. A damaged save throws and changes nothing. */
  restore(data: unknown): void;
}

type State = [number, number, number, number];

const WORD_VALUES = 0x1_0000_0000;

/**
 * A generator that gives the same rolls for the same seed, on every engine and in every release.
 * The seed is any string or finite number; a number counts as its text, so 42 and '42' agree.
 *
 * @example
 * ```ts
 * import { createRandom } from 'grudgebook';
 *
 * const random = createRandom(42);
 * random(); // => 0.4713475371245295
 * ```
 */
export function createRandom(seed: number | string): SeededRandom {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    refuse('seed', 'a string or a finite number', seed, typeof seed === 'number');
  }
  const text = String(seed);
  return xoshiro([hash(text, 1), hash(text, 2), hash(text, 3), hash(text, 4)]);
}

/**
 * `SeededRandom.fromJSON(save)` makes a generator that carries on from a saved position.
 *
 * @example
 * ```ts
 * import { createRandom, SeededRandom } from 'grudgebook';
 *
 * const random = createRandom('run 7');
 * const resumed = SeededRandom.fromJSON(JSON.parse(JSON.stringify(random)));
 * resumed() === random(); // => true
 * ```
 */
export const SeededRandom = /* @__PURE__ */ Object.freeze({
  /** Carries on from what a generator's `toJSON` wrote. Any other data throws. */
  fromJSON: (data: unknown): SeededRandom => xoshiro(readState(data)),
});

/** xoshiro128** 1.1, by David Blackman and Sebastiano Vigna. Its period is 2^128 - 1. */
function xoshiro(start: State): SeededRandom {
  // A typed array, because engines box a full 32-bit word that a closure holds in a variable.
  const state = Uint32Array.from(start) as Uint32Array & State;
  const random = (): number => {
    const a = state[0];
    const b = state[1];
    const c = state[2] ^ a;
    const d = state[3] ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = rotate(d, 11);
    return (Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0) / WORD_VALUES;
  };
  random.toJSON = (): SeededRandomSave => ({
    kind: 'SeededRandom',
    version: 1,
    state: Array.from(state),
  });
  random.restore = (data: unknown): void => state.set(readState(data));
  return random;
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/**
 * One word of the starting state. Each hashes the whole text, so near seeds start far apart.
 * Every step is one-to-one, so the four words differ and cannot all be 0.
 */
function hash(text: string, lane: number): number {
  let word = mix(lane);
  for (let index = 0; index < text.length; index++) word = mix(word ^ text.charCodeAt(index));
  return word;
}

/** MurmurHash3's finaliser, after adding a constant so that 0 does not stay 0. */
function mix(word: number): number {
  word += 0x9e3779b9;
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

function readState(data: unknown): State {
  const save = openSave(data, 'SeededRandom', ['state']);
  const state = checkList('save.state', save.state, 4, (field, word) =>
    checkInteger(field, word, 0, WORD_VALUES - 1),
  );
  // From all zeros the generator would roll 0 for ever.
  if (state.length < 4 || state.every((word) => word === 0)) {
    refuse('save.state', '4 words that are not all 0', state, true);
  }
  return state as State;
}
