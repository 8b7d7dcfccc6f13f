import {
  checkBoolean,
  checkInteger,
  checkList,
  checkName,
  checkNumber,
  checkObject,
  optional,
  type Fields,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { withoutUndefined } from '../core/saves.js';
import { checkWeight, completeEvent, INPUT_KEYS } from './check-input.js';
import { createDetails, toMemoryEvent, type StoredEvent } from './event.js';
import { MAX_MEMORIES } from './limits.js';
import { Mind } from './mind.js';
import { checkCapacities, type CharacterSettings } from './options.js';
import type { CharacterSave, MemorySave } from './save-types.js';

export const CHARACTER_KEYS = [
  'maxMemories',
  'maxMemoriesAssigned',
  'maxMemoriesPerActor',
  'maxActors',
  'memories',
  'accounts',
];

export function saveMemory(event: StoredEvent): MemorySave {
  return withoutUndefined({ ...toMemoryEvent(event), credence: event.details?.credence });
}

/** Reads a saved event that is no deed, or whose `otherKeys` the caller reads. */
export function loadEvent(field: string, data: unknown, otherKeys: string[] = []): StoredEvent {
  const saved = checkObject(field, data, [...INPUT_KEYS, 'pool', ...otherKeys]);
  return completeEvent(
    field + '.',
    saved,
    checkName(field + '.type', saved.type),
    checkNumber(field + '.timestamp', saved.timestamp),
    checkWeight(field + '.weight', saved.weight),
    optional(checkName, field + '.pool', saved.pool),
  );
}

export function loadMemory(field: string, data: unknown): StoredEvent {
  const saved = checkObject(field, data);
  if (saved.deed === undefined) return loadEvent(field, saved);
  const event = loadEvent(field, saved, ['deed', 'hops', 'toldBy', 'credence']);
  const details = createDetails({
    ...event.details,
    deed: checkInteger(field + '.deed', saved.deed, 1),
    hops: checkInteger(field + '.hops', saved.hops),
    toldBy: optional(checkName, field + '.toldBy', saved.toldBy),
    credence: checkNumber(field + '.credence', saved.credence, 0, 1),
  });
  return { ...event, details };
}

export function saveMind<Saved>(
  mind: Mind,
  save: (event: StoredEvent) => Saved,
): CharacterSave<Saved> {
  const { ring } = mind;
  return withoutUndefined({
    maxMemories: mind.maxMemories,
    maxMemoriesAssigned: mind.maxMemoriesAssigned || undefined,
    maxMemoriesPerActor: mind.maxMemoriesPerActor,
    maxActors: mind.maxActors,
    memories: ring.indexesOf().map((index) => save(ring.eventAt(index))),
    accounts: mind.accounts?.toJSON(),
  });
}

/** Builds a new mind, so a save that proves damaged halfway has touched nothing. */
export function loadMind(
  field: string,
  save: Fields,
  settings: CharacterSettings,
  load: (field: string, data: unknown) => StoredEvent,
): Mind {
  const mind = new Mind(settings);
  const saved = checkCapacities(field, save);
  mind.maxMemories = checkInteger(field + '.maxMemories', saved.maxMemories, 1, MAX_MEMORIES);
  const maxActors = checkInteger(field + '.maxActors', saved.maxActors, 1);
  let isPooled = false;
  let newest = -Infinity;
  checkList(field + '.memories', save.memories, mind.maxMemories, (itemField, item) => {
    const event = load(itemField, item);
    newest = checkNumber(itemField + '.timestamp', event.timestamp, newest);
    isPooled ||= event.details?.pool !== undefined;
    mind.restore(event);
  });
  if ((isPooled || save.accounts !== undefined) && !mind.accounts) {
    refuse('options.rules', 'given for a save with pools or cooldowns', undefined, false);
  }
  mind.maxActors = settings.maxActors ?? maxActors;
  mind.changeAccounts((accounts) => {
    accounts.maxActors = maxActors;
    if (save.accounts !== undefined) accounts.load(field + '.accounts', save.accounts);
    accounts.maxActors = mind.maxActors;
  });

  mind.maxMemoriesAssigned =
    optional(checkBoolean, field + '.maxMemoriesAssigned', save.maxMemoriesAssigned) ?? false;
  if (!mind.maxMemoriesAssigned) mind.maxMemories = settings.maxMemories ?? mind.maxMemories;
  mind.maxMemoriesPerActor ??= saved.maxMemoriesPerActor;
  const isTighter =
    mind.ring.count > mind.maxMemories ||
    mind.maxMemoriesPerActor !== saved.maxMemoriesPerActor ||
    mind.maxActors < maxActors;
  if (isTighter) mind.evictExcess(mind.readTime());
  return mind;
}
