import type { MemoryEvent, Telling } from 'grudgebook';
import { poolForEvicted } from '../rules/rule-of.js';
import type { Playthrough } from './playthrough.js';

/** A memory that was pushed out to make room for another. */
export interface Loss {
  readonly villager: string;
  readonly memory: MemoryEvent<string>;
  readonly day: number;
  /** The pool that took its strength, if the rules have one for that. */
  readonly keptIn: string | undefined;
}

/** A deed that has reached a villager. */
export type Arrival = Omit<Telling, 'from'>;

/**
 * Notes what some villagers remember, and returns a function that lists what they have lost since.
 * Call that before time passes: whatever is gone then did not fade, so it was pushed out.
 */
export function lookForLosses(
  { village, day, setting }: Playthrough,
  villagers: readonly string[],
): (arrivals: readonly Arrival[]) => Loss[] {
  const before = villagers.map((villager) => village.get(villager).memories);
  return (arrivals) =>
    villagers.flatMap((villager, place) => {
      const arrived = arrivals.filter(({ to }) => to === villager).map(({ deed }) => deed);
      if (arrived.length === 0) return [];
      // An old version of a deed that has just arrived was replaced, not pushed out.
      const kept = new Set([...village.get(villager).memories.map(keyOf), ...arrived]);
      return before[place]!.filter((memory) => matters(memory) && !kept.has(keyOf(memory))).map(
        (memory) => ({ villager, memory, day, keptIn: poolForEvicted(setting.rules, memory.type) }),
      );
    });
}

/** What went into a pool outlasts its memory. */
function matters({ weight, pool }: MemoryEvent<string>): boolean {
  return weight !== 0 && pool === undefined;
}

/** A game's private memories have no deed, and stand in for each other if they are this alike. */
function keyOf({ deed, type, actor, timestamp }: MemoryEvent<string>): string | number {
  return deed ?? JSON.stringify([type, actor, timestamp]);
}
