import { MAX_NAME_LENGTH } from '../core/checks.js';

/** The keys and array indexes that lead to a value. Not one string, since a name may hold a dot. */
export type Place = readonly (string | number)[];

/** In a file's text, counted from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Where a place's key is written or, if the file lacks it, the nearest key around it. */
export type Locate = (place: Place) => Position;

/** Such as `types.gift.quotas[1]`. Empty for the rules as a whole. */
export function pathOf(place: Place): string {
  return place.reduce<string>(
    (path, key) =>
      typeof key === 'number'
        ? `${path}[${key}]`
        : (path && path + '.') + key.slice(0, MAX_NAME_LENGTH),
    '',
  );
}
