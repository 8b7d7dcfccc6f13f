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
import { withoutUndefined, type SaveHeader } from '../core/saves.js';
import type { MemoryEvent } from './memory-event.js';
import { checkMemory, checkWeight, INPUT_KEYS, MAX_MEMORIES, toEvent } from './memory.js';
import type { Memory } from './memory.js';
import { createMind, type Mind } from './mind.js';
import { checkCapacities, type Settings } from './options.js';

/** One memory in a save. */
export interface MemorySave extends MemoryEvent<string, unknown> {
  /** For a deed: the product of trust x retention over its hops. */
  readonly credence?: number;
}

/** One actor's total in one pool, in a save. Amounts are in millionths, and may have fractions. */
export interface PoolSave {
  readonly pool: string;
  /** The total as it stood at `time`. */
  readonly value: number;
  readonly time: number;
  /** All that was added above 0, unfaded. A retraction lifts the total no higher. */
  readonly gained: number;
  /** All that was added below 0, unfaded. A retraction drops the total no lower. */
  readonly lost: number;
  /** Three numbers for each deed: its id, what it added, and that amount faded until `time`. */
  readonly receipts: number[];
}

/** A running cooldown in a save. */
export interface CooldownSave {
  readonly type: string;
  readonly target?: string | undefined;
  /** The timestamp of the last event accepted. */
  readonly time: number;
}

/** What rules keep about one actor, in a save. */
export interface AccountSave {
  readonly actor?: string | undefined;
  readonly pools: PoolSave[];
  readonly cooldowns: CooldownSave[];
}

/** One character's state, in its own save or in a community's. */
export interface CharacterSave<Saved = MemorySave> {
  readonly maxMemories: number;
  /** Present when the game assigned `maxMemories` during play. */
  readonly maxMemoriesAssigned?: true | undefined;
  readonly maxMemoriesPerActor?: number | undefined;
  readonly maxActors: number;
  /** Oldest first. */
  readonly memories: Saved[];
  readonly accounts?: AccountSave[] | undefined;
}

/** What `NpcMemory.toJSON` returns. */
export interface NpcMemorySave extends SaveHeader<'NpcMemory'>, CharacterSave {}

export const CHARACTER_KEYS = [
  'maxMemories',
  'maxMemoriesAssigned',
  'maxMemoriesPerActor',
  'maxActors',
  'memories',
  'accounts',
];

export function saveMemory(memory: Memory): MemorySave {
  return withoutUndefined({ ...toEvent(memory), credence: memory.details?.credence });
}

/** Reads a saved event that is no deed, or whose `otherKeys` the caller reads. */
export function loadEvent(field: string, data: unknown, otherKeys: string[] = []): Memory {
  const saved = checkObject(field, data, [...INPUT_KEYS, 'pool', ...otherKeys]);
  return checkMemory(
    field + '.',
    saved,
    checkName(field + '.type', saved.type),
    checkNumber(field + '.timestamp', saved.timestamp),
    checkWeight(field + '.weight', saved.weight),
    optional(checkName, field + '.pool', saved.pool),
  );
}

export function loadMemory(field: string, data: unknown): Memory {
  const saved = checkObject(field, data);
  if (saved.deed === undefined) return loadEvent(field, saved);
  const memory = loadEvent(field, saved, ['deed', 'hops', 'toldBy', 'credence']);
  const details = {
    ...memory.details,
    deed: checkInteger(field + '.deed', saved.deed, 1),
    hops: checkInteger(field + '.hops', saved.hops),
    toldBy: optional(checkName, field + '.toldBy', saved.toldBy),
    credence: checkNumber(field + '.credence', saved.credence, 0, 1),
  };
  return { ...memory, details };
}

export function saveMind<Saved>(mind: Mind, save: (memory: Memory) => Saved): CharacterSave<Saved> {
  return withoutUndefined({
    maxMemories: mind.maxMemories,
    maxMemoriesAssigned: mind.maxMemoriesAssigned || undefined,
    maxMemoriesPerActor: mind.maxMemoriesPerActor,
    maxActors: mind.maxActors,
    memories: mind.indexes().map((index) => save(mind.memoryAt(index))),
    accounts: mind.accounts?.toJSON(),
  });
}

/** Builds a new mind, so a save that proves damaged halfway has touched nothing. */
export function loadMind(
  field: string,
  save: Fields,
  settings: Settings,
  load: (field: string, data: unknown) => Memory,
): Mind {
  const mind = createMind(settings);
  const saved = checkCapacities(field, save);
  mind.maxMemories = checkInteger(field + '.maxMemories', saved.maxMemories, 1, MAX_MEMORIES);
  const maxActors = checkInteger(field + '.maxActors', saved.maxActors, 1);
  mind.maxActors = maxActors;
  let isPooled = false;
  let newest = -Infinity;
  checkList(field + '.memories', save.memories, mind.maxMemories, (itemField, item) => {
    const memory = load(itemField, item);
    newest = checkNumber(itemField + '.timestamp', memory.timestamp, newest);
    isPooled ||= memory.details?.pool !== undefined;
    mind.store(memory);
  });
  if ((isPooled || save.accounts !== undefined) && !mind.loadAccounts(field, save.accounts)) {
    refuse('options.rules', 'given for a save with pools or cooldowns', undefined, false);
  }

  mind.maxMemoriesAssigned =
    optional(checkBoolean, field + '.maxMemoriesAssigned', save.maxMemoriesAssigned) ?? false;
  if (!mind.maxMemoriesAssigned) mind.maxMemories = settings.maxMemories ?? mind.maxMemories;
  mind.maxMemoriesPerActor ??= saved.maxMemoriesPerActor;
  mind.maxActors = settings.maxActors ?? maxActors;
  const isTighter =
    mind.count > mind.maxMemories ||
    mind.maxMemoriesPerActor !== saved.maxMemoriesPerActor ||
    mind.maxActors < maxActors;
  if (isTighter) mind.evictExcess(mind.readTime());
  return mind;
}
