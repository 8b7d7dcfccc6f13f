// A full memory without rules takes the short form of `remember` by a path of its own.
import { NpcMemory } from 'grudgebook';
import { expect, test } from 'vitest';
import { countWork } from '../support/count-work.js';
import { expectRefusal } from '../support/refusals.js';
import { throughJson } from '../support/saves.js';
import { remembering, weights } from './support.js';

test.each([
  ['a number', 7, TypeError],
  ['a novel', 'x'.repeat(10_001), RangeError],
])('it refuses %s as a context, and keeps what it had', (_, context, Kind) => {
  const npc = remembering({ maxMemories: 2 }, { context: 'a' }, 2, 3);
  expectRefusal(() => npc.remember('talk', 4, context), Kind, 'context must be');
  expect(weights(npc)).toEqual([2, 3]);
});

test('after the clock restarts, new memories push out the old ones, also across a save', () => {
  const world = { now: 0 };
  const options = { maxMemories: 2, clock: () => world.now };
  const npc = new NpcMemory(options);
  npc.remember({ type: 'talk', weight: 1, timestamp: -2 });
  npc.remember({ type: 'talk', weight: 2, timestamp: -1 });
  for (world.now of [50, 51]) npc.remember('talk', world.now);
  for (const one of [npc, NpcMemory.fromJSON(throughJson(npc), options)]) {
    for (world.now of [1, 2]) one.remember('talk', -world.now);
    expect(weights(one)).toEqual([-1, -2]);
  }
});

test('a write costs no more among many memories than among few', () => {
  const [few, many] = [10, 100].map((maxMemories) => {
    const npc = remembering({ maxMemories }, ...Array(2 * maxMemories).fill({ actor: 'hero' }));
    return countWork(() => npc.remember({ type: 'talk', actor: 'hero' }));
  });
  expect(many).toBe(few);
});

test('asking about each of twenty actors again looks at no memory', () => {
  const actors = Array.from({ length: 20 }, (_, number) => `guest${number}`);
  const npc = remembering({}, ...actors.map((actor, weight) => ({ actor, weight })));
  const askAll = () => actors.map((actor) => npc.getAttitude(actor));
  const first = askAll();
  expect(countWork(() => expect(askAll()).toEqual(first))).toBe(0);
});

test('a store that runs game code at each write of a load leaves the attitude true', () => {
  const npc = new NpcMemory({ maxMemories: 1 });
  npc.remember('gift', 5);
  const save = npc.toJSON();
  npc.remember('steal', -10);
  const seen = [];
  const stored = new Proxy(npc, {
    set(target, key, value) {
      target[key] = value;
      seen.push([npc.getAttitude(), weights(npc)]);
      npc.remember('talk', 1);
      seen.push([npc.getAttitude(), weights(npc)]);
      return true;
    },
  });
  stored.restore(save);
  expect(seen.slice(-2)).toEqual([
    [5, [5]],
    [1, [1]],
  ]);
  for (const [attitude, remembered] of seen) expect(remembered).toEqual([attitude]);
});
