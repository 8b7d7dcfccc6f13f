import { recall, recallTopics } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';
import { isDeeplyFrozen } from '../support/saves.js';
import { framing, hooded, theft, village } from './support.js';

const brief = (memories) =>
  memories.map(
    ({ deed, actor = 'hood', strength, member }) => `${deed} ${actor} ${strength} ${member}`,
  );

describe('recall over a community', () => {
  /** a saw a theft and told b, who is a guard. b alone saw a smaller one, and has a private grudge. */
  function robbed(options?) {
    const scene = village('a-b c', { defaults: { fade: { rate: 1 } } }, options);
    const { town } = scene;
    town.setFactions('b', ['guards']);
    town.witness(theft, ['a']);
    town.gossip();
    town.witness({ ...theft, weight: -7, target: 'ann' }, ['b']);
    town.get('b').remember({ ...theft, weight: -50 });
    return scene;
  }

  test.each([
    { query: undefined, found: ['1 hero -10 a', '2 hero -7 b'] },
    { query: 'steal', found: ['1 hero -10 a', '2 hero -7 b'] },
    { query: { faction: 'guards' }, found: ['2 hero -7 b', '1 hero -5 b'] },
    { query: { faction: 'nobody' }, found: [] },
    { query: { limit: 1 }, found: ['1 hero -10 a'] },
    { query: { minStrength: 8 }, found: ['1 hero -10 a'] },
    { query: { at: 8 }, found: ['1 hero -2 a'] },
    { query: { source: 'heard' }, found: ['1 hero -5 b'] },
    { query: { involving: 'ann' }, found: ['2 hero -7 b'] },
    { query: { deed: [2, 9] }, found: ['2 hero -7 b'] },
    { query: { actor: 'monk' }, found: [] },
  ])('with $query gives $found, and nothing private', ({ query, found }) => {
    expect(brief(recall(robbed().town, query))).toEqual(found);
  });

  test('still has a deed that is remembered but no longer tracked', () => {
    expect(brief(recall(robbed({ maxDeeds: 1 }).town, { deed: 1 }))).toEqual(['1 hero -10 a']);
  });

  test('gives a deed once for each culprit who is believed', () => {
    const { town } = village('a b c d');
    town.witness(theft, ['a', 'b', framing('c'), hooded('d')]);
    expect(brief(recall(town))).toEqual(['1 hood -10 d', '1 beggar -10 c', '1 hero -10 a']);
    expect(brief(recall(town, { actor: null }))).toEqual(['1 hood -10 d']);
  });

  test('quotes an eyewitness before one who has heard as much', () => {
    const { town } = village('a-z', { defaults: { hearsay: { retention: 1 } } });
    town.witness(theft, ['z']);
    town.gossip();
    expect(brief(recall(town))).toEqual(['1 hero -10 z']);
  });

  test('finds the one member who has not forgiven or excused a deed', () => {
    const { town } = village('a b c');
    const provokedBy = town.witness({ ...theft, actor: 'thug', weight: -1 }, ['a']);
    const deed = town.witness({ ...theft, target: 'thug', provokedBy }, ['a', 'b', 'c']);
    town.get('b').forgive({ deed });
    expect(brief(recall(town, { actor: 'hero' }))).toEqual(['2 hero -10 c']);
  });

  test('is frozen, and changes nothing', () => {
    const { town, world } = robbed();
    world.now = 6;
    const before = town.toJSON();
    expect([recall(town), recallTopics(town)].every(isDeeplyFrozen)).toBe(true);
    expect(town.toJSON()).toEqual(before);
  });

  test('takes a faction, which one member does not', () => {
    const { town } = robbed();
    expectRefusal(() => recall(town.get('a'), { faction: 'guards' }), TypeError, 'faction');
    expectRefusal(() => recall(town, { faction: '' }), RangeError, 'faction');
  });
});

describe("a town's topics", () => {
  function busy() {
    const { town, world } = village('a b c');
    town.setFactions('c', ['guards']);
    town.witness(theft, ['a', 'b', 'c']);
    world.now = 1;
    town.witness({ ...theft, weight: -4 }, ['b']);
    town.witness({ type: 'rescue', weight: 12, actor: 'monk' }, ['a']);
    return town;
  }

  test('count each deed once, however many know of it', () => {
    expect(recallTopics(busy())).toMatchObject([
      {
        type: 'steal',
        count: 2,
        strength: -14,
        strongest: { member: 'a' },
        latest: { member: 'b' },
      },
      { type: 'rescue', actor: 'monk', count: 1, strength: 12 },
    ]);
  });

  test("may be one faction's", () => {
    expect(recallTopics(busy(), { faction: 'guards' })).toMatchObject([
      { count: 1, strength: -10 },
    ]);
  });

  test('come with a filter that the town can pardon', () => {
    const town = busy();
    expect(town.forgive(recallTopics(town)[0].filter)).toBe(4);
    expect(recallTopics(town, { minStrength: 1 })).toMatchObject([{ type: 'rescue' }]);
  });
});

describe('among equally strong memories', () => {
  test('the later deed comes first, by its time before its id, and then the culprit by name', () => {
    const { town } = village('c b a');
    town.witness({ ...theft, timestamp: 5 }, ['c', framing('b'), hooded('a')]);
    town.witness({ ...theft, timestamp: 2 }, ['a']);
    expect(brief(recall(town))).toEqual([
      '1 hood -10 a',
      '1 beggar -10 b',
      '1 hero -10 c',
      '2 hero -10 a',
    ]);
  });

  test('of one deed, the least retold stands for it, and then the first member by id', () => {
    const { town } = village('c b a');
    const deed = town.witness(theft, ['b', 'c']);
    town.inform(deed, ['a'], { from: 'crier' });
    expect(brief(recall(town))).toEqual(['1 hero -10 b']);
  });
});
