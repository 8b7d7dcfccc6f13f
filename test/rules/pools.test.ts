import { explainAttitude } from 'grudgebook';
import { expect, test } from 'vitest';
import { actorsOf, living } from './support.js';

const pooled = (pool) => ({ defaults: { pool: 'regard' }, pools: { regard: pool } });

test('outlast the records of what went in', () => {
  const { npc, repeat } = living(pooled({}), { maxMemories: 2 });
  repeat(5, { type: 'gift', weight: 3, actor: 'hero' });
  expect(npc.memories[0]).toEqual({
    type: 'gift',
    weight: 3,
    actor: 'hero',
    timestamp: 0,
    pool: 'regard',
  });
  npc.forget({});
  expect(explainAttitude(npc).reasons).toEqual([
    { kind: 'pool', pool: 'regard', actor: 'hero', value: 15 },
  ]);
  npc.forgetActor('hero');
  expect(npc.getAttitude()).toBe(0);
});

test('take no fade or stack from the defaults', () => {
  const defaults = { fade: { halfLife: 1 }, stack: { limit: 1 } };
  const { npc, readOn, repeat } = living({
    defaults,
    types: { gift: { pool: 'a' } },
    pools: { a: {} },
  });
  repeat(3, 'gift');
  expect(npc.size).toBe(3);
  expect(readOn(50)).toEqual([3]);
});

test("'weakest' evicts a record before the weakest memory", () => {
  const data = {
    types: { gift: { weight: 50, pool: 'a' }, wave: { weight: 0 } },
    pools: { a: {} },
  };
  const { npc } = living(data, { maxMemories: 1, evict: 'weakest' });
  expect(npc.remember('wave')).toBe(true);
  expect(npc.remember('gift')).toBe(true);
  expect(npc.hasMemory('wave')).toBe(true);
  expect(npc.getAttitude()).toBe(50);
});

test('stop at 1e9 with no limit of their own, and stay exact there', () => {
  const { npc, repeat } = living(pooled({}));
  repeat(10_050, { type: 'gift', weight: 100_000 });
  npc.remember('gift', -0.000001);
  expect(npc.getAttitude()).toBe(999_999_999.999999);
});

test('fade the same however often they are written to', () => {
  const { npc, world } = living(pooled({ fade: { halfLife: 1e6 } }));
  npc.remember('gift', 0.5);
  for (world.now = 1; world.now <= 5000; world.now++)
    npc.remember('gift', world.now % 2 ? 1e-6 : -1e-6);
  expect(npc.getAttitude({ at: 1e6 })).toBe(0.25);
});

test('neither grow nor freeze when the clock is set back', () => {
  const { npc, world, readOn } = living(pooled({ fade: { rate: 1 } }));
  world.now = 1000;
  npc.remember('gift', 10);
  world.now = 0;
  expect(npc.getAttitude()).toBe(10);
  npc.remember('gift', 1);
  expect(readOn(0, 5, 11)).toEqual([11, 6, 0]);
});

test('a new actor past maxActors displaces the smallest totals of the less active half', () => {
  const { npc } = living(pooled({ min: -9, max: 9 }), { maxActors: 3 });
  const actors = () =>
    npc
      .toJSON()
      .accounts.map((account) => account.actor)
      .join('');
  const give = (actor, weight) => (npc.remember({ type: 'gift', actor, weight }), actors());
  expect(give('a', -9)).toBe('a');
  expect(give('b', 2)).toBe('ab');
  expect(give('c', -2)).toBe('abc');
  expect(give('c', 0)).toBe('abc');
  expect(give('d', 1)).toBe('acd');
  expect(give('e', 0)).toBe('acd');
  expect(give('e', 5)).toBe('ade');
});

test.each([{ rate: 1 }, { halfLife: 1 }])('players long gone leave the save under %j', (fade) => {
  const data = { defaults: { pool: 'a', cooldown: 3 }, pools: { a: { fade } } };
  const { npc, world } = living(data);
  for (let player = 0; player < 1200; player++)
    npc.remember({ type: 'gift', actor: `${player}`, weight: 5 });
  expect(npc.toJSON().accounts).toHaveLength(1000);
  world.now = 30;
  npc.remember({ type: 'gift', actor: 'hero' });
  expect(npc.toJSON().accounts.map((account) => account.actor)).toEqual(['hero']);
});

test('a large total is kept until it has really faded', () => {
  const { npc, world } = living(pooled({ fade: { halfLife: 1 } }));
  npc.remember({ type: 'gift', actor: 'hero', weight: 100_000 });
  world.now = 37;
  npc.remember('wave', 0);
  expect(npc.getAttitude()).toBe(0.000001);
  world.now = 52;
  npc.remember('wave', 0);
  expect(npc.toJSON()).not.toHaveProperty('accounts');
});

const twoPools = {
  types: { gift: { pool: 'regard' }, threat: { pool: 'fear' } },
  pools: { regard: { min: 0, fade: { rate: 1 } }, fear: { fade: { rate: 1 } } },
};

test('are kept apart by actor and by name', () => {
  const { npc } = living(twoPools);
  npc.remember({ type: 'gift', actor: 'hero', weight: 5 });
  npc.remember({ type: 'threat', actor: 'hero', weight: -7 });
  npc.remember('gift', 1);
  expect(explainAttitude(npc, { actor: 'hero' }).reasons).toEqual([
    { kind: 'pool', pool: 'fear', actor: 'hero', value: -7 },
    { kind: 'pool', pool: 'regard', actor: 'hero', value: 5 },
  ]);
  expect(explainAttitude(npc).reasons[2]).toStrictEqual({ kind: 'pool', pool: 'regard', value: 1 });
  expect(npc.getAttitude()).toBe(-1);
  expect(npc.getAttitude('hero')).toBe(-2);
  expect(npc.getAttitude('rival')).toBe(0);
});

test('an actor is as large as all its totals together, good or bad', () => {
  const { npc } = living(twoPools, { maxActors: 4 });
  npc.remember({ type: 'gift', actor: 'hero', weight: 4 });
  npc.remember({ type: 'threat', actor: 'hero', weight: -4 });
  npc.remember({ type: 'gift', actor: 'rival', weight: 7 });
  for (const actor of ['bard', 'monk', 'thief']) npc.remember({ type: 'gift', actor });
  expect(actorsOf(npc)).toEqual(['hero', 'bard', 'monk', 'thief']);
});

test("an actor's totals leave the save one by one, on the dot", () => {
  const { npc, world } = living(twoPools);
  npc.remember('gift', 2);
  npc.remember('threat', -5);
  const totalsOn = (day) => {
    world.now = day;
    npc.remember('gift', 0);
    return npc.toJSON().accounts?.[0].pools.map(({ pool }) => pool);
  };
  expect(totalsOn(1.999)).toEqual(['regard', 'fear']);
  expect(totalsOn(2)).toEqual(['fear']);
  expect(totalsOn(4.999)).toEqual(['fear']);
  expect(totalsOn(5)).toBeUndefined();
});

test('a back-dated event adds what is left of it, and its record fades with the pool', () => {
  const { npc, world } = living(twoPools);
  npc.remember({ type: 'gift', weight: 5, timestamp: -2 });
  expect(npc.getAttitude()).toBe(3);
  expect(npc.size).toBe(1);
  world.now = 3;
  expect(npc.size).toBe(0);
});

test("'oldest' treats a record like any memory", () => {
  const data = { types: { gift: { pool: 'a' }, wave: { fade: { rate: 1 } } }, pools: { a: {} } };
  const { npc } = living(data, { maxMemories: 2 });
  for (const type of ['wave', 'gift', 'wave']) npc.remember(type);
  expect(npc.memories.map((memory) => memory.type)).toEqual(['gift', 'wave']);
});

test("'weakest' evicts what has run out before a record", () => {
  const data = {
    types: { gift: { pool: 'a' }, wave: { fade: { duration: 1 } } },
    pools: { a: {} },
  };
  const { npc, world } = living(data, { maxMemories: 2, evict: 'weakest' });
  npc.remember('gift');
  npc.remember('wave');
  world.now = 1;
  npc.remember('wave');
  expect(npc.memories.map((memory) => memory.type)).toEqual(['gift', 'wave']);
});

test.each([
  { how: 'was made good', end: (npc) => npc.remember({ type: 'gift', actor: 'hero', weight: 5 }) },
  { how: 'was reset', end: (npc) => npc.resetTotal('hero', 'regard') },
])('a grudge that never fades leaves the save once it $how', ({ end }) => {
  const { npc } = living(pooled({}));
  npc.remember({ type: 'steal', actor: 'hero', weight: -5 });
  end(npc);
  npc.remember({ type: 'gift', actor: 'rival' });
  expect(actorsOf(npc)).toEqual(['rival']);
});

test('a total that has left the save is gone from the past too, whatever was read before', () => {
  const { npc, world } = living(pooled({ fade: { rate: 1 } }), { maxMemories: 1 });
  const onDay1 = () => npc.getAttitude({ actor: 'hero', at: 1 });
  npc.remember({ type: 'gift', actor: 'hero', weight: 5 });
  npc.remember({ type: 'gift', actor: 'rival', weight: 50 });
  expect(onDay1()).toBe(4);
  world.now = 10;
  npc.remember({ type: 'gift', actor: 'rival' });
  expect(onDay1()).toBe(0);
});

test('a lower maxMemories costs no actor its total', () => {
  const { npc } = living(pooled({}), { maxActors: 4 });
  for (const actor of ['ann', 'bob', 'cy']) npc.remember({ type: 'gift', actor });
  npc.maxMemories = 1;
  expect(actorsOf(npc)).toEqual(['ann', 'bob', 'cy']);
});

test('a load under a lower maxActors drops the smallest totals, and of equals the first met', () => {
  const { npc } = living(pooled({}));
  for (const [actor, weight] of Object.entries({ ann: -9, bob: 2, cy: 2, di: 1 })) {
    npc.remember({ type: 'gift', actor, weight });
  }
  const smaller = living(pooled({}), { maxActors: 2 }).npc;
  smaller.restore(npc.toJSON());
  expect(actorsOf(smaller)).toEqual(['ann', 'cy']);
});
