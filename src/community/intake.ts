import { withMention, type Customs } from '../npc/member.js';
import { compareProvenance, isSameVersion } from './belief.js';
import { toMemory, weigh } from './copies.js';
import type { Outcome } from './hearing.js';
import type { Holding, Opinion } from './holders.js';

/**
 * Carries out an outcome: it is the one place where a member's mind and the note of what it has had
 * change together. Returns whether the member took anything in, or gave up an old belief.
 */
export function takeIn(given: Outcome, customs: Customs, now: number): boolean {
  const outcome =
    given.kind === 'seen' && customs.rules ? { ...given, opinion: allowed(given) } : given;
  const { to, copy, opinion, kind, credit } = outcome;
  const { deed } = copy.source;
  const had = deed.holders.get(to.seat);
  if (!had?.credence) return adopt(outcome, undefined, customs, now);
  const isSameBelief = isSameVersion(had.view, opinion) && had.view.appraisal === opinion.appraisal;
  if (isSameBelief && credit) {
    // A reveal of what it already believes changes only where that belief stems from.
    deed.record(to.seat, { ...had.view, origin: copy.origin }, had.weight, had.credence, had.hops);
    return true;
  }
  // Evidence counts in full for one whose totals have been reset since.
  const startsAfresh =
    copy.hops === 0 && kind === 'learnt' && !to.member.stillFeels(deed.id, opinion.actor);
  return isSameBelief && !startsAfresh
    ? strengthen(outcome, had, customs, now)
    : adopt(outcome, had, customs, now);
}

/** A better copy of what the member believes adds only the difference. */
function strengthen(
  { to, copy, kind }: Outcome,
  had: Holding,
  customs: Customs,
  now: number,
): boolean {
  const { deed } = copy.source;
  const { credence, hops, origin } = compareProvenance(had, copy) > 0 ? had : copy;
  // It stays in the pool that it went into, unless the town was loaded without any rules.
  const pool = had.weight && customs.rules ? had.view.pool : customs.poolOf(deed.original);
  const view = deed.record(
    to.seat,
    { ...had.view, pool, origin },
    weigh(copy, had.view.appraisal),
    credence,
    hops,
  );
  if (view.appraisal === null || kind !== 'learnt') return false;
  const terms = {
    isLimited: false,
    formerWeight: had.weight,
    credence,
    formerCredence: had.credence,
  };
  return to.member.learn(toMemory(copy, view, customs, now), now, terms);
}

/** A first belief, or one that takes the place of `old`. */
function adopt(
  { to, copy, opinion, kind, credit }: Outcome,
  old: Holding | undefined,
  customs: Customs,
  now: number,
): boolean {
  const { member, seat, factions } = to;
  const { deed } = copy.source;
  const { actor, exaggeration, care, appraisal } = opinion;
  const { credence, hops } = credit ?? copy;
  const isSameCulprit = old !== undefined && old.view.actor === actor;
  const forgiven = isSameCulprit ? old.view.forgiven : deed.pardonOf(actor, factions);
  const pool = customs.poolOf(deed.original);
  const view = deed.record(
    seat,
    { actor, exaggeration, care, appraisal, pool, forgiven, origin: copy.origin },
    weigh(copy, appraisal),
    kind === 'faint' ? 0 : credence,
    hops,
  );

  const wasInPool = kind === 'felt' && member.stillFeels(deed.id, old!.view.actor, true);
  const replaced = old && member.takeBack(deed.id, old.view.actor);
  if (appraisal === null || kind === 'shrugged' || kind === 'faint') return old !== undefined;

  const memory = withMention(
    toMemory(copy, view, customs, now),
    isSameCulprit ? replaced : undefined,
  );
  const terms = { isLimited: kind === 'seen', formerWeight: 0, credence, formerCredence: 0 };
  if (kind !== 'felt') return member.learn(memory, now, terms) || old !== undefined;
  // A grudge that was forgotten outright stays so, and only the feelings move.
  member.learnAndForget(wasInPool ? memory : { ...memory, weight: 0 }, now, terms);
  return true;
}

/** A witness's opinion after its quotas. What they trim off, no later copy may add. */
function allowed({ to, copy, opinion }: Outcome): Opinion {
  if (opinion.appraisal === null) return opinion;
  const appraisal = to.member.allow(copy.source.deed.asWitnessed(copy), opinion.appraisal);
  return appraisal === opinion.appraisal ? opinion : { ...opinion, appraisal };
}
