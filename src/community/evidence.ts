// What the game itself shows or tells members of a deed. These decide, and change nothing.
import { USUAL_HEARSAY } from '../npc/member.js';
import type { Version } from './belief.js';
import { checkWitnesses, type Report } from './check-evidence.js';
import type { Copy, Source } from './copies.js';
import type { Deed } from './deed.js';
import { Hearing, type Outcome } from './hearing.js';
import type { Host } from './host.js';
import { byId, type Resident } from './resident.js';
import type { Roster } from './roster.js';

/** What each witness makes of a new deed, by id. */
export function planWitnessing(
  host: Host,
  roster: Roster,
  deed: Deed,
  witnesses: unknown,
): Outcome[] {
  const source = createSource(host, deed, undefined);
  const truth = deed.asWitnessed();
  return checkWitnesses(witnesses, roster, deed.usualView).map(({ to, version }) => {
    const seen = version.actor === truth.actor ? truth : deed.asWitnessed(version);
    const opinion = new Hearing(host, deed, to).appraise(
      version,
      to.member.allow(seen, 0) === null,
    );
    return { to, opinion, copy: createCopy(source, version, 1, 0, 0), kind: 'seen' };
  });
}

export function planInforming(
  host: Host,
  deed: Deed,
  members: readonly Resident[],
  report: Report,
): Outcome[] {
  const source = createSource(host, deed, report.from);
  const copy = createCopy(source, report, report.trust, report.from ? 1 : 0, deed.revisions + 1);
  const inform = (to: Resident): Outcome | undefined => {
    const hearing = new Hearing(host, deed, to);
    if (report.from) return hearing.mayTake(copy) ? hearing.hear(copy) : undefined;
    // Whatever made it ignore the deed, such as a cooldown, may be over.
    const known = hearing.knownOpinion(report);
    const opinion = known?.appraisal ? known : hearing.appraise(report);
    return { to, copy, opinion, kind: 'learnt' };
  };
  return members
    .filter(({ id }) => deed.mayReach(id, report))
    .map(inform)
    .filter((outcome) => outcome !== undefined);
}

/** It reaches those who remember the deed, and those in whose totals it still has a part. */
export function planRevealing(
  host: Host,
  roster: Roster,
  deed: Deed,
  version: Report,
  now: number,
): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const to of deed.holders
    .seats()
    .map((seat) => roster.at(seat))
    .sort(byId)) {
    const hearing = new Hearing(host, deed, to);
    const credit = hearing.had!;
    const details = to.member.recall(deed.id, now)?.details;
    const isTouched = details || to.member.stillFeels(deed.id, credit.view.actor);
    if (!isTouched || !deed.mayReach(to.id, version)) continue;
    const { credence, hops } = details ?? credit;
    const source = createSource(host, deed, details?.toldBy && (version.from ?? details.toldBy));
    const copy = createCopy(source, version, credence!, hops!, deed.revisions + 1);
    outcomes.push({
      to,
      copy,
      opinion: hearing.opinionOf(version),
      kind: details ? 'learnt' : 'felt',
      credit,
    });
  }
  return outcomes;
}

function createSource(host: Host, deed: Deed, toldBy: string | undefined): Source {
  const rule = host.customs.social.hearsayOf(deed.original.type) ?? USUAL_HEARSAY;
  return { deed, rule, toldBy, last: undefined };
}

function createCopy(
  source: Source,
  { actor, exaggeration }: Version,
  credence: number,
  hops: number,
  origin: number,
): Copy {
  return { source, actor, exaggeration, credence, hops, origin };
}
