import { checkInteger, checkName, checkObject, checkSavedList } from '../../core/checks.js';
import type { Fields } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { openSave, unlessEmpty, withoutUndefined } from '../../core/saves.js';
import { CHARACTER_KEYS } from '../../npc/saves/character-save.js';
import { checkConditions, saveConditions } from '../../npc/saves/conditions.js';
import { Ledger, MAX_DEEDS, MAX_RETRACTED } from '../deeds/ledger.js';
import { byMemberId } from '../members/member.js';
import { checkFactions, MAX_MEMBERS, MAX_REMOVED } from '../members/roster.js';
import { Town, type TownOptions } from '../town.js';
import { loadDeed, saveDeed, type LoadedDeed } from './deed-save.js';
import { communityFromVersion1 } from './from-version-1.js';
import { communityFromVersion2 } from './from-version-2.js';
import { loadMember, saveMember } from './member-save.js';
import type { CommunitySave } from './save-types.js';

const KEYS = [
  'hasRules',
  'time',
  'maxDeeds',
  'nextDeed',
  'reviewedDeed',
  'deeds',
  'retracted',
  'members',
  'removed',
];

/** Everything is sorted, so the save does not depend on the order in which the town was built. */
export function saveCommunity(town: Town): CommunitySave {
  const { roster, ledger } = town;
  const members = roster.list().sort(byMemberId);
  const seatCount = members.reduce((most, { seat }) => Math.max(most, seat + 1), 0);
  const places = new Array<number>(seatCount).fill(0);
  members.forEach(({ seat }, place) => (places[seat] = place));
  return {
    kind: 'Community',
    version: 3,
    ...saveConditions(town.options),
    maxDeeds: ledger.maxDeeds ?? 0,
    nextDeed: ledger.nextId,
    reviewedDeed: ledger.reviewed,
    deeds: ledger.all().map((deed) => saveDeed(town, deed, places)),
    retracted: ledger.retracted.map((deed) => saveDeed(town, deed, places)),
    members: members.map((member) => saveMember(town, member, places)),
    removed: Array.from(roster.removed, ([id, factions]) =>
      withoutUndefined({ id, factions: unlessEmpty(factions.slice()) }),
    ),
  };
}

/** Builds a new town with new members, so a save that proves damaged halfway has touched nothing. */
export function loadCommunity(data: unknown, options: TownOptions): Town {
  const save = openSave(data, 'Community', KEYS, [
    (old) => communityFromVersion1(old, options.rules),
    (old) => communityFromVersion2(old, options.rules),
  ]);
  const now = checkConditions(save, options);
  const maxDeeds = checkInteger('save.maxDeeds', save.maxDeeds, 0, MAX_DEEDS) || undefined;
  const nextDeed = checkInteger('save.nextDeed', save.nextDeed, 1);
  const ledger = new Ledger(options.maxDeeds ?? maxDeeds, nextDeed);
  ledger.reviewed = checkInteger('save.reviewedDeed', save.reviewedDeed, 0, nextDeed - 1);
  const town = new Town(options, ledger);
  const members = seatMembers(town, save);

  const deeds = new Map<number, LoadedDeed>();
  let lastId = 0;
  checkSavedList('save.deeds', save.deeds, maxDeeds ?? MAX_DEEDS, (field, item) => {
    const loaded = loadDeed(field, item, town, lastId);
    deeds.set((lastId = loaded.deed.id), loaded);
    ledger.add(loaded.deed);
  });
  ledger.retracted = checkSavedList(
    'save.retracted',
    save.retracted,
    MAX_RETRACTED,
    (field, item) => {
      const { deed } = loadDeed(field, item, town, 0);
      if (deeds.has(deed.id)) refuse(field + '.id', 'that of no tracked deed', deed.id, true);
      return deed;
    },
  );
  members.forEach((saved, seat) => {
    const member = town.roster.at(seat);
    loadMember(`save.members[${seat}]`, saved, town, member, deeds, now);
    member.join();
  });
  town.release(ledger.removeExcess());
  town.noteNewsForAll();
  return town;
}

/** Fills the roster with members who have no memories yet, each seated at its place. Returns their saves. */
function seatMembers(town: Town, save: Fields): Fields[] {
  const { roster, game } = town;
  checkSavedList('save.removed', save.removed, MAX_REMOVED, (field, item) => {
    const { id, factions } = checkObject(field, item, ['id', 'factions']);
    roster.removed.set(checkName(field + '.id', id), checkFactions(field + '.factions', factions));
  });
  const keys = ['id', 'factions', 'ties', 'copies', ...CHARACTER_KEYS];
  let previous = '';
  return checkSavedList('save.members', save.members, MAX_MEMBERS, (field, item) => {
    const saved = checkObject(field, item, keys);
    const id = checkName(field + '.id', saved.id);
    if (id <= previous) refuse(field + '.id', 'sorted after the one before', id, true);
    previous = id;
    const factions = checkFactions(field + '.factions', saved.factions);
    roster.add(town.createMember(id, factions, game.createNpc(id)));
    return saved;
  });
}
