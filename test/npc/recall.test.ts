import { NpcMemory, recall, recallTopics } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { theft, village } from '../community/support.js';
import { living } from '../rules/support.js';
import { isDeeplyFrozen, throughJson } from '../support/saves.js';
import { remembering } from './support.js';

const weightsOf = (memories) => memories.map(({ weight }) => weight);

test.each([
  { query: undefined, recalled: [-8, 3, -3] },
  { query: 'steal', recalled: [-8, -3] },
  { query: { limit: 1 }, recalled: [-8] },
  { query: { limit: 0 }, recalled: [] },
])('recall of $query lists the strongest first, and the latest on a tie', ({ query, recalled }) => {
  const steal = (weight) => ({ type: 'steal', weight });
  expect(weightsOf(recall(remembering({}, steal(-3), 3, steal(-8)), query))).toEqual(recalled);
});

describe("a memory's strength", () => {
  const strengths = (npc, query?) => recall(npc, query).map(({ strength }) => strength);

  test('is its part in the attitude, after fade, stack and forgiveness', () => {
    const { npc, repeat } = living({
      defaults: { fade: { halfLife: 1 }, stack: { limit: 2, multiplier: 0.5 } },
    });
    repeat(3, { ...theft, weight: -16 });
    expect(strengths(npc)).toEqual([-16, -8, 0]);
    npc.forgive('steal', { share: 0.5 });
    expect(strengths(npc, { at: 1 })).toEqual([-4, -2, 0]);
    expect(strengths(npc, { at: 1, minStrength: 3 })).toEqual([-4]);
  });

  test('allows for the rest of its stack, when it is recalled alone', () => {
    const { npc } = living({ defaults: { stack: { multiplier: 0.5 } } });
    for (const weight of [-16, -20]) npc.remember('steal', weight);
    expect(strengths(npc, { id: 1 })).toEqual([-8]);
  });

  test('is, for a pooled record, its weight as the pool would fade it alone', () => {
    const { npc, repeat } = living({
      defaults: { pool: 'regard' },
      pools: { regard: { min: -12, fade: { rate: 1 } } },
    });
    repeat(2, theft);
    expect([strengths(npc, { at: 3 }), npc.getAttitude({ at: 3 })]).toEqual([[-7, -7], -9]);
    expect(strengths(npc, { at: 11 }), 'while the total lasts').toEqual([0, 0]);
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
});

describe("a topic's filter", () => {
  function robbedMerchant() {
    const merchant = new NpcMemory();
    merchant.remember({ type: 'steal', weight: -9 });
    merchant.remember({ type: 'steal', weight: -2, actor: 'player' });
    merchant.remember({ type: 'steal', weight: -2, actor: 'player' });
    merchant.remember({ type: 'gift', weight: 1, actor: 'player' });
    return merchant;
  }

  test('selects as many memories as the topic counts', () => {
    const merchant = robbedMerchant();
    const counts = recallTopics(merchant).map(({ filter }) => merchant.countMemories(filter));
    expect(counts).toEqual([1, 2, 1]);
  });

  test("speaking of an unknown thief leaves the player's thefts to speak of", () => {
    const merchant = robbedMerchant();
    merchant.markMentioned(recallTopics(merchant)[0].filter);
    const [next] = recallTopics(merchant, { mentioned: false });
    expect(next).toMatchObject({ type: 'steal', actor: 'player', count: 2 });
  });

  test('forgiving an unknown thief does not forgive the player', () => {
    const merchant = robbedMerchant();
    merchant.forgive(recallTopics(merchant)[0].filter);
    expect(merchant.getAttitude()).toBe(-3);
  });

  test('is plain JSON, like the rest of the topic', () => {
    const topics = recallTopics(robbedMerchant());
    expect(structuredClone(topics)).toStrictEqual(throughJson(topics));
  });

  test('still works after a patch has dropped its type', () => {
    const { npc } = living({ types: { wave: { weight: 1 } } });
    npc.remember('wave');
    const patched = NpcMemory.fromJSON(npc.toJSON(), living({ types: { steal: {} } }).options);
    for (const { filter } of recallTopics(patched)) patched.markMentioned(filter);
    expect(recallTopics(patched, { mentioned: false })).toEqual([]);
  });
});

test('the filter of a topic whose type a patch dropped selects only that type', () => {
  const { npc } = living({});
  for (const type of ['steal', 'gift']) npc.remember(type);
  const patched = living({ types: { gift: {} } }).npc;
  patched.restore(npc.toJSON());
  const { filter } = recallTopics(patched).find(({ type }) => type === 'steal');
  expect(weightsOf(recall(patched, filter))).toEqual([-1]);
});

test('a memory that weighs nothing only to its holder shows no inner field', () => {
  const { town } = village('g', { care: { others: 0 } });
  town.witness({ ...theft, target: 'cat' }, ['g']);
  expect(recall(town.get('g'))).toStrictEqual([
    { ...theft, id: 1, timestamp: 0, weight: 0, target: 'cat', deed: 1, hops: 0, strength: 0 },
  ]);
});
