import { expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';
import { theft, village } from './support.js';

test.each([
  { guards: 2, monks: -2 },
  { guards: -2, monks: 2 },
])('a member whose two factions care $guards and $monks takes the side of the victim', (care) => {
  const factions = { guards: { bandits: care.guards }, monks: { bandits: care.monks } };
  const { town, attitudes } = village('a', { care: { factions } });
  town.setFactions('a', ['guards', 'monks']);
  town.witness({ ...theft, target: 'bandits' }, ['a']);
  expect(attitudes()).toEqual([-20]);
});

test('a new guard takes up a rumour that was too faint for a civilian', () => {
  const { town, attitudes, rounds } = village('a-b', {
    defaults: { hearsay: { lossPerHop: 5 } },
    care: { factions: { guards: { merchants: 3 } } },
  });
  town.witness({ ...theft, target: 'merchants' }, ['a']);
  expect(rounds(2)).toEqual([0, 0]);
  town.setFactions('b', ['guards']);
  expect(rounds(1)).toEqual([1]);
  expect(attitudes()).toEqual([-10, -10]);
});

test.each([
  { types: { steal: { fade: { rate: 1 } } } },
  { types: { steal: { pool: 'p' } }, pools: { p: { fade: { rate: 1 } } } },
])('a theft that had worn off is news again when the clock goes back, under %j', (data) => {
  const { town, world, rounds } = village('a-b', data);
  town.witness(theft, ['a']);
  world.now = 20;
  expect(rounds(1)).toEqual([0]);
  world.now = 1;
  expect(rounds(1)).toEqual([1]);
});

test('a better account that has faded to nothing does not cost a listener the old one', () => {
  const { town, world, rounds } = village('a-b-c', { defaults: { fade: { halfLife: 1 } } });
  town.witness(theft, ['a']);
  rounds(2);
  world.now = 100;
  town.tell('a', 'c');
  expect(town.get('c').memories).toMatchObject([{ type: 'steal', hops: 2 }]);
});

/** A town under new rules, loaded from a save that `play` made under the old ones. */
function patched(before, after, play, options = {}) {
  const old = village('a-b', before, options);
  play(old.town);
  const scene = village('a', after, options);
  scene.town.restore(throughJson(old.town));
  return scene;
}

test('a deed still spreads after a patch dropped its feeling', () => {
  const care = { others: 2 };
  const { town, attitudes } = patched(
    { care, types: { steal: { feelings: { fear: 4 } } }, feelings: { fear: {} } },
    { care, types: { steal: {} } },
    (town) => town.witness({ ...theft, target: 'cat' }, ['a']),
  );
  town.gossip();
  expect(attitudes()).toEqual([-20, -10]);
});

test.each([
  { dropped: 'type', types: { steal: {} } },
  { dropped: 'pool', types: { steal: {}, kill: { evictLast: true } } },
])('a killing is no longer tracked longest once a patch drops its $dropped', ({ types }) => {
  const { town } = patched(
    { types: { steal: {}, kill: { evictLast: true, pool: 'p' } }, pools: { p: {} } },
    { types },
    (town) => town.witness({ ...theft, type: 'kill' }, ['a']),
    { maxDeeds: 2 },
  );
  town.witness(theft, ['a']);
  town.witness(theft, ['a']);
  expect([1, 2, 3].filter((deed) => town.getDeed(deed))).toEqual([2, 3]);
});
