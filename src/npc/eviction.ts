import type { CharacterSettings } from './options.js';
import type { Policy } from './policy.js';
import type { Ring } from './ring.js';

/** Stands for an index when there is no such memory. */
export const NOBODY = -1;

/** What eviction reads of a mind. It changes none of it. */
export interface Crowding {
  readonly ring: Ring;
  readonly policy: Policy;
  readonly settings: CharacterSettings;
  readonly maxMemories: number;
  readonly maxMemoriesPerActor: number | undefined;
  readonly rebasedCount: number;
}

/** The index of the memory that has to go now that a newcomer is in the ring, or NOBODY. */
export function chooseEviction(mind: Crowding, newcomer: number, now: number): number {
  const { ring, policy } = mind;
  // A slot freed in a stack is also one of the same actor's, and that is one of the ring's.
  const inStack = policy.stackLimits?.choose(ring, newcomer, now);
  if (inStack !== undefined) return inStack;

  const actor = ring.actorAt(newcomer);
  const rankOf = (index: number): number => rank(mind, index, now, index === newcomer);
  const actorLimit = limitOf(mind, actor);
  if (ring.count > actorLimit) {
    const own = ring.indexesOf(actor);
    if (own.length > actorLimit) return lowest(ring, own, rankOf);
  }
  if (ring.count <= mind.maxMemories) return NOBODY;
  const isRanked = mind.settings.evictsWeakest || policy.guidesEviction || mind.rebasedCount;
  return isRanked ? lowest(ring, ring.indexesOf(), rankOf) : newcomer ? 0 : 1;
}

/** The indexes, rising, of the memories that have to go after a capacity was lowered. */
export function chooseExcess(mind: Crowding, time: number): number[] {
  const { ring } = mind;
  const ranks = ring.indexesOf().map((index) => rank(mind, index, time, false));
  const kept = new Set<number>();
  const keptOfActor = new Map<string | undefined, number>();
  for (const index of ring
    .indexesOf()
    .sort((a, b) => ranks[b]! - ranks[a]! || compareAge(ring, b, a))) {
    const actor = ring.actorAt(index);
    const count = (keptOfActor.get(actor) ?? 0) + 1;
    keptOfActor.set(actor, count);
    if (kept.size < mind.maxMemories && count <= limitOf(mind, actor)) kept.add(index);
  }
  return ring.indexesOf().filter((index) => !kept.has(index));
}

export function limitOf(mind: Crowding, actor: string | undefined): number {
  return (actor && mind.maxMemoriesPerActor) || Infinity;
}

/** The lowest rank goes first. */
export function rank(mind: Crowding, index: number, time: number, isNewcomer: boolean): number {
  return mind.policy.rankOf(mind.ring, index, time, mind.settings.evictsWeakest, isNewcomer);
}

/** The time that eviction goes by. */
export function dateOf(ring: Ring, index: number): number {
  return ring.detailsAt(index)?.rebased ?? ring.timestampAt(index);
}

/** Below 0 if memory `a` is older. On a tie, one from before the clock went back is. */
export function compareAge(ring: Ring, a: number, b: number): number {
  const isFresh = (index: number): number => Number(ring.detailsAt(index)?.rebased === undefined);
  return dateOf(ring, a) - dateOf(ring, b) || isFresh(a) - isFresh(b) || a - b;
}

/** The oldest memory of the lowest rank. */
export function lowest(
  ring: Ring,
  indexes: readonly number[],
  rankOf: (index: number) => number,
): number {
  let lowest = NOBODY;
  let lowestRank = Infinity;
  for (const index of indexes) {
    const rank = rankOf(index);
    if (rank < lowestRank || (rank === lowestRank && compareAge(ring, index, lowest) < 0)) {
      lowest = index;
      lowestRank = rank;
    }
  }
  return lowest;
}
