import fc from 'fast-check';

/** One edit to a value or a text. `place` and `other` wrap around to fit it. */
export interface Damage {
  readonly kind: (typeof KINDS)[number];
  readonly place: number;
  readonly other: number;
  readonly junk: unknown;
}

/** Kinds that often leave a save valid are listed twice, since those cases reach furthest. */
const KINDS = [
  'junk',
  'delete',
  'truncate',
  'repeat',
  'rename',
  'swap',
  'nudge',
  'nudge',
  'extreme',
  'extreme',
] as const;

const EXTREME_NUMBERS = [0, -0, 1, -1, 0.5, 1e-7, 5e-324, 256, 1000, 1e4, 1e5, -1e5, 1e9, -1e9]
  .concat(2 ** 31, 2 ** 32, 2e15, -2e15, 2 ** 53 - 1, 1 - 2 ** 53, 2 ** 53)
  .concat(Number.MAX_VALUE, -Number.MAX_VALUE);
const EXTREME_NAMES = ['', ' ', '0', '__proto__', 'constructor', 'toJSON', 'length', '\ud800']
  .concat('x'.repeat(256), 'x'.repeat(257))
  .concat('İ'.repeat(200));
const NOT_JSON = [undefined, NaN, Infinity, -Infinity, 1n, Symbol('junk'), () => 0, new Map()];
const SYNTAX = [...'{}[]",:\\/#-+.e019 %\t\r\n\0\uFEFF\uFFFD\u00A0“', 'null', '1e999', '\\u', '//'];

const junk = fc.oneof(
  fc.constantFrom<unknown>(null, true, false, [], {}, [[]], [null], Object.create(null)),
  fc.constantFrom<unknown>(...NOT_JSON, new Array(3), new Date(0)),
  fc.constantFrom<unknown>(...EXTREME_NUMBERS, ...EXTREME_NAMES),
  fc.oneof(fc.double(), fc.string({ maxLength: 4 }), fc.jsonValue({ maxDepth: 1 })),
);

// Unbiased, or most damage would fall on the first few fields.
const anywhere = fc.noBias(fc.nat());

export const damages: fc.Arbitrary<Damage[]> = fc.array(
  fc.record({ kind: fc.constantFrom(...KINDS), place: anywhere, other: anywhere, junk }),
  { minLength: 1, maxLength: 3 },
);

export function pick<Item>(items: readonly Item[], place: number): Item {
  return items[place % items.length]!;
}

type Holder = Record<string, unknown>;
export type Slot = readonly [holder: Holder, key: string];

/** Every field and item below `holder`, in the order of its JSON text. It does not enter `spared`. */
export function slotsOf(holder: object, spared: unknown[] = [], slots: Slot[] = []): Slot[] {
  for (const [key, value] of Object.entries(holder)) {
    slots.push([holder as Holder, key]);
    if (typeof value === 'object' && value && !spared.includes(value)) {
      slotsOf(value, spared, slots);
    }
  }
  return slots;
}

/** The value of a JSON text, after some edits. */
export function damageValue(json: string, edits: readonly Damage[]): unknown {
  const root: Holder = { value: JSON.parse(json) };
  // Junk is shared between cases, so no edit may reach into it.
  const spared = edits.map((edit) => edit.junk);
  for (const edit of edits) {
    const slots = slotsOf(root, spared);
    if (slots.length > 0) applyEdit(slots, edit);
  }
  return root.value;
}

function applyEdit(slots: Slot[], { kind, place, other, junk }: Damage): void {
  const leaves = slots.filter(([holder, key]) => typeof holder[key] !== 'object');
  const isForLeaf = kind === 'nudge' || kind === 'extreme' || kind === 'swap';
  const [holder, key] = pick(isForLeaf && leaves.length > 0 ? leaves : slots, place);
  const value = holder[key];
  switch (kind) {
    case 'junk':
      holder[key] = junk;
      break;
    case 'delete':
      remove([holder, key]);
      break;
    case 'truncate':
      // What a lenient parser makes of a file that was cut short.
      for (const slot of slots.slice(place % slots.length).reverse()) remove(slot);
      break;
    case 'repeat':
      if (Array.isArray(holder)) holder.splice(Number(key), 0, value);
      else holder[key] = [value, value];
      break;
    case 'rename':
      remove([holder, key]);
      if (!Array.isArray(holder)) define(holder, pick(EXTREME_NAMES, other), value);
      break;
    case 'swap': {
      const alike = leaves.filter(([from, name]) => typeof from[name] === typeof value);
      const [from, name] = alike.length > 0 ? pick(alike, other) : [holder, key];
      [holder[key], from[name]] = [from[name], value];
      break;
    }
    case 'nudge':
      holder[key] = nudge(value, other);
      break;
    case 'extreme':
      holder[key] = pick<unknown>(
        typeof value === 'string' ? EXTREME_NAMES : EXTREME_NUMBERS,
        other,
      );
  }
}

function remove([holder, key]: Slot): void {
  if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
}

/** As `JSON.parse` does it, so that `__proto__` becomes an ordinary key. */
function define(holder: Holder, key: string, value: unknown): void {
  Object.defineProperty(holder, key, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });
}

function nudge(value: unknown, choice: number): unknown {
  if (typeof value === 'number') {
    return pick([value + 1, value - 1, -value, value * 2, value / 2, value + 1e-6], choice);
  }
  if (typeof value === 'string') {
    return pick([value.toUpperCase(), value + ' ', value.slice(0, -1), value + value], choice);
  }
  return !value;
}

/** A text after some edits to its characters. */
export function damageText(text: string, edits: readonly Damage[]): string {
  return edits.reduce((current, { kind, place, other, junk }) => {
    const at = place % (current.length + 1);
    const [before, after] = [current.slice(0, at), current.slice(at)];
    const span = 1 + (other % 12);
    if (kind === 'truncate') return before;
    if (kind === 'delete') return before + after.slice(span);
    if (kind === 'repeat') return before + after.slice(0, span) + after;
    const inserted = typeof junk === 'string' ? junk : pick(SYNTAX, other);
    return before + inserted + after.slice(kind === 'nudge' ? 1 : 0);
  }, text);
}
