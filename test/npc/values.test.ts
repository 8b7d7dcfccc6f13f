import {
  Disposition,
  EventType,
  Eviction,
  explainAttitude,
  MemorySource,
  NpcMemory,
  recall,
} from 'grudgebook';
import { expect, test } from 'vitest';
import { deepFreeze, isDeeplyFrozen } from '../support/saves.js';
import { remembering } from './support.js';

test('are frozen, hold only the fields that apply, and never change', () => {
  const data = { items: ['herb'] };
  const npc = remembering({ maxMemories: 2, clock: () => 7 }, { data, actor: 'a', target: 'b' });
  npc.remember('steal', -3, 'rare herb');
  const { memories } = npc;
  expect([memories, recall(npc), explainAttitude(npc)].every(isDeeplyFrozen)).toBe(true);
  data.items.push('later');
  npc.remember(deepFreeze({ type: 'gift', data: { a: [] } }));
  expect(memories).toStrictEqual([
    { type: 'talk', timestamp: 7, weight: 1, actor: 'a', target: 'b', data: { items: ['herb'] } },
    { type: 'steal', timestamp: 7, weight: -3, context: 'rare herb' },
  ]);
});

test('EventType holds the ten lower-case names', () => {
  const names = 'None Steal Help Attack Trade Talk Threaten Gift Kill Rescue'.split(' ');
  expect(Object.entries(EventType)).toEqual(names.map((name) => [name, name.toLowerCase()]));
  expect([EventType, Disposition, Eviction, MemorySource].every(Object.isFrozen)).toBe(true);
});

test('appraise sees the whole event, and decides the weight', () => {
  const seen = [];
  const appraise = (event) => (seen.push(event), event.type === 'talk' ? null : -event.weight);
  const thief = new NpcMemory({ appraise });
  expect(thief.remember('steal', -3, 'herb')).toBe(true);
  expect(thief.remember('talk')).toBe(false);
  expect(thief.getAttitude()).toBe(3);
  expect(thief.size).toBe(1);
  expect(seen[0]).toStrictEqual({ type: 'steal', timestamp: 0, weight: -3, context: 'herb' });
});
