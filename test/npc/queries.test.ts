import { explainAttitude, MemorySource, recall } from 'grudgebook';
import { expect, test } from 'vitest';
import { remembering } from './support.js';

const shop = () =>
  remembering(
    {},
    { type: 'steal', weight: -3, actor: 'hero', target: 'till', timestamp: 1 },
    { type: 'gift', weight: 3, actor: 'hero', timestamp: 2 },
    { type: 'steal', weight: -8, actor: '__proto__', timestamp: 3 },
  );

test.each([
  { filter: undefined, count: 3 },
  { filter: 'steal', count: 2 },
  { filter: { type: 'kill' }, count: 0 },
  { filter: { actor: 'hero' }, count: 2 },
  { filter: { actor: '__proto__', type: 'steal' }, count: 1 },
  { filter: { target: 'till' }, count: 1 },
  { filter: { since: 2 }, count: 2 },
  { filter: { since: 2.001 }, count: 1 },
  { filter: { source: MemorySource.Seen }, count: 3 },
  { filter: { source: MemorySource.Heard }, count: 0 },
])('the filter $filter matches $count', ({ filter, count }) => {
  const npc = shop();
  expect(npc.countMemories(filter)).toEqual(count);
  expect(npc.hasMemory(filter)).toEqual(count > 0);
  expect(npc.forget(filter ?? {})).toEqual(count);
  expect(npc.size).toEqual(3 - count);
});

test('forgetActor leaves the others', () => {
  const npc = shop();
  expect(npc.forgetActor('hero')).toBe(2);
  expect(npc.getAttitude()).toBe(-8);
});

test('recall takes a bare type', () => {
  expect(recall(shop(), 'steal').map((memory) => memory.weight)).toEqual([-8, -3]);
});

test('recall lists the strongest first, and the newest on a tie', () => {
  const recalled = (query) => recall(shop(), query).map((memory) => memory.weight);
  expect(recalled(undefined)).toEqual([-8, 3, -3]);
  expect(recalled({ limit: 1 })).toEqual([-8]);
  expect(recalled({ limit: 0 })).toEqual([]);
  expect(recalled({ actor: 'hero' })).toEqual([3, -3]);
});

test('explainAttitude lists the baseline, then the strongest', () => {
  const npc = remembering({ baseline: 1 }, 2, 0, -5);
  expect(explainAttitude(npc)).toEqual({
    attitude: -2,
    reasons: [
      { kind: 'baseline', value: 1 },
      { kind: 'memory', value: -5, memory: npc.memories[2] },
      { kind: 'memory', value: 2, memory: npc.memories[0] },
    ],
  });
});

test("an actor's attitude is explained by its memories alone", () => {
  const { attitude, reasons } = explainAttitude(shop(), { actor: '__proto__' });
  expect(attitude).toBe(-8);
  expect(reasons.map(({ value }) => value)).toEqual([-8]);
});

test('recall takes a time and every field of a filter', () => {
  const query = {
    type: 'steal',
    actor: 'hero',
    target: 'till',
    since: 1,
    source: 'seen',
    at: 9,
  } as const;
  expect(recall(shop(), query).map((memory) => memory.weight)).toEqual([-3]);
});

test('with no rules, anything can be remembered', () => {
  expect(shop().canRemember('steal')).toBe(true);
});
