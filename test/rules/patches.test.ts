import { explainAttitude, NpcMemory, recall } from 'grudgebook';
import { expect, test } from 'vitest';
import { village } from '../community/support.js';
import { expectRefusal } from '../support/refusals.js';
import { throughJson } from '../support/saves.js';
import { actorsOf, living } from './support.js';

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
  {
    patch: 'a dropped type',
    data: { ...before, types: { gift: before.types.gift } },
    attitude: 40,
  },
  { patch: 'a dropped pool', data: { types: { steal: {}, gift: {} } }, attitude: -30 },
  { patch: 'everything dropped', data: { types: {} }, attitude: 0 },
  { patch: 'a narrower pool', data: { ...before, pools: { regard: { max: 15 } } }, attitude: -15 },
  {
    patch: 'new weights',
    data: { ...before, types: { steal: { weight: 1 }, gift: { weight: 1 } } },
    attitude: 10,
  },
  { patch: 'a type newly pooled', data: { ...before, defaults: { pool: 'regard' } }, attitude: 10 },
  {
    patch: 'a new stack limit',
    data: { ...before, defaults: { stack: { limit: 2 } } },
    attitude: 20,
  },
])(
  'after $patch the save loads whole, and undoing the patch loses nothing',
  ({ data, attitude }) => {
    const npc = patched(data);
    const { reasons } = explainAttitude(npc);
    expect(npc.getAttitude()).toEqual(attitude);
    expect(npc.size).toBe(4);
    expect(recall(npc).length).toBe(4);
    expect(reasons.reduce((sum, reason) => sum + reason.value, 0)).toBe(attitude);
    expect(npc.toJSON()).toEqual(save());
  },
);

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
  expect(npc.remember('gift', 50)).toBe(true);
  expect(npc.remember('gift', 45)).toBe(false);
  expect(npc.getAttitude()).toBe(90);
});

test('pools and cooldowns are refused with no rules at all', () => {
  const text = 'options.rules must be given for a save with totals or cooldowns';
  expectRefusal(() => NpcMemory.fromJSON({ ...save(), memories: [] }), TypeError, text);
  expectRefusal(() => NpcMemory.fromJSON({ ...save(), accounts: undefined }), TypeError, text);
});

test("a record keeps its pool's fade when its type leaves the pool", () => {
  const npc = patched({ ...before, types: { gift: { fade: { duration: 1 } } } });
  expect(recall(npc, { type: 'gift', at: 5 })).toHaveLength(1);
});

test('a total in a dropped pool is the first to make room for a new actor', () => {
  const types = { gift: { pool: 'regard' }, threat: { pool: 'dread' } };
  const old = living({ types, pools: { regard: {}, dread: {} } }).npc;
  old.remember({ type: 'gift', actor: 'ann' });
  old.remember({ type: 'threat', actor: 'bob', weight: -90 });
  old.remember({ type: 'gift', actor: 'cy' });
  const { npc } = living({ defaults: types.gift, pools: { regard: {} } }, { maxActors: 3 });
  npc.restore(throughJson(old));
  npc.remember({ type: 'gift', actor: 'di' });
  expect(actorsOf(npc)).toEqual(['ann', 'cy', 'di']);
});

test('a lie retracted while its pool was dropped is gone when the pool returns', () => {
  const data = { defaults: { pool: 'regard' }, pools: { regard: {} } };
  const { town, attitudes } = village('a', data);
  const [, lie] = [-5000, -30].map((weight) =>
    town.witness({ type: 'steal', weight, actor: 'hero' }, ['a']),
  );
  const without = village('a', {}).town;
  without.restore(throughJson(town));
  without.retract(lie);
  town.restore(throughJson(without));
  expect(attitudes()).toEqual([-5000]);
});
