import { NpcRules } from 'grudgebook';
import { expect, test } from 'vitest';
import { living, read } from './support.js';

// These were computed from each game's rules, not observed in play.

const example = (name) => NpcRules.parse(read(`examples/rules/${name}.json`)).toJSON();

test.each([
  { count: 1, attitude: -15 },
  { count: 2, attitude: -28.5 },
  { count: 3, attitude: -40.65 },
  { count: 10, attitude: -97.6982 },
  { count: 11, attitude: -97.6982 },
])('RimWorld: $count insults at once', ({ count, attitude }) => {
  const { npc, repeat } = living(example('rimworld'));
  repeat(count, 'insult');
  expect(npc.getAttitude()).toBeCloseTo(attitude, 4);
  expect(npc.size).toBe(Math.min(count, 10));
});

test.each([
  {
    game: 'rimworld',
    count: 1,
    type: 'insult',
    days: [14, 16, 18, 20],
    attitudes: [-15, -10, -5, 0],
  },
  { game: 'minecraft', count: 1, type: 'kill', days: [0, 1, 2, 3], attitudes: [-125, -75, -25, 0] },
  { game: 'minecraft', count: 2, type: 'hurt', days: [0, 1, 2, 3], attitudes: [-50, -30, -10, 0] },
])('$game: $count x $type, read on later days', ({ game, count, type, days, attitudes }) => {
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
