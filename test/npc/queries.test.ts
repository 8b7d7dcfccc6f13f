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
  [undefined, 3],
  ['steal', 2],
  [{ type: 'kill' }, 0],
  [{ actor: 'hero' }, 2],
  [{ actor: '__proto__', type: 'steal' }, 1],
  [{ target: 'till' }, 1],
  [{ since: 2 }, 2],
  [{ since: 2.001 }, 1],
  [{ source: MemorySource.Seen }, 3],
  [{ source: MemorySource.Heard }, 0],
])('the filter %j matches %d', (filter, count) => {
  const npc = shop();
  expect([npc.countMemories(filter), npc.hasMemory(filter)]).toEqual([count, count > 0]);
  expect([npc.forget(filter ?? {}), npc.size]).toEqual([count, 3 - count]);
});

test('forgetActor leaves the others', () => {
  const npc = shop();
  expect([npc.forgetActor('hero'), npc.getAttitude()]).toEqual([2, -8]);
});

test('recall takes a bare type', () => {
  expect(recall(shop(), 'steal').map((memory) => memory.weight)).toEqual([-8, -3]);
});

test('recall lists the strongest first, and the newest on a tie', () => {
  const recalled = (query) => recall(shop(), query).map((memory) => memory.weight);
  expect([undefined, { limit: 1 }, { limit: 0 }, { actor: 'hero' }].map(recalled)).toEqual([
    [-8, 3, -3],
    [-8],
    [],
    [3, -3],
  ]);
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
  expect([attitude, reasons.map(({ value }) => value)]).toEqual([-8, [-8]]);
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
