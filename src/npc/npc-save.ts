import {
  checkBoolean,
  checkInteger,
  checkName,
  checkNumber,
  checkObject,
  checkSavedList,
  optional,
  type Fields,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { withoutUndefined } from '../core/saves.js';
import { checkWeight, completeEvent, INPUT_KEYS } from './check-input.js';
import { createDetails, type Details, type StoredEvent } from './event.js';
import type { Home } from './home.js';
import { MAX_EXAGGERATION } from './limits.js';
import { Mind } from './mind.js';
import { checkCapacities, type CharacterSettings } from './options.js';
import type { Policy } from './policy.js';
import type { CharacterSave } from './save-types.js';

export const CHARACTER_KEYS = [
  'maxMemories',
  'maxMemoriesAssigned',
  'maxMemoriesPerActor',
  'maxActors',
  'clock',
  'memories',
  'accounts',
];

/** Gives a type that was renamed its present name. */
type TypeNames = Pick<Policy, 'nameOf'>;

/** Reads a saved event that is no deed, or whose `otherKeys` the caller reads. */
export function loadEvent(
  field: string,
  data: unknown,
  names: TypeNames,
  otherKeys: string[],
): StoredEvent {
  const saved = checkObject(field, data, [...INPUT_KEYS, 'pool', ...otherKeys]);
  return completeEvent(
    field + '.',
    saved,
    names.nameOf(checkName(field + '.type', saved.type)),
    checkNumber(field + '.timestamp', saved.timestamp),
    checkWeight(field + '.weight', saved.weight),
    optional(checkName, field + '.pool', saved.pool),
  );
}

export const MARK_KEYS = ['exaggeration', 'forgiven', 'mentioned', 'carry', 'rebased'];
const STORY_KEYS = /* @__PURE__ */ MARK_KEYS.concat('deed', 'hops', 'toldBy', 'credence');

/** Reads the details named in MARK_KEYS. */
export function loadMarks(field: string, saved: Fields): Details {
  const number = (key: string, min?: number, max?: number): number | undefined =>
    optional(checkNumber, `${field}.${key}`, saved[key], min, max);
  return {
    exaggeration: number('exaggeration', 0, MAX_EXAGGERATION),
    forgiven: number('forgiven', 0, 1),
    mentioned: optional(checkBoolean, field + '.mentioned', saved.mentioned) || undefined,
    carry: number('carry', 0),
    rebased: number('rebased'),
  };
}

export function loadMemory(field: string, data: unknown, names: TypeNames): StoredEvent {
  const event = loadEvent(field, data, names, STORY_KEYS);
  const saved = data as Fields;
  if (STORY_KEYS.every((key) => saved[key] === undefined)) return event;
  const deed = optional(checkInteger, field + '.deed', saved.deed, 1);
  const details = createDetails({
    ...event.details,
    ...loadMarks(field, saved),
    deed,
    hops: deed || saved.hops !== undefined ? checkInteger(field + '.hops', saved.hops) : undefined,
    toldBy: optional(checkName, field + '.toldBy', saved.toldBy),
    credence: deed && checkNumber(field + '.credence', saved.credence, 0, 1),
  });
  return { ...event, details };
}

export function saveMind<Saved>(
  mind: Mind,
  save: (event: StoredEvent) => Saved,
): CharacterSave<Saved> {
  const { ring } = mind;
  const isClockTelling =
    mind.settings.clock && ring.count && mind.lastReading !== ring.timestampAt(ring.count - 1);
  return withoutUndefined({
    maxMemories: mind.maxMemories,
    maxMemoriesAssigned: mind.maxMemoriesAssigned,
    maxMemoriesPerActor: mind.maxMemoriesPerActor,
    maxActors: mind.maxActors,
    clock: isClockTelling ? mind.lastReading : undefined,
    memories: ring.indexesOf().map((index) => save(ring.eventAt(index))),
    accounts: mind.accounts?.toJSON(),
  });
}

/** Builds a new mind, so a save that proves damaged halfway has touched nothing. */
export function loadMind(
  field: string,
  save: Fields,
  settings: CharacterSettings,
  load: (field: string, data: unknown, names: TypeNames) => StoredEvent,
  home?: Home,
): Mind {
  const mind = new Mind(settings, home);
  const saved = checkCapacities(field, save);
  mind.maxMemories = checkInteger(field + '.maxMemories', saved.maxMemories, 1);
  const maxActors = checkInteger(field + '.maxActors', saved.maxActors, 1);
  let isPooled = false;
  let newest = -Infinity;
  checkSavedList(field + '.memories', save.memories, mind.maxMemories, (itemField, item) => {
    const event = load(itemField, item, settings.policy);
    newest = checkNumber(itemField + '.timestamp', event.timestamp, newest);
    isPooled ||= event.details?.pool !== undefined;
    mind.insert(event);
  });
  if (settings.clock)
    mind.lastReading = optional(checkNumber, field + '.clock', save.clock) ?? newest;
  if ((isPooled || save.accounts !== undefined) && !mind.accounts) {
    refuse('options.rules', 'given for a save with totals or cooldowns', undefined, false);
  }
  mind.maxActors = settings.maxActors ?? maxActors;
  mind.accounts?.load(field + '.accounts', save.accounts, maxActors);

  mind.maxMemoriesAssigned =
    optional(checkBoolean, field + '.maxMemoriesAssigned', save.maxMemoriesAssigned) || undefined;
  if (!mind.maxMemoriesAssigned) mind.maxMemories = settings.maxMemories ?? mind.maxMemories;
  mind.maxMemoriesPerActor ??= saved.maxMemoriesPerActor;
  const isTighter =
    mind.ring.count > mind.maxMemories ||
    mind.maxMemoriesPerActor !== saved.maxMemoriesPerActor ||
    mind.maxActors < maxActors;
  if (isTighter) mind.evictExcess(mind.readTime());
  return mind;
}
