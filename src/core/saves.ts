import { checkObject, type Fields } from './checks.js';
import { refuse } from './errors.js';

/** How every save begins. Each kind counts its own versions. */
export interface SaveHeader<Kind extends string, Version extends number = 1> {
  /** The class that wrote the save. Every other class refuses it. */
  readonly kind: Kind;
  /** The format, counted from 1. Older ones open, and a newer one is refused. */
  readonly version: Version;
}

/** Turns a save of one version into the next. It gets unchecked fields, and must not modify them. */
export type Migration = (save: Fields) => Fields;

/**
 * Checks a save's kind and version, brings it up to date, and checks that it has no key but those
 * two and `keys`. The first of `migrations` reads version 1, so a kind with none is at version 1.
 */
export function openSave(
  data: unknown,
  kind: string,
  keys: readonly string[],
  migrations: readonly Migration[] = [],
): Fields {
  if (typeof data === 'string') refuse('save', 'an object (use JSON.parse first)', data, false);
  let save = checkObject('save', data);
  if (typeof save.toJSON === 'function')
    refuse('save', 'plain data (use toJSON first)', data, false);
  if (save.kind !== kind) refuse('save.kind', `"${kind}"`, save.kind, false);
  const version = save.version as number;
  const newest = migrations.length + 1;
  if (!(Number.isInteger(version) && version >= 1 && version <= newest)) {
    const rule = `${newest > 1 ? '1 to ' : ''}${newest}, the newest this release can read`;
    refuse('save.version', rule, version, typeof version === 'number');
  }
  for (const migrate of migrations.slice(version - 1)) save = migrate(save);
  return checkObject('save', save, ['kind', 'version', ...keys]);
}

/** A copy without the fields that are undefined, which saves and frozen values never hold. */
export function withoutUndefined<Shape extends object>(fields: Shape): Shape {
  const defined = {} as Shape;
  for (const key in fields) if (fields[key] !== undefined) defined[key] = fields[key];
  return defined;
}

/** For a list inside a list, which a save may leave out. */
export function unlessEmpty<Item>(list: Item[]): Item[] | undefined {
  return list.length > 0 ? list : undefined;
}
