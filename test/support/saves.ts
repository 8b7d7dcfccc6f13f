import { readFileSync } from 'node:fs';

/** What comes back after a value has been written to disk as JSON. */
export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** A committed save from test/fixtures/saves, by file name without the extension. */
export const readSave = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/saves/${name}.json`, import.meta.url), 'utf8'));

export const isDeeplyFrozen = (value) =>
  typeof value !== 'object' ||
  value === null ||
  (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** Adds an item to every list in a save, as a game that edits its saves might. */
export function scribbleOn(value) {
  if (typeof value !== 'object' || value === null) return;
  Object.values(value).forEach(scribbleOn);
  if (Array.isArray(value)) value.push('scribble');
}
