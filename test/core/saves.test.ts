import { describe, expect, test } from 'vitest';
import { openSave, withoutUndefined } from '../../src/core/saves.js';
import { expectRefusal } from '../support/refusals.js';

test.each([
  [() => openSave({ kind: 'B', version: 1 }, 'A', []), TypeError, 'save.kind must be "A", got "B"'],
  [
    () => openSave({ kind: 'A', version: 2 }, 'A', []),
    RangeError,
    'save.version must be 1, the newest',
  ],
  [() => openSave({ kind: 'A' }, 'A', []), TypeError, 'save.version'],
  [
    () => openSave({ kind: 'A', version: 1, x: 1 }, 'A', []),
    TypeError,
    'a key of save must be one of kind, version',
  ],
  [
    () => openSave({ toJSON() {} }, 'A', []),
    TypeError,
    'save must be plain data (use toJSON first)',
  ],
  [() => openSave('{}', 'A', []), TypeError, 'save must be an object (use JSON.parse first)'],
  [() => openSave(7, 'A', []), TypeError, 'save must be an object, got 7'],
])('a save of another kind, version or shape is refused (%#)', (action, Kind, text) => {
  expectRefusal(action, Kind, text);
});

test('a good save opens with its fields', () => {
  const save = { kind: 'A', version: 1, x: 2 };
  expect(openSave(save, 'A', ['x', 'y'])).toEqual(save);
});

test('only undefined fields are left out', () => {
  expect(withoutUndefined({ a: undefined, b: null, c: 0 })).toStrictEqual({ b: null, c: 0 });
});

describe('a kind with migrations', () => {
  const renameGold = ({ gold, ...save }) => ({ ...save, coins: gold });
  const doubleCoins = (save) => ({ ...save, coins: 2 * save.coins });
  const open = (save) =>
    openSave({ kind: 'A', ...save }, 'A', ['coins'], [renameGold, doubleCoins]);

  test.each([
    { version: 1, gold: 5 },
    { version: 2, coins: 5 },
    { version: 3, coins: 10 },
  ])('runs those that version $version still needs, in order', (save) => {
    expect(open(save).coins).toBe(10);
  });

  test.each([0, 1.5, 4])('refuses version %d', (version) => {
    expectRefusal(() => open({ version }), RangeError, 'save.version must be 1 to 3, the newest');
  });
});
