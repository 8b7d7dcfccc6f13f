import { describe, expect, test } from 'vitest';
import { weights } from '../npc/support.js';
import { throughJson } from '../support/saves.js';
import { actorsOf, living, onePool, read } from './support.js';

describe("the rules' memory", () => {
  test.each([
    { memory: { maxMemories: 2 }, own: {}, kept: [1, 2] },
    { memory: { maxMemories: 2 }, own: { maxMemories: 3 }, kept: [9, 1, 2] },
    { memory: { maxMemories: 2 }, own: { maxMemories: undefined }, kept: [1, 2] },
    { memory: { maxMemoriesPerActor: 1 }, own: {}, kept: [2] },
    { memory: { maxMemoriesPerActor: 1 }, own: { maxMemoriesPerActor: 2 }, kept: [1, 2] },
    { memory: { evict: 'weakest' }, own: { maxMemories: 2 }, kept: [9, 2] },
    { memory: { evict: 'weakest' }, own: { maxMemories: 2, evict: 'oldest' }, kept: [1, 2] },
  ])('$memory, with the options $own, keeps $kept', ({ memory, own, kept }) => {
    const { npc } = living({ memory }, own);
    for (const weight of [9, 1, 2]) npc.remember({ type: 'talk', actor: 'hero', weight });
    expect(weights(npc)).toEqual(kept);
  });
});

describe.each(['oldest', 'weakest'])('a forgetful character who evicts the %s', (evict) => {
  const data = {
    types: { steal: {}, talk: {}, gift: { pool: 'regard' }, help: { stack: { limit: 1 } } },
    pools: { regard: {} },
  };

  test.each([
    { what: 'a record', act: (npc) => npc.remember('gift', 50) },
    { what: 'a spare in a stack', act: (npc) => npc.remember('help', 40) },
    { what: 'a weight of 0', act: (npc) => npc.remember('talk', 0) },
    { what: 'what is forgiven', act: (npc) => (npc.remember('steal', -50), npc.forgive('steal')) },
  ])('first loses $what, which counts for nothing', ({ act }) => {
    const { npc } = living(data, { maxMemories: 3, evict });
    npc.remember('talk', 1);
    npc.remember('help', 50);
    act(npc);
    npc.remember('talk', 2);
    expect(weights(npc)).toEqual([1, 50, 2]);
  });

  test('still adds to a total when there is no room for the record', () => {
    const { npc } = living(data, { maxMemories: 1, evict });
    npc.remember('steal');
    expect([npc.remember('gift', 50), weights(npc), npc.getAttitude()]).toEqual([true, [-1], 49]);
  });
});

test("a load under a lower maxMemoriesPerActor keeps each actor's last", () => {
  const { npc } = living({});
  for (const actor of ['hero', null])
    for (const weight of [1, 2]) npc.remember({ type: 'talk', actor, weight });
  const smaller = living({}, { maxMemoriesPerActor: 1 }).npc;
  smaller.restore(npc.toJSON());
  expect(weights(smaller)).toEqual([2, 1, 2]);
});

describe('past maxActors', () => {
  test('two newcomers after 100 past players become friends as if there were room', () => {
    const [limited, roomy] = [{ maxActors: 100 }, {}].map((options) => {
      const { npc, world } = living(
        JSON.parse(read('examples/rules/stardew-valley.json')),
        options,
      );
      const give = (actor) => npc.remember({ type: 'lovedGift', actor });
      for (; world.now < 10; world.now++) {
        for (let player = 0; player < 100; player++) give(`player ${player}`);
      }
      for (; world.now < 70; world.now++) ['ann', 'bob'].forEach(give);
      return [npc.getAttitude('ann'), npc.getAttitude('bob')];
    });
    expect(limited).toEqual(roomy);
    expect(limited[0]).toBeGreaterThan(1000);
  });

  test('the smallest total among the less recently active half makes room', () => {
    const { npc } = living(onePool(), { maxActors: 4 });
    const weights = { oldest: -50, old: 9, recent: 1, latest: 2, newcomer: 3 };
    for (const [actor, weight] of Object.entries(weights)) {
      npc.remember({ type: 'gift', actor, weight });
    }
    expect(actorsOf(npc)).toEqual(['latest', 'newcomer', 'oldest', 'recent']);
  });

  test('an old acquaintance who has just come back is safe, however small its total', () => {
    const { npc } = living(onePool(), { maxActors: 4 });
    const give = (actor) => npc.remember({ type: 'gift', actor, weight: actor === 'bob' ? 1 : 9 });
    ['ann', 'bob', 'cy', 'di', 'bob', 'newcomer'].forEach(give);
    expect(actorsOf(npc)).toEqual(['bob', 'cy', 'di', 'newcomer']);
  });

  test('of equal totals, the one that was active longest ago makes room', () => {
    const { npc } = living(onePool({ max: 1 }), { maxActors: 5 });
    const give = (actor) => npc.remember({ type: 'gift', actor });
    ['ann', 'bob', 'ann', 'cy', 'di', 'ed', 'newcomer'].forEach(give);
    expect(actorsOf(npc)).toEqual(['ann', 'cy', 'di', 'ed', 'newcomer']);
  });

  test('a wave that adds nothing does not count as being active', () => {
    const { npc } = living(onePool(), { maxActors: 2 });
    for (const actor of ['ann', 'bob']) npc.remember({ type: 'gift', actor });
    npc.remember({ type: 'wave', actor: 'ann', weight: 0 });
    npc.remember({ type: 'gift', actor: 'cy' });
    expect(actorsOf(npc)).toEqual(['bob', 'cy']);
  });

  test('a save keeps who was active when', () => {
    const { npc } = living(onePool(), { maxActors: 2 });
    const give = (actor) => npc.remember({ type: 'gift', actor });
    ['ann', 'bob', 'ann'].forEach(give);
    npc.restore(throughJson(npc));
    give('cy');
    expect(actorsOf(npc)).toEqual(['ann', 'cy']);
  });

  test('an actor is as large as all its totals together, good or bad', () => {
    const { npc } = living(
      {
        types: { gift: { pool: 'regard' }, threat: { pool: 'dread' } },
        pools: { regard: {}, dread: {} },
      },
      { maxActors: 4 },
    );
    npc.remember({ type: 'gift', actor: 'hero', weight: 4 });
    npc.remember({ type: 'threat', actor: 'hero', weight: -4 });
    npc.remember({ type: 'gift', actor: 'rival', weight: 7 });
    for (const actor of ['bard', 'monk', 'thief']) npc.remember({ type: 'gift', actor });
    expect(actorsOf(npc)).toEqual(['bard', 'hero', 'monk', 'thief']);
  });

  test('a lower maxMemories costs no actor its total', () => {
    const { npc } = living(onePool(), { maxActors: 4 });
    for (const actor of ['ann', 'bob', 'cy']) npc.remember({ type: 'gift', actor });
    npc.maxMemories = 1;
    expect(actorsOf(npc)).toEqual(['ann', 'bob', 'cy']);
  });

  test('a load under a lower maxActors drops the smallest totals, and of equals the first met', () => {
    const { npc } = living(onePool());
    for (const [actor, weight] of Object.entries({ ann: -9, bob: 2, cy: 2, di: 1 })) {
      npc.remember({ type: 'gift', actor, weight });
    }
    const smaller = living(onePool(), { maxActors: 2 }).npc;
    smaller.restore(npc.toJSON());
    expect(actorsOf(smaller)).toEqual(['ann', 'cy']);
  });
});
