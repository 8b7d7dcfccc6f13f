import type { Mind } from './mind.js';
import type { Ring } from './ring.js';
import type { Overview } from './score.js';

/** Where an `NpcMemory` keeps its mind. No field or method of a game's subclass can collide with it. */
export const MIND: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.mind');

/**
 * The part of that mind which a crowd needs most: under rules the score's overview, and without them
 * the ring. Held here too, the processor fetches it beside the mind and not after it.
 */
export const AT_HAND: unique symbol = /* @__PURE__ */ Symbol();

/** An `NpcMemory`, as the library sees it. */
export interface Character {
  [MIND]: Mind;
  [AT_HAND]: Overview | Ring;
}

/**
 * A reactive store may run the game's code between the two writes. The old mind then still answers
 * rightly: a new overview is stale, and `shelveBare` refuses a ring that is not its own.
 */
export function giveMind(npc: Character, mind: Mind): void {
  npc[AT_HAND] = mind.score.overview ?? mind.ring;
  npc[MIND] = mind;
}
