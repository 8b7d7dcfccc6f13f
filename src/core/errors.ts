/** Longer text is cut in messages, so that an error never echoes a whole file. */
const SHOWN_CHARACTERS = 40;

/** A value as an error message shows it. Never throws, and never calls the value's own methods. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    const cut = value.length > SHOWN_CHARACTERS;
    return JSON.stringify(cut ? value.slice(0, SHOWN_CHARACTERS) + '...' : value);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === 'object' && value ? 'an object' : String(value);
}

/**
 * Throws "`field` must be `rule`, got `value`": a RangeError when the value is of the right kind,
 * and a TypeError when it is not.
 */
export function refuse(field: string, rule: string, value: unknown, rightKind: boolean): never {
  throw new (rightKind ? RangeError : TypeError)(`${field} must be ${rule}, got ${show(value)}`);
}
