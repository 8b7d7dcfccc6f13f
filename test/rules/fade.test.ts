import { explainAttitude, recall } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { living, onePool } from './support.js';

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
  expect(npc.getAttitude({ actor: 'hero' })).toBe(-1);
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

test.each([
  { fade: { rate: 1 }, size: 1 },
  { fade: { halfLife: 1 }, size: 1 },
  { fade: { halfLife: 1, cutoff: 5 }, size: 1 },
  { fade: { duration: 999 }, size: 0 },
])('only a duration ends a fact of weight 0: $fade leaves $size', ({ fade, size }) => {
  const { npc, world } = living({ defaults: { fade } });
  npc.remember('wave', 0);
  world.now = 1000;
  expect(npc.size).toBe(size);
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

test('a hold as long as the duration drops to 0 on the dot', () => {
  const { npc, readOn } = living({ defaults: { fade: { hold: 4, duration: 4 } } });
  npc.remember('gift', 8);
  expect(readOn(3.999, 4)).toEqual([8, 0]);
});

test('each reason shows what is left of it after its hold', () => {
  const { npc, world } = living({ defaults: { weight: 8, fade: { hold: 2, duration: 6 } } });
  world.now = 1;
  for (const timestamp of [0, 1]) npc.remember({ type: 'gift', timestamp });
  expect(explainAttitude(npc, { at: 5 }).reasons.map(({ value }) => value)).toEqual([4, 2]);
});

describe('with a cutoff of 1', () => {
  const fade = { halfLife: 7, cutoff: 1 };

  test.each([
    { day: 28, attitude: -1.25, disposition: 'hostile', size: 1 },
    { day: 31, attitude: 0, disposition: 'neutral', size: 0 },
  ])('a theft of -20 is $attitude on day $day', ({ day, ...expected }) => {
    const { npc, world } = living({ defaults: { weight: -20, fade } });
    npc.remember('steal');
    world.now = day;
    const found = {
      attitude: npc.getAttitude(),
      disposition: npc.getDisposition(),
      size: npc.size,
    };
    expect(found).toEqual(expected);
  });

  test('a strength of exactly the cutoff still counts', () => {
    const { npc, readOn } = living({ defaults: { weight: -4, fade } });
    npc.remember('steal');
    expect(readOn(14, 14.001)).toEqual([-1, 0]);
  });

  test('an event that starts under it has no effect', () => {
    expect(living({ defaults: { fade } }).npc.remember('steal', -0.5)).toBe(false);
  });

  test('a total under it is 0', () => {
    const { npc, readOn } = living({ defaults: { pool: 'regard' }, pools: { regard: { fade } } });
    npc.remember('steal', -20);
    expect(readOn(28, 31)).toEqual([-1.25, 0]);
  });
});

describe.each([
  { what: 'a memory', rules: (fade) => ({ defaults: { fade } }) },
  { what: 'a total', rules: (fade) => onePool({ fade }) },
])('under a half-life of 7 with no cutoff, $what', ({ rules }) => {
  test.each([
    { weight: -20, lastDay: 48.999, goneOn: 49 },
    { weight: -0.01, lastDay: 48.999, goneOn: 49 },
    { weight: -1024, lastDay: 70, goneOn: 70.001 },
  ])('of $weight lasts through day $lastDay', ({ weight, lastDay, goneOn }) => {
    const { npc, world } = living(rules({ halfLife: 7 }));
    npc.remember('steal', weight);
    const on = (day) => ((world.now = day), [npc.getDisposition(), npc.size]);
    expect([lastDay, goneOn].map(on)).toEqual([
      ['hostile', 1],
      ['neutral', 0],
    ]);
  });

  test('is not brought back by news that has already run out', () => {
    const { npc } = living(rules({ halfLife: 7 }));
    const hadEffect = npc.remember({ type: 'steal', weight: -20, timestamp: -100 });
    expect([hadEffect, npc.getDisposition()]).toEqual([false, 'neutral']);
  });

  test('never runs out once the cutoff is 0', () => {
    const { npc, world, readOn } = living(rules({ halfLife: 7, cutoff: 0 }));
    npc.remember('steal', -20);
    world.now = 10_000;
    expect([...readOn(140), npc.size]).toEqual([-0.000019, 1]);
  });
});

test('a total counts its seven half-lives from its last event, after any hold', () => {
  const { npc, world, readOn } = living(onePool({ fade: { halfLife: 1, hold: 3 } }));
  npc.remember('gift', 0.5);
  world.now = 4;
  npc.remember('gift', 0.39);
  expect(readOn(13, 14)).toEqual([0.01, 0]);
});

test.each([
  { weight: 8, lastDay: 11 },
  { weight: 1, lastDay: undefined },
])(
  'under a hold of 10 and a cutoff of 3, $weight lasts until day $lastDay',
  ({ weight, lastDay }) => {
    const { npc, readOn } = living(onePool({ fade: { halfLife: 1, hold: 10, cutoff: 3 } }));
    npc.remember('gift', weight);
    const days = [0, 9, 10, 11, 12];
    expect(days.findLast((day) => readOn(day)[0] > 0)).toBe(lastDay);
  },
);

test('an explanation gives the odd millionths of its rounding to what fades', () => {
  const { npc } = living({ types: { kill: {}, steal: { fade: { halfLife: 3 } } } });
  npc.remember({ type: 'kill', weight: -90, actor: 'zed' });
  for (const actor of 'edcba') npc.remember({ type: 'steal', weight: -7, actor });
  for (let at = 0.1; at < 2; at += 0.1) {
    expect(explainAttitude(npc, { at }).reasons[0].value).toBe(-90);
  }
});
