import { explainAttitude, recall } from 'grudgebook';
import { expect, test } from 'vitest';
import { actorsOf, living } from './support.js';

test.each([0, 0.37, -1234.5, 1.7e12])(
  'a half-life is exact at whole halvings from time %d',
  (start) => {
    const { world, readOn, repeat } = living({
      defaults: { weight: -3, fade: { halfLife: 30 } },
    });
    world.now = start;
    repeat(20, 'steal');
    expect(readOn(start, start + 30, start + 60)).toEqual([-60, -30, -15]);
  },
);

test.each([
  { halfLife: 1e-9, start: 1e15 },
  { halfLife: 1e308, start: 5 },
  { halfLife: 5e-324, start: 1e308 },
  { halfLife: 3, start: -1e308 },
])('a half-life of $halfLife works at time $start', ({ halfLife, start }) => {
  const { npc, world, readOn } = living({ defaults: { fade: { halfLife } } });
  world.now = start;
  npc.remember('gift', 8);
  expect(readOn(start)).toEqual([8]);
  expect(readOn(Number.MAX_VALUE)[0]).toBeLessThan(8);
});

test.each([{ halfLife: 1 }, { rate: 1 }, { duration: 9 }])(
  '%j ends at exactly 0, and a rewind cannot pass the weight',
  (fade) => {
    const { npc, world, readOn } = living({ defaults: { fade } });
    npc.remember({ type: 'steal', weight: -8, timestamp: -1e308 });
    npc.remember('steal', -8);
    expect(readOn(-1, 0, 25, 1e308)).toEqual([-8, -8, 0, 0]);
    world.now = 25;
    expect(npc.getDisposition()).toBe('neutral');
  },
);

test('with no fade, even an age that overflows changes nothing', () => {
  const { npc, world } = living({ types: { kill: {}, talk: { fade: { rate: 1 } } } });
  world.now = 1e308;
  npc.remember({ type: 'kill', actor: 'hero', timestamp: -1e308 });
  expect(npc.getAttitude({ actor: 'hero' })).toBe(1);
  expect(npc.size).toBe(1);
});

test.each([{ rate: 1 }, { duration: 4, hold: 4 }])(
  'a memory that ran out under %j is gone, and is evicted first',
  (fade) => {
    const { npc, world } = living(
      { types: { kill: {}, talk: { weight: 4, fade } } },
      { maxMemories: 2 },
    );
    npc.remember('kill');
    npc.remember('talk');
    const sightings = () => ({
      size: npc.size,
      listed: npc.memories.length,
      counted: npc.countMemories(),
      recalled: recall(npc).length,
    });
    world.now = 3.999;
    expect(sightings()).toEqual({ size: 2, listed: 2, counted: 2, recalled: 2 });
    world.now = 4;
    expect(sightings()).toEqual({ size: 1, listed: 1, counted: 1, recalled: 1 });
    expect(npc.remember({ type: 'talk', timestamp: 0 })).toBe(false);
    npc.remember('talk');
    expect(npc.memories.map((memory) => memory.type)).toEqual(['kill', 'talk']);
  },
);

test('recall judges strength at the time asked for', () => {
  const { npc } = living({ types: { kill: {}, talk: { weight: 4, fade: { halfLife: 1 } } } });
  npc.remember('kill');
  npc.remember('talk');
  expect([1, 3].map((at) => recall(npc, { at })[0].type)).toEqual(['talk', 'kill']);
});

test('under a rate, what has no weight lasts only for the moment', () => {
  const { npc, world } = living({ defaults: { fade: { rate: 1 } } });
  expect(npc.remember('wave', 0)).toBe(true);
  expect(npc.size).toBe(1);
  world.now = 1e-9;
  expect(npc.size).toBe(0);
});

test('the steepest rate takes nothing at age 0', () => {
  const { npc, readOn } = living({ defaults: { fade: { rate: Number.MAX_VALUE } } });
  npc.remember('gift', 8);
  expect(readOn(0, 1e-9)).toEqual([8, 0]);
});

test('a duration is flat until its hold, and then falls straight', () => {
  const { npc, readOn } = living({ defaults: { fade: { hold: 2, duration: 6 } } });
  npc.remember('gift', 8);
  expect(readOn(1, 2), 'held').toEqual([8, 8]);
  expect(readOn(2.001, 5), 'falling').toEqual([7.998, 2]);
  expect(readOn(6, 7), 'over').toEqual([0, 0]);
});

test('forgetOldest passes over what has run out', () => {
  const { npc, world } = living({ types: { talk: { fade: { duration: 1 } }, kill: {} } });
  npc.remember('talk');
  npc.remember('kill');
  world.now = 1;
  expect(npc.forgetOldest()).toBe(true);
  expect(npc.size).toBe(0);
  expect(npc.forgetOldest()).toBe(false);
});

test.each([0.000001, -1, 4294.967295, 4294.967296, -100_000])(
  'a pool total of %d stays in the save while it can be read, and leaves within 52 half-lives',
  (weight) => {
    const { npc, world } = living({
      defaults: { pool: 'a' },
      pools: { a: { fade: { halfLife: 2 } } },
    });
    npc.remember({ type: 'gift', actor: 'hero', weight });
    const actorsOn = (day) => ((world.now = day), npc.remember('wave', 0), actorsOf(npc));
    const downToAMillionth = 2 * Math.log2(Math.abs(weight) * 1e6);
    expect(actorsOn(downToAMillionth)).toEqual(['hero']);
    expect(actorsOn(2 * 52)).toEqual([]);
  },
);

test('a hold as long as the duration drops to 0 on the dot', () => {
  const { npc, readOn } = living({ defaults: { fade: { hold: 4, duration: 4 } } });
  npc.remember('gift', 8);
  expect(readOn(3.999, 4)).toEqual([8, 0]);
});

test('each reason shows what is left of it after its hold', () => {
  const { npc } = living({ defaults: { weight: 8, fade: { hold: 2, duration: 6 } } });
  for (const timestamp of [0, 1]) npc.remember({ type: 'gift', timestamp });
  expect(explainAttitude(npc, { at: 5 }).reasons.map(({ value }) => value)).toEqual([4, 2]);
});

test('a memory is kept until it falls under the cutoff, and not a moment longer', () => {
  const { npc, world } = living({ defaults: { fade: { halfLife: 1, cutoff: 1 } } });
  npc.remember('gift', 8);
  const on = (day) => ((world.now = day), { kept: npc.size, attitude: npc.getAttitude() });
  expect(on(3)).toEqual({ kept: 1, attitude: 1 });
  expect(on(3.00001)).toEqual({ kept: 0, attitude: 0 });
});

test('a duration too short for the clock to show still counts at its own moment', () => {
  const { npc, world, readOn } = living({ defaults: { fade: { duration: 1e-9 } } });
  world.now = 1.7e12;
  npc.remember('gift', 8);
  expect(readOn(world.now, world.now + 1)).toEqual([8, 0]);
});

test.each([
  { fade: { halfLife: 1, cutoff: 1 }, lastDay: 3, goneBy: 4 },
  { fade: { halfLife: 1, hold: 100 }, lastDay: 120, goneBy: 152 },
])('a pool of 8 under $fade is saved on day $lastDay, and not on $goneBy', (pool) => {
  const { npc, world } = living({ defaults: { pool: 'a' }, pools: { a: { fade: pool.fade } } });
  npc.remember({ type: 'gift', actor: 'hero', weight: 8 });
  const actorsOn = (day) => ((world.now = day), npc.remember('wave', 0), actorsOf(npc));
  expect([pool.lastDay, pool.goneBy].map(actorsOn)).toEqual([['hero'], []]);
});
