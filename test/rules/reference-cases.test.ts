import { NpcRules } from 'grudgebook';
import { expect, test } from 'vitest';
import { living, read } from './support.js';

// These were computed from each game's rules, not observed in play.

const example = (name) => NpcRules.parse(read(`examples/rules/${name}.json`)).toJSON();

test.each([
  [1, -15],
  [2, -28.5],
  [3, -40.65],
  [10, -97.6982],
  [11, -97.6982],
])('RimWorld: %d insults at once', (count, attitude) => {
  const { npc, repeat } = living(example('rimworld'));
  repeat(count, 'insult');
  expect(npc.getAttitude()).toBeCloseTo(attitude, 4);
  expect(npc.size).toBe(Math.min(count, 10));
});

test.each([
  ['rimworld', 1, 'insult', [14, 16, 18, 20], [-15, -10, -5, 0]],
  ['minecraft', 1, 'kill', [0, 1, 2, 3], [-125, -75, -25, 0]],
  ['minecraft', 2, 'hurt', [0, 1, 2, 3], [-50, -30, -10, 0]],
])('%s: %d x %s, read on later days', (game, count, type, days, attitudes) => {
  const { npc, world, readOn, repeat } = living(example(game));
  repeat(count, type);
  expect(readOn(...days)).toEqual(attitudes);
  expect(days.map((day) => ((world.now = day), npc.getAttitude()))).toEqual(attitudes);
});

test('a stack counts its strongest first, so one more offence never helps', () => {
  const { npc } = living({ defaults: { stack: { multiplier: 0.5 } } });
  npc.remember('insult', -100);
  npc.remember('insult', -1);
  expect(npc.getAttitude()).toBe(-100.5);
});

test('Crusader Kings III: a straight-line fade', () => {
  const { npc, readOn } = living({
    types: { disappointment: { weight: -30, fade: { rate: 0.1 } } },
  });
  npc.remember('disappointment');
  expect(readOn(120, 300)).toEqual([-18, 0]);
});
