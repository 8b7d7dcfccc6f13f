import { checkArray, checkInteger, checkName, checkNumber, checkObject } from '../core/checks.js';
import { checkSavedList, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { community1To2 } from '../core/migrations.js';
import { openSave } from '../core/saves.js';
import { CHARACTER_KEYS, loadMemory, MAX_DEEDS, MAX_MEMORIES } from '../npc/member.js';
import type { StoredEvent } from '../npc/member.js';
import { CommunityState } from './community-state.js';
import type { Deed } from './deed.js';
import type { Host } from './host.js';
import { loadCopy, loadDeed } from './load-deed.js';
import { checkFactions, MAX_MEMBERS } from './roster.js';

/** One of the save's deeds. */
interface Listed {
  readonly deed: Deed;
  readonly isTracked: boolean;
  /** False for a version-1 deed, which noted only weights. */
  readonly knowsHops: boolean;
  /** Three numbers for each memory of it: the member's seat, the place among its memories, and the copy's number. */
  readonly remembered: number[];
}

/** Builds a new state with new members, so a save that proves damaged halfway has touched nothing. */
export function loadCommunity(data: unknown, host: Host): CommunityState {
  const save = openSave(
    data,
    'Community',
    ['maxDeeds', 'nextDeed', 'deeds', 'members'],
    [community1To2],
  );
  const maxDeeds = checkInteger('save.maxDeeds', save.maxDeeds, 1, MAX_DEEDS);
  const nextDeed = checkInteger('save.nextDeed', save.nextDeed, 1);
  const state = new CommunityState(host.customs, host.maxDeeds ?? maxDeeds, nextDeed);
  const members = seatMembers(state, host, save.members);
  // In a pass of their own, which keeps them in the processor's cache.
  members.forEach(({ ties }, seat) => loadTies(state, `save.members[${seat}].ties`, ties, seat));
  const deeds = loadDeeds(state, save.deeds, members, maxDeeds);

  const copies: StoredEvent[] = [];
  /** For each copy, its deed's `remembered`. */
  const lists: number[][] = [];
  members.forEach((saved, seat) => {
    const field = `save.members[${seat}]`;
    const { member } = state.roster.at(seat);
    let place = -1;
    member.load(field, saved, (at, item) => {
      place++;
      if (Array.isArray(item)) {
        const { deed, remembered } =
          deeds.get(item[0] as number) ?? refuse(at + '[0]', 'one of save.deeds', item[0], true);
        copies.push(loadCopy(at, item, deed, state.roster));
        lists.push(remembered);
      } else if (typeof item !== 'number') {
        const memory = loadMemory(at, item, state.customs);
        return memory.details?.deed
          ? refuse(at, 'an array, since it is a deed', item, false)
          : memory;
      }
      const number =
        typeof item === 'number' ? checkInteger(at, item, 0, copies.length - 1) : copies.length - 1;
      lists[number]!.push(seat, place, number);
      return copies[number]!;
    });
    if (member.hasMemories()) state.news.note(seat, 0);
  });
  // Deed by deed, which keeps each one's holders in the processor's cache.
  deeds.forEach((listed) => matchHoldings(listed, copies));
  if (state.ledger.isOverfull()) state.trimLedger(host.customs.readTime());
  return state;
}

/** Adds each member with no memories yet, so that its seat is its place. Returns their saves. */
function seatMembers(state: CommunityState, host: Host, list: unknown): Fields[] {
  const keys = ['id', 'factions', 'ties', ...CHARACTER_KEYS];
  let previous = '';
  return checkSavedList('save.members', list, MAX_MEMBERS, (field, item) => {
    const saved = checkObject(field, item, keys);
    const id = checkName(field + '.id', saved.id);
    if (id <= previous) refuse(field + '.id', 'sorted after the one before', id, true);
    state.add(
      (previous = id),
      host.createMember(id),
      checkFactions(field + '.factions', saved.factions),
    );
    return saved;
  });
}

function loadDeeds(
  state: CommunityState,
  list: unknown,
  members: readonly Fields[],
  maxDeeds: number,
): Map<number, Listed> {
  const { roster, ledger, customs } = state;
  const lastId = ledger.nextId - 1;
  const deeds = new Map<number, Listed>();
  let rememberedIds: Set<unknown> | undefined;
  let id = 0;
  let trackedCount = 0;
  checkSavedList('save.deeds', list, MAX_DEEDS + MAX_MEMORIES * members.length, (field, item) => {
    const saved = checkObject(field, item);
    id = checkInteger(field + '.id', saved.id, id + 1, lastId);
    const deed = loadDeed(field, id, saved, roster, customs);
    // An untracked deed is saved only if someone remembers it. So where nobody does, a store has
    // dropped an empty `had`.
    const isTracked =
      saved.had !== undefined || !(rememberedIds ??= rememberedDeeds(members)).has(id);
    if (isTracked) {
      checkInteger('the number of tracked save.deeds', ++trackedCount, 0, maxDeeds);
      ledger.add(deed);
    }
    deeds.set(id, { deed, isTracked, knowsHops: saved.rowsByHops !== undefined, remembered: [] });
  });
  return deeds;
}

function rememberedDeeds(members: readonly Fields[]): Set<unknown> {
  const ids = new Set<unknown>();
  for (const { memories } of members) {
    if (!Array.isArray(memories) || memories.length > MAX_MEMORIES) continue;
    for (const memory of memories as unknown[]) if (Array.isArray(memory)) ids.add(memory[0]);
  }
  return ids;
}

/** Refuses a memory that would let its deed count twice. */
function matchHoldings(
  { deed, isTracked, knowsHops, remembered }: Listed,
  copies: readonly StoredEvent[],
): void {
  for (let at = 0; at < remembered.length; at += 3) {
    const seat = remembered[at]!;
    const { actor, weight, details } = copies[remembered[at + 2]!]!;
    const { exaggeration = 1, credence, hops } = details!;
    const had = deed.holders.get(seat);
    const isHad =
      had !== undefined &&
      had.view.actor === actor &&
      had.view.exaggeration === exaggeration &&
      // A better copy that had faded to nothing is noted, but not remembered.
      (knowsHops
        ? had.credence > 0 && Math.abs(had.weight) >= Math.abs(weight)
        : had.weight === weight);
    if ((at > 0 && remembered[at - 3] === seat) || (isTracked && !isHad)) {
      const field = `save.members[${seat}].memories[${remembered[at + 1]}][0]`;
      refuse(field, 'a deed that this member has had once, at this weight', deed.id, true);
    }
    if (had && !knowsHops) {
      const view = { ...had.view, appraisal: had.view.appraisal ?? 0 };
      deed.record(seat, view, had.weight, credence! || had.credence || 1, hops!);
    }
  }
}

function loadTies(
  { roster, ties }: CommunityState,
  field: string,
  saved: unknown = [],
  from: number,
): void {
  const list = checkArray(field, saved, 2 * roster.size);
  const [placeField, trustField] = ['a place in ' + field, 'a trust in ' + field];
  for (let at = 0; at < list.length; at += 2) {
    const to = checkInteger(placeField, list[at], 0, roster.size - 1);
    if (to === from) refuse(field, 'to other members', roster.at(to).id, true);
    ties.connect(from, to, checkNumber(trustField, list[at + 1], 0, 1));
  }
}
