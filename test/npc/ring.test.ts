import { NpcMemory } from 'grudgebook';
import { expect, test } from 'vitest';
import { remembering, weights } from './support.js';

const extras = [{}, { context: '' }, { actor: 'hero' }, { target: 'cat' }, { data: null }];

test.each(extras)('a full memory turns over whole after an event with %j', (extra) => {
  for (const maxMemories of [1, 2, 3, 4, 9]) {
    let now = 0;
    const npc = new NpcMemory<string>({ maxMemories, clock: () => now });
    const events = [];
    for (; now < 4 * maxMemories + 4; now++) {
      const event = { type: `t${now}`, weight: now + 1, timestamp: now };
      const isSpecial = now === maxMemories + 2;
      if (isSpecial) npc.remember({ ...event, ...extra });
      else npc.remember(event.type, event.weight);
      events.push(isSpecial ? { ...event, ...extra } : event);

      const kept = events.slice(-maxMemories);
      const sum = (list) => list.reduce((total, { weight }) => total + weight, 0);
      expect(npc.memories).toEqual(kept);
      expect(npc.getAttitude()).toEqual(sum(kept));
      expect(npc.getAttitude({ actor: 'hero' })).toEqual(sum(kept.filter(({ actor }) => actor)));
    }
  }
});

test('a full memory keeps contexts, from the first one on', () => {
  const npc = remembering({ maxMemories: 3 }, 1, 2, 3, 4, 5);
  for (const context of ['a', 'b', 'c']) npc.remember('talk', 1, context);
  expect(npc.memories.map((memory) => memory.context)).toEqual(['a', 'b', 'c']);
});

test.each([3, 4, 5, 6, 7, 8])('after %d events, a rewound one goes in its place', (count) => {
  let now = 1;
  const npc = new NpcMemory({ maxMemories: 3, clock: () => now });
  for (; now <= count; now++) npc.remember('talk', -now);
  now = count - 0.5;
  npc.remember('talk', 50);
  expect(weights(npc)).toEqual([1 - count, 50, -count]);
});

test('a smaller memory goes on turning over', () => {
  const npc = remembering({ maxMemories: 8 }, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
  npc.maxMemories = 2;
  const after = (weight) => (npc.remember('talk', weight), weights(npc));
  expect(after(11)).toEqual([10, 11]);
  expect(after(12)).toEqual([11, 12]);
  expect(after(13)).toEqual([12, 13]);
});

test("a type or context that reads like an actor's name is no actor", () => {
  const npc = remembering({});
  for (let event = 0; event < 3; event++) npc.remember('hero', 1);
  expect(npc.getAttitude({ actor: 'hero' })).toBe(0);
  npc.remember('hero', 1, 'hero');
  expect(npc.getAttitude({ actor: 'hero' })).toBe(0);
});

test.each(extras)('a back-dated event with %j leaves its neighbours whole', (extra) => {
  const events = [1, 2, 0].map((timestamp) => ({
    type: `t${timestamp}`,
    weight: 1,
    timestamp,
    ...extra,
  }));
  expect(remembering({}, ...events).memories).toEqual([events[2], events[0], events[1]]);
});
