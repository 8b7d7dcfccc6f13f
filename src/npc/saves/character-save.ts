// One character's part of a save: its own, or a community's.
import { checkBoolean, checkInteger, checkName, checkObject } from '../../core/checks.js';
import { checkSavedList, optional, type Fields } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { withoutUndefined } from '../../core/saves.js';
import { MAX_MEMORIES } from '../limits.js';
import type { Mind } from '../mind/mind.js';
import { byId } from '../mind/sorted-by-id.js';
import { checkPlainOptions, checkSensitivity, PLAIN_OPTION_KEYS } from '../plain-options.js';
import type { PlainOptions } from '../plain-options.js';
import type { StoredMemory } from '../stored-memory.js';
import { loadMemory, saveEvent } from './memory-save.js';
import type { CharacterOptionsSave, CharacterSave } from './save-types.js';

export const CHARACTER_KEYS = ['options', 'nextId', 'memories', 'accounts'];

/** A feeling that a patch dropped stays in a save, so there may be more than any rules list. */
export const MAX_SAVED_NAMES = 10_000;

/** What a community adds to the load of one of its members. */
export interface MemberLoad {
  /** Memories of deeds, which it has read from elsewhere in its save. */
  readonly copies: readonly StoredMemory[];
  /** Refuses a memory in the character's own list that does not fit the rest of the save. */
  readonly checkWritten?: (memory: StoredMemory) => void;
  /** Whether `member(id)` gives the temperament, so that only capacities come from the save. */
  readonly hasOwnTemperament: boolean;
}

/** `memories` are those to write out. A community writes the rest more briefly. */
export function saveCharacter(
  mind: Mind,
  memories: readonly StoredMemory[] = mind.storedInOrder(),
): CharacterSave {
  const { sensitivity, ...given } = mind.given;
  const options: CharacterOptionsSave = withoutUndefined({
    ...given,
    ...(mind.isCapacityAssigned && { maxMemories: mind.maxMemories, maxMemoriesAssigned: true }),
    sensitivity: sensitivity?.size
      ? Array.from(sensitivity, ([feeling, factor]) => ({ feeling, factor }))
      : undefined,
  });
  return {
    options: Object.keys(options).length > 0 ? [options] : [],
    nextId: mind.nextId,
    memories: memories.map((memory) => saveEvent(memory)),
    accounts: mind.saveAccounts(),
  };
}

/** Builds a new mind with the options of `like`, so a save that proves damaged halfway has touched nothing. */
export function loadCharacter(
  field: string,
  save: Fields,
  like: Mind,
  now: number,
  member?: MemberLoad,
): Mind {
  const { rules } = like;
  const [saved] = checkSavedList(field + '.options', save.options, 1, loadOptions);
  const temperament = { evict: undefined, baseline: undefined, sensitivity: undefined };
  const mind = like.createBlank(
    saved && { ...saved.plain, ...(member?.hasOwnTemperament && temperament) },
  );
  mind.nextId = checkInteger(field + '.nextId', save.nextId, 1, Number.MAX_SAFE_INTEGER / 2);

  const written = checkSavedList(field + '.memories', save.memories, MAX_MEMORIES, (at, item) =>
    loadMemory(at, item, rules),
  );
  for (const memory of written) member?.checkWritten?.(memory);
  const deeds = new Set<number>();
  let lastId = 0;
  for (const memory of written.concat(member?.copies ?? []).sort(byId)) {
    const { id, details } = memory;
    if (id === lastId || id >= mind.nextId) {
      refuse(`an id in ${field}.memories`, 'used once, and under nextId', id, true);
    }
    lastId = id;
    if (details.deed && deeds.size === deeds.add(details.deed).size) {
      refuse(`a deed in ${field}.memories`, 'remembered once', details.deed, true);
    }
    mind.put(memory);
  }
  mind.loadAccounts(field + '.accounts', save.accounts);

  if (saved?.assigned) mind.assignCapacity(saved.assigned, now);
  else mind.fitCapacities(now);
  return mind;
}

function loadOptions(field: string, data: unknown): { plain: PlainOptions; assigned?: number } {
  const saved = checkObject(field, data, [...PLAIN_OPTION_KEYS, 'maxMemoriesAssigned']);
  const factors = checkSavedList(
    field + '.sensitivity',
    saved.sensitivity,
    MAX_SAVED_NAMES,
    (at, item): [string, number] => {
      const { feeling, factor } = checkObject(at, item, ['feeling', 'factor']);
      return [checkName(at + '.feeling', feeling), checkSensitivity(at + '.factor', factor)];
    },
  );
  const plain = checkPlainOptions(field, saved, factors.length > 0 ? new Map(factors) : undefined);
  return optional(checkBoolean, field + '.maxMemoriesAssigned', saved.maxMemoriesAssigned)
    ? { plain, assigned: checkInteger(field + '.maxMemories', plain.maxMemories) }
    : { plain };
}
