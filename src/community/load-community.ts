import {
  checkArray,
  checkInteger,
  checkList,
  checkName,
  checkNumber,
  checkObject,
  optional,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { openSave } from '../core/saves.js';
import { CHARACTER_KEYS, checkWeight, loadEvent, MAX_DEEDS, MAX_MEMORIES } from '../npc/member.js';
import type { StoredEvent } from '../npc/member.js';
import { CommunityState } from './community-state.js';
import { Deed } from './deed.js';
import type { Host } from './host.js';
import { Ledger } from './ledger.js';
import { checkFactions, MAX_MEMBERS } from './roster.js';

/** The id of the member at a place in the save. */
type IdAt = (field: string, place: unknown) => string;

/** Builds a new state with new members, so a save that proves damaged halfway has touched nothing. */
export function loadCommunity(data: unknown, host: Host): CommunityState {
  const save = openSave(data, 'Community', ['maxDeeds', 'nextDeed', 'deeds', 'members']);
  const maxDeeds = checkInteger('save.maxDeeds', save.maxDeeds, 1, MAX_DEEDS);
  const nextDeed = checkInteger('save.nextDeed', save.nextDeed, 1);
  const state = new CommunityState(host.customs, new Ledger(host.maxDeeds ?? maxDeeds, nextDeed));

  const ids: string[] = [];
  const memberKeys = ['id', 'factions', 'ties', ...CHARACTER_KEYS];
  const members = checkList('save.members', save.members, MAX_MEMBERS, (field, item) => {
    const member = checkObject(field, item, memberKeys);
    const id = checkName(field + '.id', member.id);
    if (id <= (ids.at(-1) ?? '')) refuse(field + '.id', 'sorted after the one before', id, true);
    ids.push(id);
    return member;
  });
  const idAt: IdAt = (field, place) => ids[checkInteger(field, place, 0, ids.length - 1)]!;

  const deeds = new Map<number, Deed>();
  const tracked = new Set<Deed>();
  let lastId = 0;
  checkList('save.deeds', save.deeds, MAX_DEEDS + MAX_MEMORIES * ids.length, (field, item) => {
    const { id, had, views = [] } = checkObject(field, item);
    lastId = checkInteger(field + '.id', id, lastId + 1, nextDeed - 1);
    const deed = new Deed(lastId, loadEvent(field, item, ['id', 'had', 'views']));
    deeds.set(lastId, deed);
    if (had !== undefined) tracked.add(loadHad(field, deed, had, views, idAt));
  });
  checkInteger('the number of tracked save.deeds', tracked.size, 0, maxDeeds);

  members.forEach((member, place) => {
    const field = `save.members[${place}]`;
    const id = ids[place]!;
    const known = new Set<Deed>();
    const loaded = host.createMember(id);
    loaded.load(field, member, (itemField, item) => {
      if (!Array.isArray(item)) return loadEvent(itemField, item);
      const deed = deeds.get(item[0] as number);
      const copy = deed && loadCopy(itemField, item, deed, idAt);
      // Any of these would let the deed count twice.
      if (!copy || known.has(deed) || (tracked.has(deed) && deed.had.get(id) !== copy.weight)) {
        refuse(
          itemField + '[0]',
          'a deed that this member has had once, at this weight',
          item[0],
          true,
        );
      }
      known.add(deed);
      return copy;
    });
    const { factions = [], ties = [] } = member;
    state.roster.add(loaded, checkFactions(field + '.factions', factions));
    const tiesField = field + '.ties';
    const list = checkArray(tiesField, ties, 2 * ids.length);
    for (let at = 0; at < list.length; at += 2) {
      const to = idAt('a place in ' + tiesField, list[at]);
      if (to === id) refuse(tiesField, 'to other members', to, true);
      state.ties.connect(id, to, checkNumber('a trust in ' + tiesField, list[at + 1], 0, 1));
    }
  });
  for (const deed of tracked) state.track(deed);
  state.noteAllAsNews();
  return state;
}

function loadHad(field: string, deed: Deed, had: unknown, views: unknown, idAt: IdAt): Deed {
  checkList(field + '.had', had, MAX_MEMBERS, (rowField, item) => {
    const row = checkArray(rowField, item, MAX_MEMBERS + 1);
    const weight = checkWeight(rowField + '[0]', row[0]);
    const placeField = 'a place in ' + rowField;
    for (let at = 1, place = 0; at < row.length; at++) {
      place += checkInteger(placeField, row[at]);
      deed.had.set(idAt(placeField, place), weight);
    }
  });
  checkList(field + '.views', views, deed.had.size, (viewField, item) => {
    const [place, appraisal, pool] = checkArray(viewField, item, 3);
    const id = idAt(viewField + '[0]', place);
    const weight = deed.had.get(id) ?? refuse(viewField + '[0]', 'a place in had', place, true);
    deed.record(id, weight, {
      appraisal: checkWeight(viewField + '[1]', appraisal),
      pool: optional(checkName, viewField + '[2]', pool),
    });
  });
  return deed;
}

function loadCopy(field: string, item: unknown, deed: Deed, idAt: IdAt): StoredEvent {
  const row = checkArray(field, item, 6);
  const [, weight, hops = 0, teller = null, credence = 1, pool = deed.original.details?.pool] = row;
  const checkTeller = typeof teller === 'number' ? idAt : checkName;
  return deed.copy(
    checkWeight(field + '[1]', weight),
    optional(checkName, field + '[5]', pool ?? undefined),
    checkInteger(field + '[2]', hops),
    hops === 0 ? undefined : checkTeller(field + '[3]', teller),
    checkNumber(field + '[4]', credence, hops === 0 ? 1 : 0, 1),
  );
}
