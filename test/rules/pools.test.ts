import { explainAttitude } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { village } from '../community/support.js';
import { actorsOf, living, onePool } from './support.js';

test('totals outlast the records of what went in', () => {
  const { npc, repeat } = living(onePool(), { maxMemories: 2 });
  repeat(5, { type: 'gift', weight: 3, actor: 'hero' });
  expect(npc.memories[0]).toEqual({
    id: 4,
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

test('totals take no fade or stack from the defaults', () => {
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

test('totals stop at 1e9 with no limit of their own, and stay exact there', () => {
  const { npc, repeat } = living(onePool());
  repeat(10_050, { type: 'gift', weight: 100_000 });
  npc.remember('gift', -0.000001);
  expect(npc.getAttitude()).toBe(999_999_999.999999);
});

test('totals fade the same however often they are written to', () => {
  const { npc, world } = living(onePool({ fade: { halfLife: 1e6 } }));
  npc.remember('gift', 0.5);
  for (world.now = 1; world.now <= 5000; world.now++)
    npc.remember('gift', world.now % 2 ? 1e-6 : -1e-6);
  expect(npc.getAttitude({ at: 1e6 })).toBe(0.25);
});

test('totals neither grow nor freeze when the clock is set back', () => {
  const { npc, world, readOn } = living(onePool({ fade: { rate: 1 } }));
  world.now = 1000;
  npc.remember('gift', 10);
  world.now = 0;
  expect(npc.getAttitude()).toBe(10);
  npc.remember('gift', 1);
  expect(readOn(0, 5, 11)).toEqual([11, 6, 0]);
});

test.each([{ rate: 1 }, { halfLife: 1 }])('players long gone leave the save under %j', (fade) => {
  const data = { defaults: { pool: 'a', cooldown: 3 }, pools: { a: { fade } } };
  const { npc, world } = living(data);
  for (let player = 0; player < 100; player++)
    npc.remember({ type: 'gift', actor: `${player}`, weight: 5 });
  expect(actorsOf(npc)).toHaveLength(100);
  world.now = 30;
  npc.remember({ type: 'gift', actor: 'hero' });
  expect(actorsOf(npc)).toEqual(['hero']);
});

test('a large total is kept until it has really faded', () => {
  const { npc, world } = living(onePool({ fade: { halfLife: 1, cutoff: 0.000001 } }));
  npc.remember({ type: 'gift', actor: 'hero', weight: 100_000 });
  world.now = 37;
  npc.remember('wave', 0);
  expect(npc.getAttitude()).toBe(0.000001);
  world.now = 52;
  npc.remember('wave', 0);
  expect(actorsOf(npc)).toEqual([]);
});

const twoPools = {
  types: { gift: { pool: 'regard' }, threat: { pool: 'fear' } },
  pools: { regard: { min: 0, fade: { rate: 1 } }, fear: { fade: { rate: 1 } } },
};

test('totals are kept apart by actor and by name', () => {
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

test("an actor's totals leave the save one by one, on the dot", () => {
  const { npc, world } = living(twoPools);
  npc.remember('gift', 2);
  npc.remember('threat', -5);
  const totalsOn = (day) => {
    world.now = day;
    npc.remember('gift', 0);
    return npc.toJSON().accounts[0]?.totals.map(({ name }) => name);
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

test('a grudge that never fades leaves the save once it is reset', () => {
  const { npc } = living(onePool());
  for (const actor of ['hero', 'rival']) npc.remember({ type: 'steal', actor });
  npc.resetTotal('hero', 'regard');
  expect(actorsOf(npc)).toEqual(['rival']);
});

test('a total that has left the save is gone from the past too, whatever was read before', () => {
  const { npc, world } = living(onePool({ fade: { rate: 1 } }), { maxMemories: 1 });
  const onDay1 = () => npc.getAttitude({ actor: 'hero', at: 1 });
  npc.remember({ type: 'gift', actor: 'hero', weight: 5 });
  npc.remember({ type: 'gift', actor: 'rival', weight: 50 });
  expect(onDay1()).toBe(4);
  world.now = 10;
  npc.remember({ type: 'gift', actor: 'rival' });
  expect(onDay1()).toBe(0);
});

describe("a total's hold", () => {
  const chatting = (fade) =>
    living({ defaults: { weight: 20, pool: 'friendship' }, pools: { friendship: { fade } } });

  test.each([
    { fade: { rate: 2, hold: 7 }, onDay10: 14 },
    { fade: { halfLife: 3, hold: 7 }, onDay10: 10 },
  ])('$fade keeps still until day 7', ({ fade, onDay10 }) => {
    const { npc, readOn } = chatting(fade);
    npc.remember('chat');
    expect(readOn(7, 10)).toEqual([20, onDay10]);
  });

  test.each([20, 0])('an event of %d starts it again', (weight) => {
    const { npc, world, readOn } = chatting({ rate: 2, hold: 7 });
    npc.remember('chat');
    world.now = 5;
    npc.remember('chat', weight);
    expect(readOn(12, 13)).toEqual([20 + weight, 18 + weight]);
  });
});

test('a visit of no weight starts a hold again, although there is no room to remember it', () => {
  const { npc, world, readOn } = living({
    memory: { maxMemories: 1, evict: 'weakest' },
    types: { rescue: { weight: 50 }, visit: { pool: 'friendship' } },
    pools: { friendship: { fade: { rate: 2, hold: 7 } } },
  });
  npc.remember('rescue');
  npc.remember('visit', 20);
  world.now = 5;
  expect(npc.remember('visit', 0)).toBe(true);
  expect(readOn(12, 13)).toEqual([70, 68]);
});

describe('the records of pooled events', () => {
  const fading = onePool({ fade: { rate: 1 } });

  test('are the last 20 of each type, whoever did them, and the totals lose nothing', () => {
    const { npc } = living(onePool());
    npc.remember({ type: 'gift', actor: 'guest 0' });
    for (let guest = 0; guest < 30; guest++)
      npc.remember({ type: 'talk', actor: `guest ${guest}` });
    expect([npc.countMemories('gift'), npc.countMemories('talk')]).toEqual([1, 20]);
    expect([npc.memories[1].actor, npc.getAttitude('guest 0')]).toEqual(['guest 10', 2]);
  });

  test("of offences are crowded out only by their own actor's offences", () => {
    const { npc, repeat } = living(onePool());
    npc.remember({ type: 'trade', actor: 'hero', weight: -5 });
    repeat(30, { type: 'trade', actor: 'hero', weight: 1 });
    repeat(30, { type: 'trade', actor: 'rival', weight: -1 });
    expect([npc.hasMemory({ id: 1 }), npc.countMemories({ actor: 'rival' })]).toEqual([true, 20]);
  });

  test('of deeds by unknown culprits, who may be many, do not crowd each other out', () => {
    const { town } = village('a', onePool());
    for (let hood = 0; hood < 100; hood++) {
      town.witness({ type: 'steal', actor: `thief ${hood}` }, [{ id: 'a', actor: null }]);
    }
    expect(town.get('a').countMemories({ actor: null })).toBe(100);
  });

  test.each([
    { weight: -2, lastDay: 9 },
    { weight: 2, lastDay: 1 },
  ])('of five events of $weight last through day $lastDay', ({ weight, lastDay }) => {
    const { npc, world, repeat } = living(fading);
    repeat(5, { type: 'trade', weight });
    expect([lastDay, lastDay + 1].map((day) => ((world.now = day), npc.size))).toEqual([5, 0]);
  });
});

test.each([
  { hearsay: {}, kept: 21 },
  { hearsay: { retention: 0 }, kept: 20 },
  { hearsay: { maxHops: 0 }, kept: 20 },
])(
  "of 21 people's favours with the hearsay $hearsay, a witness keeps $kept",
  ({ hearsay, kept }) => {
    const { town } = village('g', { defaults: { pool: 'regard', hearsay }, pools: { regard: {} } });
    for (let guest = 0; guest < 21; guest++)
      town.witness({ type: 'gift', actor: `${guest}` }, ['g']);
    expect(town.get('g').size).toBe(kept);
  },
);

test('private visits that weigh nothing are no offences, and share their 20 places', () => {
  const { npc } = living(onePool());
  for (let guest = 0; guest < 21; guest++) npc.remember({ type: 'none', actor: `${guest}` });
  expect([npc.size, actorsOf(npc)]).toEqual([20, []]);
});

test("a small offence's record outlasts its own fade, and the end of a memory beside it", () => {
  const { npc, world } = living({
    types: { steal: { pool: 'regard' }, threaten: { fade: { duration: 10 } }, talk: {} },
    pools: { regard: { fade: { rate: 1 } } },
  });
  for (const weight of [-2, -50]) npc.remember({ type: 'steal', weight, actor: 'hero' });
  npc.remember({ type: 'threaten', actor: 'hero' });
  world.now = 10;
  npc.remember('talk');
  expect(npc.toJSON().memories.map(({ weight }) => weight)).toEqual([-2, -50, 1]);
});

describe('an event that adds nothing to a total', () => {
  test('starts none, even under a hold', () => {
    const { npc } = living(onePool({ fade: { rate: 1, hold: 5 } }));
    npc.remember({ type: 'none', actor: 'hero' });
    expect(actorsOf(npc)).toEqual([]);
  });

  test('leaves one with no hold as it was', () => {
    const { npc, world } = living(onePool({ fade: { rate: 1 } }));
    npc.remember({ type: 'gift', weight: 9, actor: 'hero' });
    const { accounts } = npc.toJSON();
    world.now = 1;
    npc.remember({ type: 'none', actor: 'hero' });
    expect(npc.toJSON().accounts).toEqual(accounts);
  });

  test('because it is too old does not start a hold again', () => {
    const { npc, world, readOn } = living(onePool({ fade: { rate: 1, hold: 5 } }));
    npc.remember('gift', 20);
    world.now = 10;
    expect(npc.remember({ type: 'gift', weight: 1, timestamp: 0 })).toBe(false);
    expect(readOn(12)).toEqual([13]);
  });
});
