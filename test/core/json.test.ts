import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { frozenJson } from '../../src/core/json.js';
import { expectRefusal } from '../support/refusals.js';
import { isDeeplyFrozen } from '../support/saves.js';

test("a game's JSON is copied whole and frozen", () => {
  const data = JSON.parse('{"__proto__":{"a":[1,null,true,"x"]}}');
  const copy = frozenJson('data', { ...data, gone: undefined });
  expect(Object.entries(copy)).toEqual(Object.entries(data));
  expect([isDeeplyFrozen(copy), isDeeplyFrozen(data)]).toEqual([true, false]);
  expect(frozenJson('data', [runInNewContext('({ a: 1 })'), Object.create(null)])).toEqual([
    { a: 1 },
    {},
  ]);
});

test('JSON that a save would change is refused with its path', () => {
  expectRefusal(() => frozenJson('data', { a: [NaN] }), RangeError, 'data.a[0] must be a finite');
  for (const value of [new Date(0), new Map(), undefined, () => 1, 1n]) {
    expectRefusal(() => frozenJson('data', [value]), TypeError, 'data[0] must be plain JSON');
  }
});

test('JSON has a limit on depth and on size', () => {
  const nested = (depth, wrap) => (depth === 0 ? 1 : wrap(nested(depth - 1, wrap)));
  for (const wrap of [(item) => [item], (item) => ({ item })]) {
    expect(frozenJson('data', nested(32, wrap))).toEqual(nested(32, wrap));
    expectRefusal(() => frozenJson('data', nested(33, wrap)), RangeError, 'depth at most 32');
  }
  expect(frozenJson('data', { ab: 'x'.repeat(99_996) })).toHaveProperty('ab');
  expectRefusal(() => frozenJson('data', { ab: 'x'.repeat(99_997) }), RangeError, 'at most 100000');
});
