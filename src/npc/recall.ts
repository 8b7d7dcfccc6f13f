import { checkInteger, checkObject, optional } from '../core/checks.js';
import type { EventType } from './event-type.js';
import { toMemoryEvent, type MemoryEvent } from './event.js';
import { mindOf, type NpcMemory } from './npc-memory.js';
import { FILTER_KEYS, select, timeOf, withType, type MemoryFilter } from './queries.js';

/** Which memories to recall. */
export interface RecallQuery<Type extends string = EventType> extends MemoryFilter<Type> {
  /** At most this many. Default: all. */
  readonly limit?: number | undefined;
  /** The time at which strength is judged. Default: now. */
  readonly at?: number | undefined;
}

/** What is on a character's mind: the strongest memories first, good or bad, the newest on ties. */
export function recall<Type extends string, Data>(
  npc: NpcMemory<Type, Data>,
  given: NoInfer<Type> | RecallQuery<NoInfer<Type>> = {},
): readonly MemoryEvent<Type, Data>[] {
  const mind = mindOf(npc);
  const query = withType(given) as RecallQuery;
  const { limit, at, ...filter } = checkObject('query', query, [...FILTER_KEYS, 'limit', 'at']);
  const time = timeOf(mind, { at });
  return Object.freeze(
    select(mind, filter, time)
      .map((index) => ({
        index,
        strength: Math.abs(mind.policy.strengthAt(mind.ring, index, time)),
      }))
      .sort((a, b) => b.strength - a.strength || b.index - a.index)
      .slice(0, optional(checkInteger, 'query.limit', limit))
      .map(({ index }) => toMemoryEvent<Type, Data>(mind.ring.eventAt(index))),
  );
}
