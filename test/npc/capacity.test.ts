import { Eviction, NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';
import { remembering, weights } from './support.js';

test.each([
  { evict: 'oldest', attitude: 2, remembersKill: false },
  { evict: 'weakest', attitude: -8.1, remembersKill: true },
])(
  'without rules there is room for 20, and the $evict goes',
  ({ evict, attitude, remembersKill }) => {
    const npc = remembering({ evict }, { type: 'kill', weight: -10 }, ...Array(20).fill(0.1));
    expect([npc.size, npc.getAttitude(), npc.hasMemory('kill')]).toEqual([
      20,
      attitude,
      remembersKill,
    ]);
  },
);

test("'oldest' keeps a back-dated newcomer, in its place", () => {
  const npc = remembering({ maxMemories: 2, clock: () => 5 }, 1, 2, { weight: 3, timestamp: 0 });
  expect(weights(npc)).toEqual([3, 2]);
});

test("'weakest' drops the oldest on a tie, and a weaker newcomer", () => {
  const npc = remembering({ maxMemories: 2, evict: Eviction.Weakest }, 2, -5);
  expect(npc.remember('talk', -2)).toBe(true);
  expect(npc.remember('talk', 1.999999)).toBe(false);
  expect(weights(npc)).toEqual([-5, -2]);
});

test("one actor cannot flush out another's memories", () => {
  const spam = [1, 2, 3, 4, 5].map((weight) => ({ weight, actor: 'rival' }));
  const options = { maxMemories: 4, maxMemoriesPerActor: 2 };
  expect(weights(remembering(options, { weight: -9, actor: 'hero' }, ...spam))).toEqual([-9, 4, 5]);
  expect(weights(remembering(options, 1, 2, 3))).toEqual([1, 2, 3]);
});

test('lowering maxMemories evicts at once, and raising it makes room', () => {
  const npc = remembering({ maxMemories: 3 }, 1, 2, 3, 4);
  npc.maxMemories = 2;
  expect(weights(npc)).toEqual([3, 4]);
  expect(npc.getAttitude()).toBe(7);
  expect(npc.maxMemories).toBe(2);
  npc.maxMemories = 6;
  for (const weight of [5, 6, 7, 8, 9]) npc.remember('talk', weight);
  expect(weights(npc)).toEqual([4, 5, 6, 7, 8, 9]);
});

test('forgetOldest does nothing when empty', () => {
  const npc = remembering({}, 4);
  expect(npc.forgetOldest()).toBe(true);
  expect(npc.forgetOldest()).toBe(false);
  expect(npc.size).toBe(0);
  expect(npc.getAttitude()).toBe(0);
});

test.each([
  { evict: 'oldest', left: [-3, 2, 1] },
  { evict: 'weakest', left: [9, 3, -3] },
])('lowering maxMemories evicts the $evict', ({ evict, left }) => {
  const npc = remembering({ evict }, 3, 9, 3, -3, 2, 1);
  npc.maxMemories = 3;
  expect(weights(npc)).toEqual(left);
});

test('an actor at its limit loses its oldest, but never the newcomer', () => {
  const hero = (weight, timestamp) => ({ actor: 'hero', weight, timestamp });
  const npc = remembering({ maxMemoriesPerActor: 2 }, 7, hero(1, 1), hero(2, 2));
  expect(weights(npc)).toEqual([7, 1, 2]);
  npc.remember({ type: 'talk', ...hero(3, -1) });
  expect(weights(npc)).toEqual([3, 7, 2]);
});

test('an actor below its limit evicts the oldest of all', () => {
  const hero = { actor: 'hero', weight: 2 };
  expect(weights(remembering({ maxMemories: 2, maxMemoriesPerActor: 2 }, 1, hero, hero))).toEqual([
    2, 2,
  ]);
});

test("'weakest' turns away a weak newcomer every time", () => {
  const npc = remembering({ maxMemories: 2, evict: 'weakest' }, 5, 6, 1, 1, 1);
  expect(weights(npc)).toEqual([5, 6]);
});

test('a memory that was forgotten is no candidate', () => {
  const options = { maxMemoriesPerActor: 2, evict: 'weakest' };
  const npc = remembering(options, 5, 5, 5, { actor: 'hero', weight: 1 });
  npc.forget({});
  for (const weight of [7, 8, 9]) npc.remember({ type: 'talk', actor: 'hero', weight });
  expect(weights(npc)).toEqual([8, 9]);
  expect(npc.getAttitude()).toBe(17);
});

describe("'oldest' is what was learnt longest ago", () => {
  function afterTwentyTalks() {
    const world = { now: 3600 };
    const npc = new NpcMemory({ clock: () => world.now });
    for (; world.now < 3620; world.now++) npc.remember('talk', 1);
    return { npc, world };
  }

  test.each([false, true])('after the clock restarts (with a load each time: %s)', (loads) => {
    const { npc, world } = afterTwentyTalks();
    for (world.now = 0; world.now < 10; world.now++) {
      if (loads) npc.restore(throughJson(npc));
      npc.remember('kill', -50);
    }
    expect(npc.getAttitude()).toBe(-490);
  });

  test('whatever its timestamp, by which forgetOldest goes', () => {
    const { npc } = afterTwentyTalks();
    npc.remember({ type: 'kill', timestamp: 0 });
    npc.remember('talk');
    expect(npc.hasMemory('kill')).toBe(true);
    npc.forgetOldest();
    expect([npc.hasMemory('kill'), npc.size]).toEqual([false, 19]);
  });
});
