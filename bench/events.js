import { createRandom } from './library.js';

export const TYPES = ['steal', 'help', 'talk', 'gift'];
export const ACTORS = ['hero', 'rival', 'bard', 'monk', 'rogue'];

/** A power of two, so that `step & LAST` wraps around a table. */
const TABLE_SIZE = 65_536;
export const LAST = TABLE_SIZE - 1;

const random = createRandom('bench');
const table = (Kind, make) => Kind.from({ length: TABLE_SIZE }, make);

/** Odd eighths: fractions, as games use, that every contender can sum exactly. */
export const WEIGHTS = table(Float64Array, () => (2 * Math.floor(random() * 80) - 79) / 8);

/** Indexes into a crowd, in no order. */
export const scatter = (crowd) => table(Int32Array, () => Math.floor(random() * crowd));
