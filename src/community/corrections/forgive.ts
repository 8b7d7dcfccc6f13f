import { checkIterable, checkName, optional, type Fields } from '../../core/checks.js';
import { withoutUndefined } from '../../core/saves.js';
import { checkFilterForChange, DEED_FILTER_KEYS, type Filter } from '../../npc/filter.js';
import { checkShare } from '../../npc/forgive-options.js';
import type { Blame } from '../../npc/mind/lesson.js';
import { forgiveMore, type Actor } from '../../npc/stored-memory.js';
import type { Deed } from '../deeds/deed.js';
import { hasLearnt, reviseBelief } from '../deeds/held-belief.js';
import { isFor, isGrantedBy, UNKNOWN_CULPRIT, withPardon, type Pardon } from '../deeds/pardons.js';
import { MAX_MEMBERS } from '../members/roster.js';
import type { Town } from '../town.js';

/** No filter can name it, so a deed that matches with this actor matches whoever is blamed. */
const ANYONE = '';

/** A community's forgiving. Returns how many memories it changed. */
export function forgive(town: Town, given: unknown, options: unknown): number {
  const { roster, ledger, game } = town;
  const filter = checkFilterForChange(town.rules, given, DEED_FILTER_KEYS);
  const terms = game.whileLocked(() => checkTerms(town, options));
  const { share } = terms;
  const now = game.now();
  if (share === 0) return 0;

  const named = filter.deeds && Array.from(filter.deeds, (id) => ledger.find(id));
  const tracked = named?.filter((deed) => deed !== undefined) ?? ledger.all();
  const blamesBySeat = recordPardons(town, planPardons(tracked, filter, terms), terms);

  // Only those who have had a tracked deed can remember it.
  const areAllTracked = named?.length === tracked.length;
  const forgivers = areAllTracked
    ? Array.from(blamesBySeat.keys(), (seat) => roster.at(seat))
    : roster.list(terms.faction).filter((member) => isGrantedBy(terms, member));
  const actors = filter.isActorAlone ? filter.actors : undefined;
  return forgivers.reduce((count, member) => {
    const [memories, blames] = [member.matchInOrder(now, filter), blamesBySeat.get(member.seat)];
    return count + member.forgive({ memories, blames, actors }, share, now);
  }, 0);
}

interface PardonPlan {
  readonly deed: Deed;
  readonly added: readonly Pardon[];
  /** Those, and the ones that it had. */
  readonly all: readonly Pardon[];
}

/** This changes nothing, since a deed may turn out to have too many pardons. */
function planPardons(deeds: readonly Deed[], filter: Filter, terms: Pardon): PardonPlan[] {
  return deeds
    .map((deed) => ({ deed, added: pardonsFor(deed, filter, terms) }))
    .filter(({ added }) => added.length > 0)
    .map((plan) => ({ ...plan, all: plan.added.reduce(withPardon, plan.deed.pardons) }));
}

/** Notes pardons on the deeds and in the beliefs. Returns what each seat's mind has to forgive. */
function recordPardons(
  { roster }: Town,
  plans: readonly PardonPlan[],
  terms: Pardon,
): Map<number, Blame[]> {
  const blamesBySeat = new Map<number, Blame[]>();
  for (const { deed, added, all } of plans) {
    deed.pardons = all;
    deed.beliefs.forEach((belief, seat) => {
      const isMeant = hasLearnt(belief) && added.some((pardon) => isFor(pardon, belief.actor));
      if (!isMeant || !isGrantedBy(terms, roster.at(seat))) return;
      const forgiven = forgiveMore(belief.forgiven, terms.share);
      deed.setBelief(seat, reviseBelief(belief, { forgiven }));
      if (!blamesBySeat.has(seat)) blamesBySeat.set(seat, []);
      blamesBySeat.get(seat)!.push({ deed: deed.id, actor: belief.actor });
    });
  }
  return blamesBySeat;
}

/** A pardon for whoever is blamed. */
function checkTerms({ roster }: Town, options: unknown): Pardon {
  const share = checkShare(options, ['share', 'faction', 'except']);
  const { faction, except = [] } = options as Fields;
  const ids = checkIterable('options.except', except, MAX_MEMBERS, (field, id) =>
    // A victim may have been removed, and may return. A misspelt one would forgive without a word.
    roster.removed.has(id as string) ? (id as string) : roster.require(field, id).id,
  );
  return withoutUndefined({
    faction: optional(checkName, 'options.faction', faction),
    except: ids.length > 0 ? Array.from(new Set(ids)).sort() : undefined,
    share,
  });
}

/**
 * What a filter pardons of one deed: whoever is blamed, or some who are believed to have done it. A culprit
 * whom nobody suspects is pardoned only where the filter names the deed, so a fine buys no immunity.
 */
function pardonsFor(deed: Deed, filter: Filter, terms: Pardon): Pardon[] {
  const matches = (actor: Actor): boolean => deed.matches(filter, actor);
  if (matches(ANYONE)) return [terms];
  const blamed = deed.suspects();
  if (filter.deeds) blamed.add(deed.event.actor);
  return Array.from(blamed)
    .filter(matches)
    .map((actor) => actor ?? UNKNOWN_CULPRIT)
    .sort()
    .map((actor) => ({ actor, ...terms }));
}
