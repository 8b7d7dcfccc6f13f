import { Disposition, EventType, NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { remembering, weights } from './support.js';

describe('reference cases', () => {
  test('three thefts of -3 make -9', () => {
    const npc = new NpcMemory();
    for (let theft = 0; theft < 3; theft++) npc.remember(EventType.Steal, -3);
    expect(npc.getAttitude()).toBe(-9);
  });

  test.each([
    { evict: 'oldest', attitude: 2, remembersKill: false },
    { evict: 'weakest', attitude: -8.1, remembersKill: true },
  ])('a kill and then 20 talks, evicting the $evict', ({ evict, attitude, remembersKill }) => {
    const npc = remembering({ evict }, { type: 'kill', weight: -10 }, ...Array(20).fill(0.1));
    expect(npc.getAttitude()).toEqual(attitude);
    expect(npc.hasMemory('kill')).toEqual(remembersKill);
    expect(npc.size).toBe(20);
  });
});

test('is exact, and never -0', () => {
  expect(remembering({}, 0.1, 0.2, -0.3).getAttitude()).toBe(0);
  expect(weights(remembering({}, -0, -0.0000004, -0.0000006))).toEqual([0, 0, -0.000001]);
});

test('is per actor, or for everyone together, on top of the baseline', () => {
  const npc = remembering({ baseline: 2 }, -3, { weight: 3, actor: 'hero' }, { actor: 'rival' });
  expect(npc.getAttitude()).toBe(3);
  expect(npc.getAttitude('hero')).toBe(5);
  expect(npc.getAttitude('rival')).toBe(3);
  expect(npc.getAttitude('nobody')).toBe(2);
});

test('gives a disposition by its sign', () => {
  const dispositions = [0.000001, 0, -0.000001].map((w) => remembering({}, w).getDisposition());
  expect(dispositions).toEqual([Disposition.Friendly, Disposition.Neutral, Disposition.Hostile]);
  expect(remembering({}, 5).getDisposition({ actor: 'hero' })).toBe('neutral');
});

test('does not call the clock when time cannot matter', () => {
  expect(new NpcMemory({ clock: () => NaN }).getAttitude()).toBe(0);
});

test.each([1, -1])('a baseline near %d x 1e9 leaves no way past it', (sign) => {
  const npc = remembering({ maxMemories: 2, baseline: sign * 999_850_000 }, 0, 0, 0);
  const after = (weight) => (npc.remember('talk', sign * weight), sign * npc.getAttitude());
  expect(after(1e5)).toBe(999_950_000);
  expect(after(1e5)).toBe(1e9);
  expect(after(0)).toBe(999_950_000);
  expect(after(0)).toBe(999_850_000);
  expect(new NpcMemory({ baseline: sign * 1e9 }).getAttitude()).toBe(sign * 1e9);
});

test('a clock at -0 stamps 0', () => {
  expect(remembering({ clock: () => -0 }, 1).memories[0].timestamp).toBe(0);
});
