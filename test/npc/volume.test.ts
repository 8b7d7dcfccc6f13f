import { expect, test } from 'vitest';
import { remembering } from './support.js';

test('keeps no residue after many evictions', () => {
  const npc = remembering({ maxMemories: 3 });
  for (let event = 0; event < 100_000; event++) npc.remember('talk', (event % 977) * 101.123457);
  for (const weight of [0.1, 0.2, -0.3]) npc.remember('talk', weight);
  expect(npc.getAttitude()).toBe(0);
});

test.each([1, -1])('stops at %d x 1e9, and is exact below that', (sign) => {
  const npc = remembering(
    { maxMemories: 10_000, baseline: sign },
    ...Array(10_000).fill(sign * 1e5),
  );
  expect(npc.getAttitude()).toBe(sign * 1e9);
  for (let more = 0; more < 2; more++) npc.remember('talk', sign * 1e5);
  expect(npc.getAttitude()).toBe(sign * 1e9);
  npc.remember('talk', sign * 0.000001);
  expect(npc.getAttitude()).toBe(sign * 999_900_001.000001);
});
