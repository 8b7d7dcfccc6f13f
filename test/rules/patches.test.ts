import { explainAttitude, NpcMemory, recall } from 'grudgebook';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';
import { throughJson } from '../support/saves.js';
import { living } from './support.js';

const before = {
  types: { steal: { weight: -10 }, gift: { weight: 40, pool: 'regard', cooldown: 5 } },
  pools: { regard: {} },
};
const save = () => {
  const { npc, repeat } = living(before);
  repeat(3, 'steal');
  npc.remember('gift');
  return throughJson(npc);
};
const patched = (data) => NpcMemory.fromJSON(save(), living(data).options);

test.each([
  ['a dropped type', { ...before, types: { gift: before.types.gift } }, 40],
  ['a dropped pool', { types: { steal: {}, gift: {} } }, -30],
  ['everything dropped', { types: {} }, 0],
  ['a narrower pool', { ...before, pools: { regard: { max: 15 } } }, -15],
  ['new weights', { ...before, types: { steal: { weight: 1 }, gift: { weight: 1 } } }, 10],
  ['a type newly pooled', { ...before, defaults: { pool: 'regard' } }, 10],
  ['a new stack limit', { ...before, defaults: { stack: { limit: 2 } } }, 20],
])('after %s the save loads whole, and undoing the patch loses nothing', (_, data, attitude) => {
  const npc = patched(data);
  const { reasons } = explainAttitude(npc);
  expect([npc.getAttitude(), npc.size, recall(npc).length]).toEqual([attitude, 4, 4]);
  expect(reasons.reduce((sum, reason) => sum + reason.value, 0)).toBe(attitude);
  expect(npc.toJSON()).toEqual(save());
});

test('a new fade and a shorter cooldown apply to what was saved', () => {
  const npc = patched({
    ...before,
    types: { steal: { fade: { halfLife: 1 } }, gift: { cooldown: 2 } },
  });
  expect(npc.getAttitude({ at: 1 })).toBe(25);
  expect([1.9, 2].map((timestamp) => npc.canRemember({ type: 'gift', timestamp }))).toEqual([
    false,
    true,
  ]);
});

test("a dropped type's cooldown leaves with the next write", () => {
  const npc = patched({ ...before, types: { steal: {} } });
  npc.remember('steal');
  expect(npc.toJSON().accounts[0].cooldowns).toEqual([]);
});

test('a record that was pooled stays out of a new stack', () => {
  const npc = patched({ ...before, types: { gift: { stack: { limit: 1 } } } });
  expect([npc.remember('gift', 50), npc.remember('gift', 45), npc.getAttitude()]).toEqual([
    true,
    false,
    90,
  ]);
});

test('pools and cooldowns are refused with no rules at all', () => {
  const text = 'options.rules must be given for a save with pools or cooldowns';
  expectRefusal(() => NpcMemory.fromJSON({ ...save(), memories: [] }), TypeError, text);
  expectRefusal(() => NpcMemory.fromJSON({ ...save(), accounts: undefined }), TypeError, text);
});

test("a record keeps its pool's fade when its type leaves the pool", () => {
  const npc = patched({ ...before, types: { gift: { fade: { duration: 1 } } } });
  expect(recall(npc, { type: 'gift', at: 5 })).toHaveLength(1);
});
