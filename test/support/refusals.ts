import { expect } from 'vitest';

/** Asserts that `action` throws exactly this kind of error, with a message that contains `text`. */
export function expectRefusal(action, Kind, text) {
  let error;
  try {
    action();
  } catch (caught) {
    error = caught;
  }
  expect(error?.message, `should throw "${text}"`).toContain(text);
  expect(error.constructor).toBe(Kind);
  return error;
}

/** A copy of a save with the value at a dotted path replaced. */
export function damaged(save, path, value) {
  const copy = JSON.parse(JSON.stringify(save));
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((object, key) => object[key], copy)[last] = value;
  return copy;
}

/** The dotted path to each value in a save, but in a list only to the first few. */
export function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  const keys = Object.keys(value).slice(0, Array.isArray(value) ? 7 : Infinity);
  return keys.flatMap((key) => [[...path, key].join('.'), ...pathsIn(value[key], [...path, key])]);
}
