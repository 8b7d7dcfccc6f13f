import { checkInteger, checkNumber, checkObject, optional } from '../core/checks.js';
import { MILLION } from '../core/millionths.js';
import type { EventType } from './event-type.js';
import { toMemoryEvent, type MemoryEvent } from './event.js';
import type { Mind } from './mind.js';
import { mindOf, type NpcMemory } from './npc-memory.js';
import { FILTER_KEYS, select, timeOf, withType, type MemoryFilter } from './queries.js';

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
}

/** A memory by its index, and its present strength in millionths. */
export interface Recalled {
  readonly index: number;
  readonly strength: number;
}

/** Checks a query. Returns its limit, and all that it selects: strongest first, newest on ties. */
export function rankMemories(
  mind: Mind,
  query: unknown,
): { ranked: Recalled[]; limit: number | undefined } {
  const keys = [...FILTER_KEYS, 'limit', 'at', 'minStrength'];
  const { limit, at, minStrength = 0, ...filter } = checkObject('query', withType(query), keys);
  const least = checkNumber('query.minStrength', minStrength, 0);
  const time = timeOf(mind, { at });
  return {
    limit: optional(checkInteger, 'query.limit', limit),
    ranked: select(mind, filter, time)
      .map((index) => ({
        index,
        strength: mind.policy.strengthAt?.(mind.ring, index, time) ?? mind.ring.countedAt(index),
      }))
      .filter(({ strength }) => Math.abs(strength) / MILLION >= least)
      .sort((a, b) => Math.abs(b.strength) - Math.abs(a.strength) || b.index - a.index),
  };
}

/**
 * What is on a character's mind: the strongest memories first, good or bad, the newest on ties.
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
export function recall<Type extends string, Data>(
  npc: NpcMemory<Type, Data>,
  query: NoInfer<Type> | RecallQuery<NoInfer<Type>, NoInfer<Data>> = {},
): readonly MemoryEvent<Type, Data>[] {
  const mind = mindOf(npc);
  const { ranked, limit } = rankMemories(mind, query);
  return Object.freeze(
    ranked.slice(0, limit).map(({ index }) => toMemoryEvent<Type, Data>(mind.ring.eventAt(index))),
  );
}
