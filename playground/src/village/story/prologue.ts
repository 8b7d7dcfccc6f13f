import { Community, explainAttitude, NpcRules } from 'grudgebook';
import { castOf, MAX_VILLAGERS, settle, type Cast } from '../cast/cast.js';
import { MAX_STEPS } from './story.js';

/** Past this, adding a day to a time may leave it as it was. */
export const MAX_TIME = 1e15;

/** What had happened in a game, whose save the story goes on from. */
export interface Prologue {
  /** As the game wrote it. Only the library reads its layout. */
  readonly save: unknown;
  /** A save does not say what time it is, so this is the time of its newest event, rounded up. */
  readonly day: number;
  readonly members: readonly string[];
  /** The ids of the deeds that someone remembers, and of the newest others, in order. */
  readonly deeds: readonly number[];
  readonly nextDeed: number;
}

/** Under these any type is known, no memory runs out or is evicted, and all capacities are alike. */
const OPEN_RULES = {
  rules: NpcRules.from({}),
  clock: () => 0,
  maxDeeds: 100_000,
  member: () => ({ maxMemories: 10_000, maxMemoriesPerActor: 10_000, maxActors: 100_000 }),
};

/**
 * Reads a `Community` save. It has no prologue if nothing has happened in it yet. Throws an error
 * that is fit to show.
 */
export function openCommunity(save: unknown): { cast: Cast; prologue?: Prologue } {
  const village = Community.fromJSON<string>(save, OPEN_RULES);
  if (village.size > MAX_VILLAGERS) {
    throw new RangeError(`The map holds ${MAX_VILLAGERS} villagers, and this has ${village.size}.`);
  }
  const cast = castOf(village);
  const newborn = settle(new Community<string>(OPEN_RULES), cast);
  if (JSON.stringify(village) === JSON.stringify(newborn)) return { cast };

  const members = village.getMembers();
  const memories = members.flatMap((name) => village.get(name).memories);
  // This copy is thrown away, so a deed can be done in it to learn the next id.
  const probe = Community.fromJSON<string>(save, OPEN_RULES);
  const nextDeed = probe.witness({ type: 'probe' }, []);
  const newest = Array.from(
    { length: Math.min(nextDeed - 1, MAX_STEPS) },
    (_, back) => nextDeed - 1 - back,
  );
  const deeds = [...new Set([...newest, ...memories.flatMap(({ deed }) => deed ?? [])])]
    .filter((id) => village.getDeed(id))
    .sort((a, b) => a - b);

  const events = [...memories, ...deeds.map((id) => village.getDeed(id)!)];
  const times = events.map(({ timestamp }) => timestamp);
  const day = Math.ceil(times.reduce((a, b) => Math.max(a, b), times[0] ?? 0));
  if (Math.abs(day) > MAX_TIME) {
    throw new RangeError('The times in the save are too large to count days from.');
  }
  return { cast, prologue: { save, day, members, deeds, nextDeed } };
}

/** Everyone that a member has a memory of, or lasting regard for. */
export function actorsKnownIn(village: Community<string>): string[] {
  return village.getMembers().flatMap((name) => {
    const npc = village.get(name);
    const pools = explainAttitude(npc).reasons.filter((reason) => reason.kind === 'pool');
    return [...npc.memories, ...pools].flatMap(({ actor }) => actor ?? []);
  });
}
