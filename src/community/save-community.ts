import { MILLION } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import { flatten, toMemoryEvent, type MemorySave, type StoredEvent } from '../npc/member.js';
import type { CommunityState } from './community-state.js';
import { Deed } from './deed.js';
import { saveHolders, unlessEmpty } from './holders-save.js';
import { byId } from './resident.js';
import type { CommunitySave, DeedCopySave, DeedSave, MemberSave } from './save-types.js';

/** A deed in the save, and the last copy of it that was written out for each teller. */
interface Listed {
  readonly deed: Deed;
  readonly copies: Map<
    string | undefined,
    { readonly memory: StoredEvent; readonly number: number }
  >;
}

/** Everything is sorted, so the save does not depend on the order in which the town was built. */
export function saveCommunity(state: CommunityState): CommunitySave {
  const { roster, ties, ledger } = state;
  const residents = roster.list().sort(byId);
  const places = new Array<number>(
    residents.reduce((most, { seat }) => Math.max(most, seat + 1), 0),
  );
  residents.forEach(({ seat }, place) => (places[seat] = place));
  const listed = new Map<number, Listed>(
    ledger.all().map((deed) => [deed.id, { deed, copies: new Map() }]),
  );
  let written = 0;

  const saveOne = (memory: StoredEvent): MemorySave | DeedCopySave | number => {
    const id = memory.details?.deed;
    if (!id) return flatten(memory);
    let entry = listed.get(id);
    // The original of an untracked deed is gone, so the first copy stands in for it.
    if (!entry) listed.set(id, (entry = { deed: new Deed(id, memory), copies: new Map() }));
    const { toldBy } = memory.details!;
    const earlier = entry.copies.get(toldBy);
    if (earlier && isSameCopy(earlier.memory, memory)) return earlier.number;
    entry.copies.set(toldBy, { memory, number: written++ });
    const teller = toldBy && roster.find(toldBy);
    return saveCopy(memory, entry.deed, teller ? places[teller.seat]! : (toldBy ?? ''));
  };

  /** By place, for the member in hand. */
  const trusts = new Array<number>(residents.length);
  const members = residents.map(({ id, seat, factions, member }): MemberSave => {
    const listeners: number[] = [];
    ties.eachListener(seat, (to, trust) => {
      listeners.push(places[to]!);
      trusts[places[to]!] = trust;
    });
    const flat: number[] = [];

    for (const place of listeners.sort((a, b) => a - b)) flat.push(place, trusts[place]!);
    const own = withoutUndefined({
      id,
      factions: unlessEmpty(factions.slice()),
      ties: unlessEmpty(flat),
    });
    return Object.assign(own, member.save(saveOne));
  });
  return {
    kind: 'Community',
    version: 2,
    maxDeeds: ledger.maxDeeds,
    nextDeed: ledger.nextId,
    deeds: Array.from(listed.values(), ({ deed }) => deed)
      .sort((a, b) => a.id - b.id)
      .map((deed) => saveDeed(state, deed, places)),
    members,
  };
}

/** Of two copies of one deed from one teller. */
function isSameCopy(a: StoredEvent, b: StoredEvent): boolean {
  const first = a.details!;
  const second = b.details!;
  if (a.weight !== b.weight || a.actor !== b.actor) return false;
  return (
    first === second ||
    (first.credence === second.credence &&
      first.hops === second.hops &&
      first.pool === second.pool &&
      first.exaggeration === second.exaggeration &&
      first.forgiven === second.forgiven &&
      first.mentioned === second.mentioned &&
      first.carry === second.carry &&
      first.rebased === second.rebased)
  );
}

function saveCopy(
  memory: StoredEvent,
  { id, original }: Deed,
  teller: number | string,
): DeedCopySave {
  const { hops, credence, pool, exaggeration, forgiven, mentioned, carry, rebased } =
    memory.details!;
  const weight = memory.weight / MILLION;
  const actor = memory.actor === original.actor ? undefined : (memory.actor ?? '');
  if ((actor ?? exaggeration ?? forgiven ?? mentioned ?? carry ?? rebased) !== undefined) {
    const marks = withoutUndefined({ actor, exaggeration, forgiven, mentioned, carry, rebased });
    return [id, weight, hops, teller, credence, pool ?? '', marks as DeedCopySave[6]];
  }
  if (pool !== original.details?.pool) return [id, weight, hops, teller, credence, pool ?? ''];
  return hops ? [id, weight, hops, teller, credence] : [id, weight];
}

function saveDeed(
  { ledger, roster, customs }: CommunityState,
  deed: Deed,
  places: readonly number[],
): DeedSave {
  const { id, original, targetFactions, witnessedAt } = deed;
  const event = { id, ...toMemoryEvent(deed.asWitnessed()), deed: undefined, hops: undefined };
  if (!ledger.find(id)) return withoutUndefined(event);
  const present = roster.factionsOfTarget(original.details?.target);
  const isPresent =
    present.length === targetFactions.length &&
    present.every((name, at) => name === targetFactions[at]);
  const feelings = Array.from(original.feelings ?? [], ([name, amount]): [string, number] => [
    name,
    amount / MILLION,
  ]);
  return withoutUndefined({
    ...event,
    ...saveHolders(deed, places, customs.social.hearsayOf(original.type)?.lossPerHop ?? 0),
    feelings: unlessEmpty(feelings),
    targetFactions: isPresent ? undefined : (unlessEmpty(targetFactions.slice()) ?? ['']),
    witnessedAt: witnessedAt === original.timestamp ? undefined : witnessedAt,
    revisions: deed.revisions || undefined,
    pardons: unlessEmpty(deed.pardons.map((pardon) => ({ ...pardon }))),
    departed: unlessEmpty(Array.from(deed.departed ?? [])),
  });
}
