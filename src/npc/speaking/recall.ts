import type { JsonValue } from '../../core/json.js';
import { MILLION } from '../../core/millionths.js';
import type { EventType } from '../event-type.js';
import type { Memory } from '../event.js';
import type { AnyOf, MemoryFilter } from '../filter.js';
import type { NpcMemory } from '../npc-memory.js';
import { showEvent } from '../stored-memory.js';
import { rankMemories, type Recalled } from './rank-memories.js';

/** Which memories to recall. */
export interface RecallQuery<Type extends string = EventType, Data = unknown> extends MemoryFilter<
  Type,
  Data
> {
  /** At most this many. Default: all. */
  readonly limit?: number | undefined;
  /** The time at which strength is judged. Default: now. */
  readonly at?: number | undefined;
  /** Leaves out memories whose present strength, good or bad, is under this. Default 0. */
  readonly minStrength?: number | undefined;
  /** Only for a community: whose memories. Default: every member's. */
  readonly faction?: string | undefined;
}

/** One character, or a `Community` of them. */
export type Rememberer<Type extends string = EventType, Data = JsonValue> =
  | NpcMemory<Type, Data>
  | {
      /** A member's memory. */
      get(id: string): NpcMemory<Type, Data>;
      /** The sorted ids of one faction's members, or of all. */
      getMembers(faction?: string): readonly string[];
    };

/** A memory, and how much it counts now. */
export interface RecalledMemory<Type extends string = EventType, Data = JsonValue> extends Memory<
  Type,
  Data
> {
  /**
   * Its present part in the attitude, after fade, stack, excuse and forgiveness. For a pooled record,
   * its weight as the pool would fade it alone.
   */
  readonly strength: number;
  /** Whose memory it is, when a community was asked. */
  readonly member?: string;
}

/** What `recall` lists. From a community, each has a `member` and a `deed`. */
export type RecalledFrom<Source, Type extends string, Data> = RecalledMemory<Type, Data> &
  (Source extends { getMembers: unknown }
    ? Required<Pick<RecalledMemory, 'member' | 'deed'>>
    : unknown);

/**
 * What is on a character's mind: the strongest memories first, good or bad, the latest on ties.
 *
 * A community gives each deed once for each believed culprit, as the strongest memory that a member
 * has of it. Private memories stay out.
 *
 * @example
 * ```ts
 * import { NpcMemory, recall } from 'grudgebook';
 *
 * const merchant = new NpcMemory();
 * merchant.remember('steal', -8, 'rare herb');
 * merchant.remember('gift', 3, 'honey cake');
 * recall(merchant, { limit: 1 })[0]?.context; // => 'rare herb'
 * ```
 */
export function recall<Type extends string, Data, Source = unknown>(
  source: Rememberer<Type, Data> & Source,
  query: AnyOf<NoInfer<Type>> | RecallQuery<NoInfer<Type>, NoInfer<Data>> = {},
): readonly RecalledFrom<Source, Type, Data>[] {
  const { ranked, limit } = rankMemories(source, query);
  const memories = ranked.slice(0, limit).map((item) => showRecalled<Type, Data>(item));
  return Object.freeze(memories as RecalledFrom<Source, Type, Data>[]);
}

export function showRecalled<Type extends string, Data>({
  memory,
  strength,
  member,
}: Recalled): RecalledMemory<Type, Data> {
  return Object.freeze({
    ...showEvent<Type, Data>(memory),
    strength: strength / MILLION,
    ...(member && { member }),
  });
}
