// What has to go when there is too much of it. These choose, and change nothing.
import { lowestRanked } from '../../npc/mind/eviction.js';
import { byId } from '../../npc/mind/sorted-by-id.js';
import type { StoredMemory } from '../../npc/stored-memory.js';
import type { GameRulebook } from '../game-rulebook.js';
import { isLastingRecord, memoriesOn, type Page } from './page.js';
import { byActor, type Pages } from './pages.js';
import { isSameStack, valuesOfMemories } from './reading.js';

/** How many records of a type are kept, and how many memories past a stack's limit. */
const SPARE = 20;
/** The same for deeds of unknown culprits, which may be many people's and must not crowd each other out. */
const SPARE_UNKNOWN = 1000;

/** Those of a memory's own kind that are too many: the oldest records, or the weakest in a stack. */
export function chooseOverTypeLimit(
  rules: GameRulebook,
  pages: Pages,
  memory: StoredMemory,
  now: number,
): StoredMemory[] {
  const { type, actor, details } = memory;
  const spare = actor === undefined && details.deed ? SPARE_UNKNOWN : SPARE;
  const { memories } = pages.find(actor)!;
  if (details.pool) {
    if (!isLastingRecord(rules, memory)) return pages.passingRecordsOf(type).slice(0, -SPARE);
    return memories
      .filter((other) => other.type === type && isLastingRecord(rules, other))
      .slice(0, -spare);
  }
  const entry = rules.findType(type);
  const room = (entry?.stacking?.limit ?? Infinity) + spare;
  if (memories.length <= room) return [];
  const stack = memories.filter((other) => isSameStack(entry!, memory, other));
  if (stack.length <= room) return [];
  const sizeOf = (other: StoredMemory): number => Math.abs(rules.strengthOf(other, now));
  return lowestRanked(stack, stack.length - room, sizeOf, byId);
}

/** For a game that set a capacity: what counts for nothing, and then the oldest or the weakest. */
export function chooseOverCapacity(
  rules: GameRulebook,
  pages: readonly Page[],
  count: number,
  evictsWeakest: boolean,
  now: number,
): StoredMemory[] {
  const values = valuesOfMemories(rules, pages, now);
  const rankOf = (memory: StoredMemory): number => {
    if (!values.get(memory.id)) return 0;
    return evictsWeakest ? Math.abs(rules.strengthOf(memory, now)) : 1;
  };
  return lowestRanked(memoriesOn(pages), count, rankOf, byId);
}

/**
 * The pages whose accounts are closed past `maxActors`: the smallest totals among the less recently
 * active half. Newcomers are never in that half, so they cannot displace each other.
 */
export function chooseAccountsToClose(pages: Pages, count: number, now: number): Page[] {
  const byActivity = (a: Page, b: Page): number => a.activeAt - b.activeAt || byActor(a, b);
  const open = pages.inAnyOrder().filter((page) => page.hasAccount());
  const half = open.length >> 1;
  // Only a load under a much lower limit closes half at once, and then all compete.
  // eslint-disable-next-line old-engines/sort-breaks-ties -- ends on the actor
  const rivals = count > 1 && count >= half ? open : open.sort(byActivity).slice(0, half);
  const sizeOf = ({ totals }: Page): number =>
    totals.reduce((size, total) => size + Math.abs(total.read(now)), 0);
  return lowestRanked(rivals, count, sizeOf, byActivity);
}
