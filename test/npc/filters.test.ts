import { MemorySource, recall } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { theft, village } from '../community/support.js';
import { living } from '../rules/support.js';
import { expectRefusal } from '../support/refusals.js';
import { remembering, weights } from './support.js';

const weightsOf = (memories) => memories.map(({ weight }) => weight);

describe.each([
  { name: 'without rules', options: {} },
  { name: 'under rules', options: living({}).options },
])('$name', ({ options }) => {
  const shop = () =>
    remembering(
      options,
      { type: 'steal', weight: -3, actor: 'hero', target: 'till', timestamp: 1 },
      { type: 'gift', weight: 3, actor: 'hero', timestamp: 2 },
      { type: 'steal', weight: -8, actor: '__proto__', timestamp: 3 },
      { type: 'attack', weight: -9, target: 'hero', timestamp: 4 },
    );
  const idsOf = (memories) => memories.map(({ id }) => id).sort();

  test.each([
    { filter: {}, ids: [1, 2, 3, 4] },
    { filter: 'steal', ids: [1, 3] },
    { filter: ['gift', 'attack'], ids: [2, 4] },
    { filter: [], ids: [] },
    { filter: { type: 'kill' }, ids: [] },
    { filter: { id: 2 }, ids: [2] },
    { filter: { id: [4, 1, 99] }, ids: [1, 4] },
    { filter: { actor: 'hero' }, ids: [1, 2] },
    { filter: { actor: null }, ids: [4] },
    { filter: { actor: [null, '__proto__'] }, ids: [3, 4] },
    { filter: { actor: ['hero', 'hero'] }, ids: [1, 2] },
    { filter: { actor: [] }, ids: [] },
    { filter: { actor: '__proto__', type: 'steal' }, ids: [3] },
    { filter: { target: 'till' }, ids: [1] },
    { filter: { target: null }, ids: [2, 3] },
    { filter: { involving: 'hero' }, ids: [1, 2, 4] },
    { filter: { involving: ['till', '__proto__'] }, ids: [1, 3] },
    { filter: { since: 2 }, ids: [2, 3, 4] },
    { filter: { since: 2.001 }, ids: [3, 4] },
    { filter: { source: MemorySource.Seen }, ids: [1, 2, 3, 4] },
    { filter: { source: MemorySource.Heard }, ids: [] },
  ])('every call takes $filter to mean $ids', ({ filter, ids }) => {
    const npc = shop();
    expect(idsOf(recall(npc, filter))).toEqual(ids);
    expect(npc.countMemories(filter)).toBe(ids.length);
    expect(npc.hasMemory(filter)).toBe(ids.length > 0);
    expect(npc.markMentioned(filter)).toBe(ids.length);
    expect(idsOf(recall(npc, { mentioned: true }))).toEqual(ids);
    expect(npc.forgive(filter)).toBe(ids.filter((id) => id !== 2).length);
    expect(npc.forget(filter)).toBe(ids.length);
    expect(idsOf(npc.memories)).toEqual([1, 2, 3, 4].filter((id) => !ids.includes(id)));
  });

  test.each([
    'id',
    'type',
    'actor',
    'target',
    'involving',
    'since',
    'source',
    'deed',
    'mentioned',
    'where',
  ])('an undefined %s is left out of a question, and refused by a change', (field) => {
    const npc = shop();
    const filter = { [field]: undefined };
    for (const change of ['forget', 'forgive', 'markMentioned']) {
      expectRefusal(() => npc[change](filter), TypeError, `filter.${field} must be a value`);
    }
    expect([npc.countMemories(filter), recall(npc, filter).length]).toEqual([4, 4]);
    expect(npc.memories).toEqual(shop().memories);
  });

  test('forgetActor leaves the others, and what was done to that actor', () => {
    const npc = shop();
    expect([npc.forgetActor('hero'), npc.getAttitude()]).toEqual([2, -17]);
  });
});

test.each(['hasMemory', 'countMemories', 'forget', 'forgive', 'markMentioned'])(
  '%s refuses a type that the rules do not list, and names the nearest',
  (call) => {
    const { npc } = living({ types: { steal: {}, gift: {} } });
    const text = 'must be listed in the rules (nearest: "steal"), got "stael"';
    expectRefusal(() => npc[call]('stael'), RangeError, `filter.type ${text}`);
    expectRefusal(() => npc[call](['gift', 'stael']), RangeError, `filter.type[1] ${text}`);
  },
);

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
});

test('an undefined actor is told that null is an unknown culprit, and no other field is', () => {
  const npc = remembering({});
  const actor = 'filter.actor must be a value, null for an unknown culprit, or left out';
  expectRefusal(() => npc.forget({ actor: undefined }), TypeError, actor);
  const target = 'filter.target must be a value, or left out';
  expectRefusal(() => npc.forget({ target: undefined }), TypeError, target);
});

test('a filter that asks about a memory does not reach a deed that is no longer remembered', () => {
  const { town } = village('g', { defaults: { pool: 'regard' }, pools: { regard: {} } });
  const guard = town.get('g');
  guard.forget({ deed: town.witness(theft, ['g']) });
  guard.forgive({ actor: 'hero', mentioned: false });
  expect(guard.getAttitude()).toBe(-10);
});

test('forgiving a favour does not forgive it ahead, should it turn out to be an offence', () => {
  const member = () => ({ appraise: ({ exaggeration }) => (exaggeration ? 5 : -10) });
  const { town } = village('g', undefined, { member });
  const guard = town.get('g');
  const deed = town.witness(theft, [{ id: 'g', exaggeration: 0.5 }]);
  expect(guard.forgive({ id: 1 })).toBe(0);
  town.reveal(deed);
  expect(guard.getAttitude()).toBe(-10);
});
