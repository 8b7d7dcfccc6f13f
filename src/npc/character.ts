import type { Mind } from './mind.js';
import type { Ring } from './ring.js';

/** Where an `NpcMemory` keeps its mind. No field or method of a game's subclass can collide with it. */
export const MIND: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.mind');

/** That mind's ring, one pointer nearer. A write in a crowd waits for the two at once, not in turn. */
export const RING: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.ring');

/** An `NpcMemory`, as the library sees it. */
export interface Character {
  [MIND]: Mind;
  [RING]: Ring;
}

export function giveMind(npc: Character, mind: Mind): void {
  npc[MIND] = mind;
  npc[RING] = mind.ring;
}
