import { expect, test } from 'vitest';
import { killing, minecraft, theft, village } from './support.js';

// The Minecraft cases were computed from the game's rules, not observed in play.

test('default hearsay halves at each of three hops', () => {
  const { town, attitudes, rounds } = village('a-b-c-d-e');
  town.witness(theft, ['a']);
  expect(rounds(4)).toEqual([1, 1, 1, 0]);
  expect(attitudes()).toEqual([-10, -5, -2.5, -1.25, 0]);
});

test('Minecraft: a kill loses 50 at each hop, and does not come back to the witness', () => {
  const { town, attitudes, rounds } = village('a-b-c-d', minecraft);
  town.witness(killing, ['a']);
  rounds(3);
  expect(town.tell('b', 'a')).toEqual([]);
  expect(attitudes()).toEqual([-125, -75, -25, 0]);
});

test.each([[[1, 2, 3, 4]], [[4, 3, 2, 1]]])(
  'Minecraft: four kills, retracted on day 3 in the order %j',
  (order) => {
    const { town, world, attitudes } = village('a', minecraft);
    order.forEach(() => town.witness(killing, ['a']));
    world.now = 3;
    expect(attitudes()).toEqual([-350]);
    expect(order.map((deed) => (town.retract(deed), attitudes()[0]))).toEqual([-225, -100, 0, 0]);
  },
);
