import { withName } from '../../npc/stored-memory.js';
import type { Deed } from '../deeds/deed.js';
import { hasLearnt, reviseBelief, type HeldBelief } from '../deeds/held-belief.js';
import { renamePardon, withPardon, type Pardon } from '../deeds/pardons.js';
import { catchUpOnPardons } from '../judging/catch-up-on-pardons.js';
import { updateExcuse } from '../judging/excuses.js';
import { reclaimDeeds, removeBeliefsLeft } from '../travellers.js';
import type { Town } from '../town.js';
import { unlearn } from './retract.js';

/** Whatever named `alias`, which is no member, now names `actor`. Nothing is appraised again. */
export function mergeActor(town: Town, alias: string, actor: string, now: number): void {
  const { ledger, roster } = town;
  const deeds = ledger.all();
  const self = roster.find(actor);
  // A pardon for either name now covers those who blamed the other.
  const crosses = (deed: Deed, pardoned: string, blamed: string): boolean =>
    deed.pardons.some((pardon) => pardon.actor === pardoned) &&
    deed.beliefs.some((belief) => belief.actor === blamed);
  const repardoned = deeds.filter(
    (deed) => crosses(deed, alias, actor) || crosses(deed, actor, alias),
  );
  for (const deed of deeds) {
    const own = self && deed.beliefs.get(self.seat);
    if (own && [deed.event.actor, own.actor].includes(alias)) unlearn(town, self, deed, now);
    // A target that was never a member stood for a faction of its own name.
    if (deed.event.details.target === alias && !roster.removed.has(alias)) {
      deed.targetFactions = roster.factionsOfTarget(actor);
    }
    rename(deed, alias, actor);
  }
  for (const deed of ledger.retracted) rename(deed, alias, actor);
  for (const member of roster.list()) member.mergeActor(alias, actor, now);
  // The alias may be the id under which a member left.
  const left = self && removeBeliefsLeft(ledger, actor);
  if (left?.size) reclaimDeeds(town, self!, left, now);
  for (const deed of repardoned) {
    deed.beliefs.forEach((belief, seat) => {
      if (belief.actor === actor && hasLearnt(belief)) catchUpOnPardons(roster.at(seat), deed, now);
    });
  }
  // In order of id, so a cause comes before its answers.
  for (const deed of deeds.filter(({ provokedBy }) => provokedBy !== undefined)) {
    deed.beliefs.forEach((_, seat) => updateExcuse(town, roster.at(seat), deed, now));
  }
  // Two stories that differed may now be one, and the other way round.
  town.noteNewsForAll();
}

function rename(deed: Deed, alias: string, actor: string): void {
  const { beliefs, departed } = deed;
  const renamed = (belief: HeldBelief): HeldBelief => {
    if (belief.actor === alias) belief = reviseBelief(belief, { actor });
    return belief.firstTeller === alias ? reviseBelief(belief, { firstTeller: actor }) : belief;
  };
  deed.event = withName(deed.event, alias, actor);
  beliefs.forEach((belief, seat) => {
    const revised = renamed(belief);
    if (revised !== belief) deed.setBelief(seat, revised);
  });
  if (departed?.has(alias) && !departed.has(actor)) departed.set(actor, departed.get(alias)!);
  departed?.forEach((belief, id) => {
    if (id !== alias && deed.mayReach(id, renamed(belief))) departed.set(id, renamed(belief));
    else departed.delete(id);
  });
  deed.pardons = deed.pardons
    .map((pardon) => renamePardon(pardon, alias, actor))
    .reduce<readonly Pardon[]>(withPardon, []);
}
