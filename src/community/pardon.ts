import { checkInteger, checkName, optional } from '../core/checks.js';
import { withoutUndefined } from '../core/saves.js';
import { checkFirmFilter, checkShare, forgiveMore, type Debt } from '../npc/member.js';
import type { CommunityState } from './community-state.js';
import type { Deed, Pardon } from './deed.js';

/** For one deed. Pardons for the same actor from the same faction count as one. */
export const MAX_PARDONS = 256;

/** A community's forgiving. Returns how many memories it touched. */
export function pardon(
  state: CommunityState,
  given: unknown,
  options: unknown,
  now: number,
): number {
  const { roster, ledger, customs } = state;
  const filter = checkFirmFilter(given, ['deed', 'actor', 'type', 'target']);
  const id = optional(checkInteger, 'filter.deed', filter.deed);
  const actor = optional(checkName, 'filter.actor', filter.actor);
  const name = optional(checkName, 'filter.type', filter.type);
  const type = name && customs.checkType(name);
  const target = optional(checkName, 'filter.target', filter.target);
  const share = checkShare(options, ['share', 'faction']);
  const faction = optional(checkName, 'options.faction', (options as Pardon).faction);

  const named = id === undefined ? undefined : ledger.find(id);
  const deeds = (id === undefined ? ledger.all() : named ? [named] : []).filter(
    (deed) =>
      share > 0 &&
      (!type || deed.original.type === type) &&
      (!target || deed.original.details?.target === target) &&
      (!actor || isBlamed(deed, actor)),
  );
  const pardons = deeds.map((deed) =>
    withPardon(deed.pardons, withoutUndefined({ actor, faction, share })),
  );

  const isForgiver = (seat: number): boolean =>
    !faction || roster.at(seat).factions.includes(faction);
  const debts = new Map<number, Debt[]>();
  deeds.forEach((deed, at) => {
    deed.pardons = pardons[at]!;
    for (const { holding, seats } of deed.holders.groups()) {
      if (holding.credence === 0 || (actor && holding.view.actor !== actor)) continue;
      const debt = { actor: holding.view.actor, details: { deed: deed.id } };
      for (const seat of seats.filter(isForgiver)) {
        deed.forgive(seat, holding, share);
        if (!debts.has(seat)) debts.set(seat, []);
        debts.get(seat)!.push(debt);
      }
    }
  });
  const forgivers = named
    ? named.holders
        .seats()
        .filter(isForgiver)
        .map((seat) => roster.at(seat))
    : roster.list(faction);
  return forgivers.reduce(
    (count, { seat, member }) => count + member.forgive(filter, debts.get(seat) ?? [], share, now),
    0,
  );
}

/** Whether an actor did a deed, or anyone believes so. */
function isBlamed(deed: Deed, actor: string): boolean {
  if (deed.original.actor === actor) return true;
  return (
    deed.isDisputed && deed.holders.groups().some(({ holding }) => holding.view.actor === actor)
  );
}

function withPardon(pardons: readonly Pardon[], added: Pardon): Pardon[] {
  const same = pardons.find(
    ({ actor, faction }) => actor === added.actor && faction === added.faction,
  );
  if (same) {
    return pardons.map((other) =>
      other === same ? { ...same, share: forgiveMore(same.share, added.share) } : other,
    );
  }
  checkInteger('the number of pardons for one deed', pardons.length + 1, 0, MAX_PARDONS);
  return [...pardons, added];
}
