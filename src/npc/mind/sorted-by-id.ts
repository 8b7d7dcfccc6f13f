// A list of memories in order of id, which is the order of learning.
import type { StoredMemory } from '../stored-memory.js';

export function byId(a: StoredMemory, b: StoredMemory): number {
  return a.id - b.id;
}

export function insertById(list: StoredMemory[], memory: StoredMemory): void {
  list.splice(placeOf(list, memory.id), 0, memory);
}

/** The memory has to be in the list. */
export function removeById(list: StoredMemory[], { id }: StoredMemory): void {
  list.splice(placeOf(list, id), 1);
}

/** The place of the first memory whose id is no lower. */
export function placeOf(list: readonly StoredMemory[], id: number): number {
  let low = 0;
  // The search starts at the last, since most that are looked for are new.
  for (let high = list.length, middle = high - 1; low < high; middle = (low + high) >>> 1) {
    if (list[middle]!.id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}
