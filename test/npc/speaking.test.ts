import { recall, recallTopics } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { theft, village } from '../community/support.js';
import { living } from '../rules/support.js';
import { expectRefusal } from '../support/refusals.js';
import { isDeeplyFrozen, throughJson } from '../support/saves.js';
import { remembering, weights } from './support.js';

const weightsOf = (memories) => memories.map(({ weight }) => weight);

describe('a filter', () => {
  test('selects by deed', () => {
    const { town } = village('a');
    const [deed] = [-1, -2].map((weight) => town.witness({ ...theft, weight }, ['a']));
    town.get('a').remember(theft);
    expect(weightsOf(recall(town.get('a'), { deed }))).toEqual([-1]);
  });

  test("selects by the game's own test", () => {
    const npc = remembering(
      {},
      { weight: 1, data: { gold: 5 } },
      { weight: 2, data: { gold: 50 } },
    );
    npc.forget({ where: ({ data }) => data.gold > 10 });
    expect(weights(npc)).toEqual([1]);
  });

  test('shows where only the living memories that match the rest', () => {
    const { npc, world } = living({ defaults: { fade: { rate: 1 } } });
    for (const weight of [1, 5]) npc.remember('steal', weight);
    npc.remember('gift', 9);
    world.now = 2;
    const shown = [];
    npc.countMemories({ type: 'steal', where: (memory) => shown.push(memory) > 0 });
    expect(weightsOf(shown)).toEqual([5]);
  });

  test('refuses a where that changes the character', () => {
    const npc = remembering({}, 1, 2);
    expectRefusal(() => npc.forget({ where: () => npc.forgetOldest() }), TypeError, 'filter.where');
  });

  test.each([
    { query: { deed: '1' }, Kind: TypeError, field: 'filter.deed' },
    { query: { mentioned: 0 }, Kind: TypeError, field: 'filter.mentioned' },
    { query: { where: true }, Kind: TypeError, field: 'filter.where' },
    { query: { minStrength: -1 }, Kind: RangeError, field: 'query.minStrength' },
  ])('refuses $query', ({ query, Kind, field }) => {
    expectRefusal(() => recall(remembering({}), query), Kind, field);
  });
});

test.each([
  { minStrength: 4, at: 0, recalled: [-8, 4] },
  { minStrength: 4, at: 1, recalled: [-8] },
  { minStrength: 0, at: 1, recalled: [-8, 4, 1] },
])('a minStrength of $minStrength on day $at recalls $recalled', ({ recalled, ...query }) => {
  const { npc } = living({ defaults: { fade: { halfLife: 1 } } });
  for (const weight of [1, 4, -8]) npc.remember('talk', weight);
  expect(weightsOf(recall(npc, query))).toEqual(recalled);
});

describe('recallTopics', () => {
  const create = () =>
    remembering(
      {},
      { type: 'steal', actor: 'hero', weight: -2, timestamp: 1 },
      { type: 'steal', actor: 'hero', weight: -5, timestamp: 2 },
      { type: 'steal', actor: 'hero', weight: -3, timestamp: 3 },
      { type: 'gift', actor: 'hero', weight: 8, timestamp: 4 },
      { type: 'steal', actor: 'ann', weight: -1, timestamp: 5 },
      { type: 'steal', weight: -1, timestamp: 6 },
    );
  const lines = (topics) =>
    topics.map(
      ({ type, actor = 'someone', count, strength }) => `${actor} ${type} x${count} ${strength}`,
    );

  test.each([
    {
      name: 'groups by type and actor, the strongest first and the latest on a tie',
      query: undefined,
      said: ['hero steal x3 -10', 'hero gift x1 8', 'someone steal x1 -1', 'ann steal x1 -1'],
    },
    { name: 'limits groups, not memories', query: { limit: 1 }, said: ['hero steal x3 -10'] },
    { name: 'takes a type', query: 'gift', said: ['hero gift x1 8'] },
    {
      name: 'leaves out weak memories before grouping',
      query: { type: 'steal', minStrength: 3 },
      said: ['hero steal x2 -8'],
    },
  ])('$name', ({ query, said }) => expect(lines(recallTopics(create(), query))).toEqual(said));

  test('gives the strongest and the latest memory', () => {
    const [{ strongest, latest }] = recallTopics(create());
    expect({ strongest: strongest.weight, latest: latest.weight }).toEqual({
      strongest: -5,
      latest: -3,
    });
  });

  test('sums present strengths, after fading and forgiving', () => {
    const { npc, repeat } = living({ defaults: { fade: { halfLife: 1 } } });
    repeat(2, theft);
    npc.forgive('steal', { share: 0.5 });
    expect(lines(recallTopics(npc, { at: 1 }))).toEqual(['hero steal x2 -5']);
  });

  test('has no actor for an unknown culprit', () => {
    expect(recallTopics(remembering({}, 1))[0]).not.toHaveProperty('actor');
  });

  test('is deeply frozen', () => expect(isDeeplyFrozen(recallTopics(create()))).toBe(true));
});

describe('markMentioned', () => {
  function afterThanks() {
    const npc = remembering({}, { type: 'gift', weight: 9 }, { type: 'gift', weight: 8 }, 1);
    return { npc, count: npc.markMentioned('gift') };
  }

  test('returns how many memories it marked', () => expect(afterThanks().count).toBe(2));
  test('leaves the attitude alone', () => expect(afterThanks().npc.getAttitude()).toBe(18));

  test.each([
    { mentioned: false, found: [1] },
    { mentioned: true, found: [9, 8] },
  ])('is saved, so that mentioned: $mentioned finds $found', ({ mentioned, found }) => {
    const { npc } = afterThanks();
    npc.restore(throughJson(npc));
    expect(weightsOf(recall(npc, { mentioned }))).toEqual(found);
  });

  test.each([
    { name: 'a better copy', belief: {}, mentioned: true },
    { name: 'a new exaggeration', belief: { exaggeration: 2 }, mentioned: true },
    { name: 'a new culprit', belief: { actor: 'beggar' }, mentioned: undefined },
  ])('is $mentioned after $name', ({ belief, mentioned }) => {
    const { town } = village('a-b');
    const deed = town.witness(theft, ['a']);
    town.gossip();
    town.get('b').markMentioned({ deed });
    town.restore(throughJson(town));
    town.inform(deed, ['b'], belief);
    expect(town.get('b').memories.map((memory) => memory.mentioned)).toEqual([mentioned]);
  });

  test("is one member's own", () => {
    const { town } = village('a-b c');
    const deed = town.witness(theft, ['a', 'c']);
    town.get('a').markMentioned({ deed });
    town.gossip();
    town.restore(throughJson(town));
    const marked = town.getMembers().filter((id) => town.get(id).hasMemory({ mentioned: true }));
    expect(marked).toEqual(['a']);
  });

  test('needs a filter', () => {
    expectRefusal(() => remembering({}, 1).markMentioned(), TypeError, 'filter');
  });
});
