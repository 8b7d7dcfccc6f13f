import { checkObject, type Fields } from './checks.js';
import { refuse } from './errors.js';

/** How every save begins. */
export interface SaveHeader<Kind extends string> {
  readonly kind: Kind;
  readonly version: 1;
}

/** Checks a save's kind and version, then that it has no key but those two and `keys`. */
export function openSave(data: unknown, kind: string, keys: readonly string[]): Fields {
  if (typeof data === 'string') refuse('save', 'an object (use JSON.parse first)', data, false);
  const save = checkObject('save', data);
  if (save.kind !== kind) refuse('save.kind', `"${kind}"`, save.kind, false);
  if (save.version !== 1) {
    const rule = '1, the newest this release can read';
    refuse('save.version', rule, save.version, typeof save.version === 'number');
  }
  return checkObject('save', save, ['kind', 'version', ...keys]);
}

/** A copy without the fields that are undefined, which saves and frozen values never hold. */
export function withoutUndefined<Shape extends object>(fields: Shape): Shape {
  const defined = {} as Shape;
  for (const key in fields) if (fields[key] !== undefined) defined[key] = fields[key];
  return defined;
}
