import { checkNumber } from './checks.js';
import { refuse } from './errors.js';

/** What `JSON.parse` can return. */
export type JsonValue = null | boolean | number | string | JsonArray | JsonObject;

/** An interface, not an alias, so that recursive types such as Vue's do not unfold it for ever. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface JsonArray extends ReadonlyArray<JsonValue> {}

/** A JSON object. */
export interface JsonObject {
  /** Any key is safe, `__proto__` included. */
  readonly [key: string]: JsonValue;
}

const MAX_DEPTH = 32;
/** One for each value, plus one for each character of its strings and keys. */
const MAX_SIZE = 100_000;

/**
 * A deeply frozen copy of a game's own JSON. Keys set to undefined are left out, as in
 * `JSON.stringify`; anything else that a save would change or lose is refused.
 */
export function frozenJson(field: string, data: unknown): JsonValue {
  let size = 0;
  const copy = (path: string, value: unknown, depth: number, keyLength: number): JsonValue => {
    size += 1 + keyLength + (typeof value === 'string' ? value.length : 0);
    if (size > MAX_SIZE || depth > MAX_DEPTH) {
      refuse(field, `JSON of size at most ${MAX_SIZE} and depth at most ${MAX_DEPTH}`, data, true);
    }
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (typeof value === 'number') return checkNumber(path, value);
    if (Array.isArray(value)) {
      return Object.freeze(
        Array.from(value, (item, index) => copy(`${path}[${index}]`, item, depth + 1, 0)),
      );
    }
    // Compares depth of inheritance, not prototypes, so that objects from another realm pass.
    if (typeof value !== 'object' || Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value)) {
      refuse(path, 'plain JSON (no class instance, function or undefined)', value, false);
    }
    return frozenRecord(
      Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => [key, copy(`${path}.${key}`, item, depth + 1, key.length)]),
    );
  };
  return copy(field, data, 0, 0);
}

/** `Object.fromEntries`, frozen, for engines that lack it. `__proto__` is a key like any other. */
export function frozenRecord<Value>(
  entries: readonly (readonly [string, Value])[],
): Readonly<Record<string, Value>> {
  const record: Record<string, Value> = {};
  for (const [key, value] of entries) {
    // Assigning is much faster, but would run an inherited setter, or fail on a frozen prototype.
    if (key in record) Object.defineProperty(record, key, { value, enumerable: true });
    else record[key] = value;
  }
  return Object.freeze(record);
}
