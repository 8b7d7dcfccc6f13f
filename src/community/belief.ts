import { checkName, checkNumber, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { MILLION, toMillionths } from '../core/millionths.js';
import { MAX_EXAGGERATION } from '../npc/member.js';

export const BELIEF_KEYS = ['actor', 'exaggeration'];

/** A checked `Belief`, with nothing left out. */
export interface Version {
  /** Undefined for an unknown culprit. */
  readonly actor: string | undefined;
  readonly exaggeration: number;
}

/** How a version reached someone, which decides between it and another. */
export interface Provenance {
  /** The product of trust x retention over the hops: 1 at first hand. */
  readonly credence: number;
  readonly hops: number;
  /** Which of the deed's `inform`s and `reveal`s it stems from, counted from 1. 0 for none. */
  readonly origin: number;
}

/** Reads a belief's fields. Those left out are as in `fallback`. */
export function checkVersion(
  field: string,
  fields: Fields,
  fallback: Version,
  maxGiven = MAX_EXAGGERATION,
): Version {
  const { actor, exaggeration = fallback.exaggeration } = fields;
  if (actor === undefined && 'actor' in fields) {
    refuse(field + '.actor', 'a name, null for an unknown culprit, or left out', actor, false);
  }
  return {
    actor:
      actor === undefined
        ? fallback.actor
        : actor === null
          ? undefined
          : checkName(field + '.actor', actor),
    exaggeration: Math.min(
      MAX_EXAGGERATION,
      checkNumber(field + '.exaggeration', exaggeration, 0, maxGiven),
    ),
  };
}

export function isSameVersion(a: Version, b: Version): boolean {
  return a.actor === b.actor && a.exaggeration === b.exaggeration;
}

/** In whole millionths, so that the order of multiplying breaks no tie. Only 0 gives 0. */
export function roundCredence(credence: number): number {
  return credence > 0 ? Math.max(1, toMillionths(credence)) / MILLION : 0;
}

/** Above 0 if `a` is the more credible. */
export function compareProvenance(a: Provenance, b: Provenance): number {
  return (
    roundCredence(a.credence) - roundCredence(b.credence) || b.hops - a.hops || a.origin - b.origin
  );
}

/**
 * Above 0 if `a` wins. A belief is only ever replaced by one that wins over it, and there are only
 * so many provenances, which is why gossip comes to rest.
 */
export function compareBeliefs(a: Version & Provenance, b: Version & Provenance): number {
  return Number(a.actor !== undefined) - Number(b.actor !== undefined) || compareProvenance(a, b);
}
