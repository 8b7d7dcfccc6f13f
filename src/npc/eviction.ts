import type { CharacterSettings } from './options.js';
import type { Policy } from './policy.js';
import type { Ring } from './ring.js';

/** Stands for an index when there is no such memory. */
export const NOBODY = -1;

// Lower ranks are evicted first. Between these lie strengths, in millionths and under 2^37.
const RUN_OUT = -2;
const MERE_RECORD = -1;
const SPARED = 0x40_0000_0000;
const IMPORTANT = 2 * SPARED;

/** What eviction reads of a mind. It changes none of it. */
export interface Crowding {
  readonly ring: Ring;
  readonly policy: Policy;
  readonly settings: CharacterSettings;
  readonly maxMemories: number;
  readonly maxMemoriesPerActor: number | undefined;
  /** False only if no memory is from before the clock went back. */
  readonly hasRebased: boolean;
}

/** The index of the memory that has to go now that a newcomer is in the ring, or NOBODY. */
export function chooseEviction(mind: Crowding, newcomer: number, now: number): number {
  const { ring, policy } = mind;
  const type = ring.typeAt(newcomer);
  const actor = ring.actorAt(newcomer);

  // A slot freed in a stack is also one of the same actor's, and that is one of the ring's.
  const stackLimit = policy.stackLimitOf(type);
  const stack = ring.count > stackLimit && policy.stackOf(ring, newcomer);
  if (stack) {
    const rivals = ring
      .indexesOf(actor)
      .filter((index) => ring.typeAt(index) === type && policy.stackOf(ring, index) === stack);
    if (rivals.length > stackLimit)
      return lowest(ring, rivals, (index) => stackRank(mind, index, now));
  }

  const rankOf = (index: number): number => rank(mind, index, now, index === newcomer);
  const actorLimit = limitOf(mind, actor);
  if (ring.count > actorLimit) {
    const own = ring.indexesOf(actor);
    if (own.length > actorLimit) return lowest(ring, own, rankOf);
  }
  if (ring.count <= mind.maxMemories) return NOBODY;
  const isRanked = mind.settings.evictsWeakest || policy.guidesEviction || mind.hasRebased;
  return isRanked ? lowest(ring, ring.indexesOf(), rankOf) : newcomer === 0 ? 1 : 0;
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
  const { ring, policy } = mind;
  if (policy.hasRunOut(ring, index, time)) return RUN_OUT;
  if (policy.isImportant(ring, index, time))
    return IMPORTANT + Math.abs(policy.strengthAt(ring, index, time));
  if (!mind.settings.evictsWeakest) return isNewcomer ? SPARED : 0;
  const details = ring.detailsAt(index);
  if (details?.pool && !details.deed) return MERE_RECORD;
  return Math.abs(policy.strengthAt(ring, index, time));
}

export function stackRank({ ring, policy }: Crowding, index: number, time: number): number {
  if (policy.hasRunOut(ring, index, time)) return RUN_OUT;
  return Math.abs(policy.strengthAt(ring, index, time));
}

/** Below 0 if memory `a` is older. One from before the clock went back is older than any since. */
export function compareAge(ring: Ring, a: number, b: number): number {
  const first = ring.detailsAt(a)?.rebased;
  const second = ring.detailsAt(b)?.rebased;
  return (
    (first ?? ring.timestampAt(a)) - (second ?? ring.timestampAt(b)) ||
    Number(first === undefined) - Number(second === undefined) ||
    a - b
  );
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
