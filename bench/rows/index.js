import { rows as attitude } from './attitude.js';
import { rows as bytes } from './bytes.js';
import { rows as combat } from './combat.js';
import { rows as fades } from './fades.js';
import { rows as games } from './games.js';
import { rows as towns } from './towns.js';

/**
 * A row names its work, and its peers with the ratios that it must reach and aims for.
 * A timed row's `prepare(contender)` returns `run(firstStep, count)`, which returns an answer.
 * A row about memory has `weigh(contender)` instead.
 */
export const ROWS = [...games, ...attitude, ...fades, ...combat, ...bytes, ...towns];
