// Every step from one version of a save to the next. Each is given unchecked data: what it does not
// recognise it passes on, for the loader to refuse.
import type { Fields } from './checks.js';

/** No save has a longer list, so one that claims to is not worth a walk. */
const LONGEST_LIST = 1_000_000;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** A copy of an object in which each object under `key` has been changed. */
function withEach(
  fields: Fields,
  key: 'accounts' | 'pools' | 'members',
  change: (item: Fields) => Fields,
): Fields {
  const list = fields[key];
  if (!Array.isArray(list) || list.length > LONGEST_LIST) return fields;
  return { ...fields, [key]: list.map((item: unknown) => (isFields(item) ? change(item) : item)) };
}

/** Version 1 kept receipts on each total. They become a journal that starts at that total. */
export function npcMemory1To2(character: Fields): Fields {
  return withEach(character, 'accounts', (account) =>
    withEach(account, 'pools', ({ gained, lost, receipts = [], ...total }) => ({
      ...total,
      journal: { value: total.value, time: total.time, gained, lost, receipts },
    })),
  );
}

/** The rest of version 2 only adds optional fields. */
export function community1To2(save: Fields): Fields {
  return withEach(save, 'members', npcMemory1To2);
}
