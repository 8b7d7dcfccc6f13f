import { Community, NpcMemory } from 'grudgebook';
import { expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';
import { killing, minecraft, theft, village } from './support.js';

test("one player's deeds leave another's alone", () => {
  const { town, attitudes, rounds } = village('a-b', { ...minecraft, defaults: { cooldown: 1 } });
  const lie = town.witness(killing, ['a']);
  town.witness({ ...killing, actor: 'rival' }, ['a']);
  rounds(1);
  town.retract(lie);
  town.get('b').forgetActor('hero');
  expect(attitudes()).toEqual([0, 0]);
  expect(attitudes('rival')).toEqual([-125, -75]);
});

test('only the newest deeds spread and can be retracted', () => {
  const { town, attitudes } = village('a-b', undefined, { maxDeeds: 2 });
  const deeds = [1, 2, 3].map(() => town.witness(theft, ['a']));
  expect(town.gossip().map((telling) => telling.deed)).toEqual([2, 3]);
  expect(town.getDeed(1)).toBeUndefined();
  expect(town.whoKnows(1)).toEqual(['a']);
  expect(deeds.map((deed) => town.retract(deed))).toEqual([false, true, true]);
  expect(town.retract(3), 'a second time').toBe(false);
  expect(town.retract(99), 'one that never was').toBe(false);
  expect(attitudes()).toEqual([-10, 0]);
  expect(town.witness(theft, [])).toBe(4);
});

test('the save stops growing in long play', () => {
  const data = { defaults: { pool: 'a' }, pools: { a: {} } };
  const { town } = village('a-b-c-d-a', data, { maxDeeds: 10 });
  const sizeAfter = (deeds) => {
    for (let deed = 0; deed < deeds; deed++) {
      town.witness(theft, ['a']);
      town.gossip();
    }
    // Ids and totals gain digits, so each number counts as one character.
    return JSON.stringify(town).replace(/\d+/g, '0').length;
  };
  expect(sizeAfter(200)).toBe(sizeAfter(700));
});

test('a pool that was forgotten or emptied gives back nothing', () => {
  const { town, world, attitudes } = village('a b', minecraft);
  const first = town.witness(killing, ['a', 'b']);
  world.now = 2;
  const second = town.witness(killing, ['a', 'b']);
  world.now = 2.5;
  town.get('a').forgetActor('hero');
  town.retract(first);
  for (const id of 'ab') town.get(id).remember({ ...killing, weight: -30 });
  town.retract(second);
  expect(attitudes()).toEqual([-30, -30]);
});

test('a retraction leaves other memories alone, also where the deed was evicted', () => {
  const { town, attitudes } = village('a', undefined, { member: () => ({ maxMemories: 1 }) });
  const deed = town.witness(theft, ['a']);
  town.get('a').remember({ ...theft, weight: 3 });
  expect(town.whoKnows(deed)).toEqual([]);
  expect(town.retract(deed)).toBe(true);
  expect(attitudes()).toEqual([3]);
});

test('1,000 deeds are tracked by default', () => {
  expect(new Community().toJSON()).toStrictEqual({
    kind: 'Community',
    version: 2,
    maxDeeds: 1000,
    nextDeed: 1,
    deeds: [],
    members: [],
  });
});

test('a member who leaves takes its opinion of a deed along', () => {
  const { town } = village('a', undefined, { member: () => ({ appraise: () => 3 }) });
  town.witness(theft, ['a']);
  town.remove('a');
  expect(town.toJSON().deeds).toStrictEqual([
    { id: 1, ...theft, timestamp: 0, had: [], departed: ['a'] },
  ]);
});

test('a save holds no view for a member who takes a deed as it is', () => {
  const { town } = village('a');
  town.witness(theft, ['a']);
  expect(town.toJSON().deeds[0]).not.toHaveProperty('views');
});

test('a new important deed is tracked, although it has faded and the older ones have not', () => {
  const data = { types: { kill: { weight: -80, evictLast: true, fade: { duration: 5 } } } };
  const { town, world } = village('a', data, { maxDeeds: 2 });
  world.now = 10;
  const deeds = [10, 10, 0].map((timestamp) => town.witness({ ...killing, timestamp }, []));
  expect(deeds.filter((deed) => town.getDeed(deed))).toEqual(deeds.slice(1));
});

test('an untracked deed that is evicted into a pool takes no more room than a private event', () => {
  const data = { memory: { maxMemories: 1, evictInto: 'past' }, pools: { past: {} } };
  const { town } = village('a b', data, { maxDeeds: 1 });
  town.witness(theft, ['a']);
  town.get('b').remember(theft);
  town.witness(theft, []);
  for (const id of 'ab') town.get(id).remember('talk', 0);
  expect(town.get('a').toJSON()).toEqual(town.get('b').toJSON());
});

test('past 10,000 departures a deed loses track of the earliest who has not come back', () => {
  const { town } = village('a z');
  const deed = town.witness(theft, ['a', 'z']);
  const save = throughJson(town);
  save.deeds[0].departed = Array.from({ length: 10_000 }, (_, number) => `guest ${number}`);
  town.restore(save);
  const comeBack = (id) => town.add(id, { memory: new NpcMemory().toJSON() });

  comeBack('guest 0');
  town.remove('z');
  for (const id of ['guest 1', 'guest 2', 'z']) comeBack(id);
  town.inform(deed, town.getMembers());
  expect(town.whoKnows(deed)).toEqual(['a', 'guest 1']);
});
