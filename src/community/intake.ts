import { withMention, type Customs, type StoredEvent } from '../npc/member.js';
import { compareProvenance, isSameVersion, type Provenance } from './belief.js';
import { toMemory, weigh } from './copies.js';
import type { Outcome } from './hearing.js';
import type { Opinion, View } from './holders.js';

/**
 * Carries out an outcome: it is the one place where a member's mind and the note of what it has had
 * change together. Returns whether the member took anything in, or gave up an old belief.
 */
export function takeIn(outcome: Outcome, customs: Customs, now: number): boolean {
  const { to, copy, kind, credit } = outcome;
  const { deed } = copy.source;
  const opinion = kind === 'seen' ? allowed(outcome) : outcome.opinion;
  const holding = deed.holders.get(to.seat);
  const had = holding?.credence ? holding : undefined;
  const isSameCulprit = had !== undefined && had.view.actor === opinion.actor;
  /** What this is a better copy of, if it is no new belief. */
  const former =
    had && isSameVersion(had.view, opinion) && had.view.appraisal === opinion.appraisal
      ? had
      : undefined;

  let best: Provenance = copy;
  if (credit) best = { credence: credit.credence, hops: credit.hops, origin: copy.origin };
  else if (former && compareProvenance(former, copy) > 0) best = former;
  const view: View = {
    actor: opinion.actor,
    exaggeration: opinion.exaggeration,
    care: opinion.care,
    appraisal: opinion.appraisal,
    pool: former?.weight ? former.view.pool : customs.poolOf(deed.original),
    forgiven: isSameCulprit ? had.view.forgiven : deed.pardonOf(opinion.actor, to.factions),
    origin: best.origin,
  };
  // A reveal of what it already believes changes only where that belief stems from.
  const isConfirmed = credit !== undefined && former !== undefined;
  const weight = isConfirmed ? former.weight : weigh(copy, opinion.appraisal);
  const kept = deed.record(to.seat, view, weight, kind === 'faint' ? 0 : best.credence, best.hops);
  if (isConfirmed) return true;

  let replaced: StoredEvent | undefined;
  const isConverted = had !== undefined && !former;
  if (isConverted) replaced = to.member.takeBack(deed.id, had.view.actor);
  if (opinion.appraisal === null || kind === 'shrugged' || kind === 'faint') return isConverted;

  const memory = withMention(
    toMemory(copy, kept, customs, now),
    isSameCulprit ? replaced : undefined,
  );
  const formerCredence = former?.credence ?? 0;
  const terms = {
    isLimited: kind === 'seen',
    formerWeight: former?.weight ?? 0,
    credence: best.credence,
    formerCredence,
  };
  if (kind !== 'felt') return to.member.learn(memory, now, terms) || isConverted;
  to.member.learnAndForget(memory, now, terms);
  return true;
}

/** A witness's opinion after its quotas. What they trim off, no later copy may add. */
function allowed({ to, copy, opinion }: Outcome): Opinion {
  if (opinion.appraisal === null || !to.member.hasLimits()) return opinion;
  const appraisal = to.member.allow(copy.source.deed.asWitnessed(copy), opinion.appraisal);
  return appraisal === opinion.appraisal ? opinion : { ...opinion, appraisal };
}
