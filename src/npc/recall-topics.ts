import type { JsonValue } from '../core/json.js';
import { MILLION } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import type { EventType } from './event-type.js';
import { toMemoryEvent, type MemoryEvent } from './event.js';
import { compareAge } from './eviction.js';
import { mindOf, type NpcMemory } from './npc-memory.js';
import type { MemoryFilter } from './queries.js';
import { rankMemories, type RecallQuery } from './recall.js';

/** The memories of one type by one actor: "you stole from me three times". */
export interface Topic<Type extends string = EventType, Data = JsonValue> {
  /** What happened. */
  readonly type: Type;
  /** Absent for memories with no actor, such as those of an unknown culprit. */
  readonly actor?: string;
  /** How many memories there are. */
  readonly count: number;
  /** The sum of their present strengths, before any stack. Below 0 for a grudge. */
  readonly strength: number;
  /** The one with the most strength, good or bad, and the newest on a tie. */
  readonly strongest: MemoryEvent<Type, Data>;
  /** The one that happened last. */
  readonly latest: MemoryEvent<Type, Data>;
  /**
   * Selects every memory of this type and actor, for `markMentioned`, `countMemories` or `forgive`.
   * Unlike `{ type, actor }`, it keeps an unknown culprit apart from the named ones. It is not
   * enumerable, so a copy of the topic is plain JSON.
   */
  readonly filter: MemoryFilter<Type, Data>;
}

/** A topic in the making. Memories are indexes, and the strength is in millionths. */
interface Group {
  count: number;
  strength: number;
  readonly strongest: number;
  latest: number;
}

/**
 * Groups what `recall` would list by type and actor: the strongest group first, good or bad, and
 * the one with the latest memory on a tie. `limit` counts groups; the rest of the query, memories.
 *
 * @example
 * ```ts
 * import { NpcMemory, recallTopics } from 'grudgebook';
 *
 * const merchant = new NpcMemory();
 * merchant.remember({ type: 'steal', weight: -8, actor: 'player' });
 * merchant.remember({ type: 'steal', weight: -2, actor: 'player' });
 * recallTopics(merchant).map(({ type, count, strength }) => [type, count, strength]); // => [['steal', 2, -10]]
 * ```
 */
export function recallTopics<Type extends string, Data>(
  npc: NpcMemory<Type, Data>,
  query: NoInfer<Type> | RecallQuery<NoInfer<Type>, NoInfer<Data>> = {},
): readonly Topic<Type, Data>[] {
  const mind = mindOf(npc);
  const { ring } = mind;
  const { ranked, limit } = rankMemories(mind, query);
  const groups = new Map<string, Group>();
  for (const { index, strength } of ranked) {
    const name = JSON.stringify([ring.typeAt(index), ring.actorAt(index)]);
    const group = groups.get(name) ?? { count: 0, strength: 0, strongest: index, latest: index };
    groups.set(name, group);
    group.count++;
    group.strength += strength;
    if (compareAge(ring, index, group.latest) > 0) group.latest = index;
  }
  const show = (index: number): MemoryEvent<Type, Data> => toMemoryEvent(ring.eventAt(index));
  return Object.freeze(
    Array.from(groups.values())
      // eslint-disable-next-line old-engines/sort-breaks-ties -- compareAge ends on the index
      .sort(
        (a, b) =>
          Math.abs(b.strength) - Math.abs(a.strength) || compareAge(ring, b.latest, a.latest),
      )
      .slice(0, limit)
      .map(({ count, strength, ...indexes }) => {
        const strongest = show(indexes.strongest);
        const { type, actor } = strongest;
        const latest = show(indexes.latest);
        const topic = { type, actor, count, strength: strength / MILLION, strongest, latest };
        const value = Object.freeze(actor ? { type, actor } : { type, where: hasNoActor });
        const whole = Object.defineProperty(withoutUndefined(topic), 'filter', { value });
        return Object.freeze(whole) as Topic<Type, Data>;
      }),
  );
}

function hasNoActor({ actor }: MemoryEvent): boolean {
  return actor === undefined;
}
