// What a copy of a deed is worth to a listener. Weights are in millionths.
import { round, towardZero } from '../core/millionths.js';
import type { Customs, Feelings, Hearsay, StoredEvent } from '../npc/member.js';
import { compareBeliefs, isSameVersion, roundCredence } from './belief.js';
import type { Provenance, Version } from './belief.js';
import type { Deed } from './deed.js';
import type { Holding, Opinion, View } from './holders.js';

/** Where copies come from: one teller's memory of a deed, or one act of the game's. */
export interface Source {
  readonly deed: Deed;
  readonly rule: Hearsay;
  /** Undefined at first hand. */
  readonly toldBy: string | undefined;
  /** The last memory that was made from it. The next listener shares it, if it would be equal. */
  last: { readonly view: View; readonly memory: StoredEvent } | undefined;
}

/** A version of a deed on its way to one member. */
export interface Copy<From extends Source = Source> extends Version, Provenance {
  readonly source: From;
}

export function weigh({ source, credence, hops }: Copy, appraisal: number | null): number {
  return towardZero(round((appraisal ?? 0) * credence), source.rule.lossPerHop * hops);
}

/** The size by which a copy travels on although it weighs 0 to this listener. 0 if it does not. */
export function carryOf(copy: Copy, { appraisal, care, exaggeration }: Opinion): number {
  const { deed, rule } = copy.source;
  if (appraisal === null || copy.credence === 0) return 0;
  const passesOn = appraisal === 0 && (rule.passOn || care === 0 || exaggeration === 0);
  let carry = passesOn ? Math.abs(weigh(copy, deed.original.weight)) : 0;
  deed.original.feelings?.forEach((amount) => {
    carry = Math.max(carry, 1, round(Math.abs(amount) * copy.credence));
  });
  return carry;
}

/** Whether there is enough of a copy to make a memory. */
export function isAudible(copy: Copy, opinion: Opinion): boolean {
  return weigh(copy, opinion.appraisal) !== 0 || carryOf(copy, opinion) > 0;
}

/** Whether a listener would take a copy. With no `opinion` of it yet, whether it might. */
export function isNews(
  copy: Copy,
  had: Holding | undefined,
  opinion: Opinion | undefined,
): boolean {
  if (copy.credence === 0) return false;
  if (!had || had.credence === 0) return !opinion || isAudible(copy, opinion);
  if (isSameVersion(copy, had.view)) {
    const lead = Math.abs(weigh(copy, had.view.appraisal)) - Math.abs(had.weight);
    if (lead !== 0) return lead > 0;
    return (
      roundCredence(copy.credence) > roundCredence(had.credence) && carryOf(copy, had.view) > 0
    );
  }
  const { actor, exaggeration } = had.view;
  if (compareBeliefs(copy, { actor, exaggeration, ...had }) <= 0) return false;
  if (!opinion || isAudible(copy, opinion)) return true;
  // A version that the listener shrugs off still replaces the old one. One that is too faint does not.
  return !opinion.appraisal && (had.weight !== 0 || copy.source.deed.original.weight !== 0);
}

/** Above 0 if `a` is the better of two copies of one version. */
export function compareCopies(a: Copy, b: Copy, appraisal: number | null): number {
  const size = Math.abs(weigh(a, appraisal));
  const countsCredence = size === 0 || a.source.deed.original.feelings !== undefined;
  return (
    size - Math.abs(weigh(b, appraisal)) ||
    (countsCredence ? roundCredence(a.credence) - roundCredence(b.credence) : 0) ||
    b.hops - a.hops ||
    a.origin - b.origin
  );
}

/** The memory that a member with this view makes of a copy. */
export function toMemory(copy: Copy, view: View, customs: Customs, now: number): StoredEvent {
  const { source, hops, credence } = copy;
  const { deed, last, toldBy } = source;
  if (last?.view === view && last.memory.details!.credence === credence) return last.memory;
  const weight = weigh(copy, view.appraisal);
  const details = {
    pool: view.pool,
    hops,
    toldBy,
    credence,
    exaggeration: view.exaggeration === 1 ? undefined : view.exaggeration,
    forgiven: weight < 0 && view.forgiven > 0 ? view.forgiven : undefined,
    carry: (weight === 0 && carryOf(copy, view)) || undefined,
    rebased: deed.witnessedAt > now ? now : undefined,
  };
  const feelings = deed.original.feelings && scale(deed.original.feelings, view, customs);
  source.last = { view, memory: deed.copy(view.actor, weight, details, feelings) };
  return source.last.memory;
}

function scale(feelings: Feelings, { exaggeration, care }: Opinion, customs: Customs): Feelings {
  if (exaggeration === 1 && care === 1) return feelings;
  const scaled = new Map<string, number>();
  feelings.forEach((amount, name) => {
    scaled.set(name, amount * exaggeration * (customs.social.isImpartial(name) ? 1 : care));
  });
  return scaled;
}
