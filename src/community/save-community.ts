import { MILLION } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import { saveMemory, toMemoryEvent, type MemorySave, type StoredEvent } from '../npc/member.js';
import type { CommunityState } from './community-state.js';
import { Deed } from './deed.js';
import type { CommunitySave, DeedCopySave, DeedSave } from './save-types.js';

type Places = ReadonlyMap<string, number>;

/** Everything is sorted, so the save does not depend on the order in which the town was built. */
export function saveCommunity({ roster, ties, ledger }: CommunityState): CommunitySave {
  const ids = roster
    .list()
    .map(({ id }) => id)
    .sort();
  const places = new Map(ids.map((id, place) => [id, place]));
  const deeds = new Map(ledger.deeds);

  const saveCopy = (memory: StoredEvent): MemorySave | DeedCopySave => {
    const { deed, hops, toldBy, credence, pool } = memory.details ?? {};
    if (!deed) return saveMemory(memory);
    // The original of an untracked deed is gone, so the first copy stands in for it.
    if (!deeds.has(deed)) deeds.set(deed, new Deed(deed, memory));
    const weight = memory.weight / MILLION;
    const teller = toldBy ? (places.get(toldBy) ?? toldBy) : null;
    if (pool !== deeds.get(deed)!.original.details?.pool) {
      return [deed, weight, hops, teller, credence, pool ?? null];
    }
    return hops ? [deed, weight, hops, teller, credence] : [deed, weight];
  };

  const savedMembers = ids.map((id) => {
    const member = roster.find(id)!;
    const listeners = ties.listeners(id).map(([to, trust]) => [places.get(to)!, trust] as const);
    return withoutUndefined({
      id,
      factions: unlessEmpty(roster.factionsOf(member).slice()),
      ties: unlessEmpty(listeners.sort((a, b) => a[0] - b[0]).flat()),
      ...member.save(saveCopy),
    });
  });
  return {
    kind: 'Community',
    version: 1,
    maxDeeds: ledger.maxDeeds,
    nextDeed: ledger.nextId,
    deeds: [...deeds.values()]
      .sort((a, b) => a.id - b.id)
      .map((deed) => saveDeed(deed, ledger.deeds.has(deed.id), places)),
    members: savedMembers,
  };
}

function saveDeed(deed: Deed, isTracked: boolean, places: Places): DeedSave {
  const placesByWeight = new Map<number, number[]>();
  deed.had.forEach((weight, id) => {
    if (!placesByWeight.has(weight)) placesByWeight.set(weight, []);
    placesByWeight.get(weight)!.push(places.get(id)!);
  });
  const had = [...placesByWeight]
    .sort((a, b) => a[0] - b[0])
    .map(([weight, list]) => [
      weight / MILLION,
      ...list.sort((a, b) => a - b).map((place, index) => place - (list[index - 1] ?? 0)),
    ]);
  const views = [...deed.views].map(([id, { appraisal, pool }]) => {
    const view: [number, number, string?] = [places.get(id)!, appraisal / MILLION];
    if (pool) view.push(pool);
    return view;
  });
  return withoutUndefined({
    id: deed.id,
    ...toMemoryEvent(deed.asWitnessed()),
    deed: undefined,
    hops: undefined,
    had: isTracked ? had : undefined,
    views: unlessEmpty(views.sort((a, b) => a[0] - b[0])),
  });
}

function unlessEmpty<Item>(list: Item[]): Item[] | undefined {
  return list.length > 0 ? list : undefined;
}
