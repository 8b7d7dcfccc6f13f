import type { JsonValue } from '../core/json.js';
import { MILLION } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import type { EventType } from './event-type.js';
import { toMemoryEvent, type MemoryEvent } from './event.js';
import { mindOf, type NpcMemory } from './npc-memory.js';
import { actorOf, timeOf, type AttitudeQuery } from './queries.js';
import type { Share } from './score.js';

/** One line of a tooltip. `value` is what it adds to the attitude, and is never 0. */
export type AttitudeReason<Type extends string = EventType, Data = JsonValue> = {
  /** Attitude points, good above 0, after fading and stacking. */
  readonly value: number;
} & (
  | {
      /** The character's starting attitude, or what the rules' `min` or `max` cut off. */
      readonly kind: 'baseline' | 'clamp';
    }
  | {
      /** One memory, at its present strength. */
      readonly kind: 'memory';
      /** The event, with its weight unfaded. */
      readonly memory: MemoryEvent<Type, Data>;
    }
  | {
      /** A running total: a pool, or a feeling. */
      readonly kind: 'pool';
      /** The name of the pool or feeling. */
      readonly pool: string;
      /** Whose total it is. Left out for events with no actor. */
      readonly actor?: string | undefined;
    }
);

/** Which attitude to explain, or which feeling. */
export interface ExplanationQuery<Feeling extends string = string> extends AttitudeQuery {
  /** Explains this feeling instead of the attitude. Its reasons are of kind `'pool'`. */
  readonly feeling?: Feeling | undefined;
}

/** An attitude, itemised. */
export interface AttitudeExplanation<Type extends string = EventType, Data = JsonValue> {
  /** What `getAttitude`, or `getFeeling`, gives. */
  readonly attitude: number;
  /** The baseline, then memories and pools from the strongest down, then the clamp. */
  readonly reasons: readonly AttitudeReason<Type, Data>[];
}

/**
 * Why a character feels as it does. In whole millionths, the reasons add up to the attitude.
 *
 * @example
 * ```ts
 * import { explainAttitude, NpcMemory } from 'grudgebook';
 *
 * const merchant = new NpcMemory({ baseline: 1 });
 * merchant.remember('steal', -8);
 * explainAttitude(merchant).reasons.map((reason) => reason.value); // => [1, -8]
 * ```
 */
export function explainAttitude<Type extends string, Data, Feeling extends string = string>(
  npc: NpcMemory<Type, Data, Feeling>,
  query: string | ExplanationQuery<NoInfer<Feeling>> = {},
): AttitudeExplanation<Type, Data> {
  const mind = mindOf(npc);
  const actor = actorOf(query, ['actor', 'at', 'feeling']);
  const asked = typeof query === 'string' ? undefined : query.feeling;
  const feeling = asked === undefined ? asked : mind.policy.checkFeeling('query.feeling', asked);
  const time = timeOf(mind, query);
  const total = mind.score.total(mind, actor, time, feeling);
  const attitude = mind.regard(actor, time, feeling);

  // Values are in millionths until the last step.
  const { ring, score } = mind;
  const shares: Share[] =
    score.shares?.(mind, actor, time, feeling) ??
    ring.indexesOf(actor).map((index) => ({ value: ring.countedAt(index), index }));
  const causes = shares
    .map((share, place) => ({ share, place }))
    .sort((a, b) => Math.abs(b.share.value) - Math.abs(a.share.value) || a.place - b.place)
    .map(({ share }): AttitudeReason<Type, Data> => {
      if ('pool' in share) return { kind: 'pool', ...withoutUndefined(share) };
      const memory = toMemoryEvent<Type, Data>(mind.ring.eventAt(share.index));
      return { kind: 'memory', value: share.value, memory };
    });
  const reasons: AttitudeReason<Type, Data>[] = [
    { kind: 'baseline', value: feeling ? 0 : (mind.settings.baseline ?? mind.policy.baseline) },
    ...causes,
    { kind: 'clamp', value: attitude - total },
  ];
  return Object.freeze({
    attitude: attitude / MILLION,
    reasons: Object.freeze(
      reasons
        .filter((reason) => reason.value !== 0)
        .map((reason) => Object.freeze({ ...reason, value: reason.value / MILLION })),
    ),
  });
}
