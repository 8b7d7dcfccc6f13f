import { NpcMemory, NpcRules } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { village } from '../community/support.js';
import { weights } from '../npc/support.js';
import { expectRefusal } from '../support/refusals.js';
import { throughJson } from '../support/saves.js';
import { actorsOf, living } from './support.js';

const gift = { type: 'gift', actor: 'hero' };
const under = (quota, defaults = {}) => ({
  defaults: { weight: 1, quotas: ['daily'], ...defaults },
  quotas: { daily: { period: 1, ...quota } },
});

describe('a count', () => {
  test('follows the calendar', () => {
    const { npc, world } = living(under({ count: 1 }));
    const giveAt = (hour) => ((world.now = hour / 24), npc.remember(gift));
    expect([23, 24 + 8, 24 + 9].map(giveAt)).toEqual([true, true, false]);
  });

  test('is foretold by canRemember, which uses none of it', () => {
    const { npc } = living(under({ count: 1 }));
    const answers = [npc.canRemember(gift), npc.remember(gift), npc.canRemember(gift)];
    expect(answers).toEqual([true, true, false]);
  });

  test.each([{ actor: 'rival' }, { target: 'ann' }])('is kept apart for %j', (other) => {
    const { npc } = living(under({ count: 1 }));
    npc.remember(gift);
    expect(npc.remember({ ...gift, ...other })).toBe(true);
  });

  test("seeing a gift to someone else leaves one's own", () => {
    const { town } = village('a b', under({ count: 1 }));
    for (const target of ['b', 'a']) town.witness({ ...gift, target }, ['a', 'b']);
    expect(town.get('a').countMemories({ target: 'a' })).toBe(1);
  });

  test('spares appraise an event that is past it', () => {
    let asked = 0;
    living(under({ count: 1 }), { appraise: () => ++asked }).repeat(3, gift);
    expect(asked).toBe(1);
  });
});

describe('a gain of 7', () => {
  const give = (npc, ...all) => all.map((weight) => npc.remember({ ...gift, weight }));

  test('trims the weight that crosses it, ignores later ones, and lets offences through', () => {
    const { npc } = living(under({ gain: 7 }));
    expect(give(npc, 3, 3, 3, 3, -5)).toEqual([true, true, true, false, true]);
    expect([weights(npc), npc.getAttitude()]).toEqual([[3, 3, 1, -5], 2]);
  });

  test("is one actor's, whatever the target", () => {
    const { npc } = living(under({ gain: 7 }));
    for (const actor of ['hero', 'rival']) {
      for (const target of ['ann', 'bob', null])
        npc.remember({ ...gift, actor, target, weight: 4 });
    }
    expect([npc.getAttitude('hero'), npc.getAttitude('rival')]).toEqual([7, 7]);
  });

  test('holds beside a wider one, and neither is used by what the other trimmed', () => {
    const { npc, world } = living({
      defaults: { quotas: ['weekly', 'daily'] },
      quotas: { daily: { period: 1, gain: 7 }, weekly: { period: 7, gain: 17 } },
    });
    for (; world.now < 8; world.now++) give(npc, 9);
    expect(weights(npc)).toEqual([7, 7, 3, 7]);
  });

  test('counts hearsay in the period when it is learnt', () => {
    const { town, world } = village('a b', under({ gain: 7 }), {
      member: (id) => (id === 'b' ? { appraise: () => 5 } : {}),
    });
    town.witness(gift, ['a']);
    world.now = 3;
    town.tell('a', 'b');
    give(town.get('b'), 1, 1);
    expect(town.get('b').getAttitude('hero')).toBe(7);
  });

  test('is not won back by an offence', () => {
    expect(give(living(under({ gain: 7 })).npc, 7, -5, 1)).toEqual([true, true, false]);
  });

  test('starts afresh in the next period', () => {
    const { npc, world } = living(under({ gain: 7 }));
    for (; world.now < 2; world.now++) give(npc, 9);
    expect(weights(npc)).toEqual([7, 7]);
  });

  test('goes by the appraised weight', () => {
    const { npc } = living(under({ gain: 7 }), { appraise: ({ weight }) => 5 * weight });
    give(npc, 1, 1);
    expect(weights(npc)).toEqual([5, 2]);
  });

  test('is not foretold by canRemember', () => {
    const { npc } = living(under({ gain: 7 }));
    give(npc, 7);
    expect(npc.canRemember(gift)).toBe(true);
  });

  test('lets an offence from an earlier period through, and stays used', () => {
    const { npc } = living(under({ gain: 7 }));
    give(npc, 7);
    npc.remember({ ...gift, weight: -2, timestamp: -1 });
    give(npc, 1);
    expect(weights(npc)).toEqual([-2, 7]);
  });

  test("trims a witness's weight, which no other copy tops up", () => {
    const { town } = village('a b', under({ gain: 7 }));
    const deed = town.witness({ ...gift, weight: 100 }, ['a']);
    town.inform(deed, ['b']);
    town.tell('b', 'a');
    expect(weights(town.get('a'))).toEqual([7]);
  });
});

describe('an ignored event', () => {
  test('uses no quota when appraise ignored it', () => {
    const { npc } = living(under({ count: 1 }), { appraise: ({ weight }) => weight || null });
    npc.remember({ ...gift, weight: 0 });
    expect(npc.remember(gift)).toBe(true);
  });

  test('uses no quota when a cooldown ignored it', () => {
    const { npc, world, repeat } = living(under({ count: 2 }, { cooldown: 0.25 }));
    repeat(3, gift);
    world.now = 0.5;
    expect(npc.remember(gift)).toBe(true);
  });

  test('starts no cooldown when a quota ignored it', () => {
    const { npc, world } = living(under({ count: 1 }, { cooldown: 0.5 }));
    const giveAt = (time) => ((world.now = time), npc.remember(gift));
    expect([0, 0.9, 1].map(giveAt)).toEqual([true, false, true]);
  });
});

describe('hearsay and evidence', () => {
  const ways = [
    { name: 'hearsay', learn: (town) => town.tell('a', 'b') },
    { name: 'evidence', learn: (town) => town.inform(1, ['b']) },
  ];
  function seenByOne() {
    const { town } = village('a b', under({ count: 1 }, { cooldown: 1 }));
    town.witness(gift, ['a']);
    return town;
  }

  test.each(ways)('$name gets past a count and a cooldown', ({ learn }) => {
    const town = seenByOne();
    town.get('b').remember(gift);
    learn(town);
    expect(town.get('b').size).toBe(2);
  });

  test.each(ways)('$name uses neither', ({ learn }) => {
    const town = seenByOne();
    learn(town);
    expect(town.get('b').canRemember(gift)).toBe(true);
  });
});

describe.each([{ count: 1 }, { gain: 1 }])('nothing is won back from %j', (quota) => {
  test.each([
    { name: 'a save', trick: ({ npc }) => npc.restore(throughJson(npc)) },
    { name: 'eviction', trick: ({ npc }) => ((npc.maxMemories = 1), npc.remember('talk')) },
    { name: 'forgetting', trick: ({ npc }) => npc.forget('gift') },
    { name: 'a rewind', trick: ({ world }) => (world.now = 3) },
    { name: 'an earlier timestamp', trick: () => {}, change: { timestamp: 4 } },
    { name: 'a second kind of gift', trick: () => {}, change: { type: 'flowers' } },
    {
      name: "a rewind after the next day's events",
      trick: ({ npc, world }) => {
        world.now = 6;
        npc.remember({ type: 'gift', actor: 'rival' });
        world.now = 5;
      },
    },
  ])('by $name', ({ trick, change }) => {
    const scene = living({
      ...under(quota),
      types: { gift: {}, flowers: {}, talk: { quotas: null } },
    });
    scene.world.now = 5;
    scene.npc.remember(gift);
    trick(scene);
    expect(scene.npc.remember({ ...gift, ...change })).toBe(false);
  });
});

test('forgetActor frees a quota', () => {
  const { npc } = living(under({ count: 1 }));
  npc.remember(gift);
  npc.forgetActor('hero');
  expect(npc.remember(gift)).toBe(true);
});

test('the note of a period long past is dropped', () => {
  const { npc, world } = living(under({ count: 1 }));
  npc.remember(gift);
  world.now = 10;
  npc.remember({ ...gift, actor: 'rival' });
  expect(actorsOf(npc)).toEqual(['rival']);
});

test('the note of a quota that a patch dropped leaves with the next event', () => {
  const { npc } = living(under({ count: 1 }));
  npc.remember(gift);
  const patched = NpcMemory.fromJSON(throughJson(npc), living({}).options);
  patched.remember(gift);
  expect(actorsOf(patched)).toEqual([]);
});

test('a quota needs a clock', () => {
  const rules = NpcRules.from(under({ count: 1 }));
  expectRefusal(() => new NpcMemory({ rules }), TypeError, 'options.clock');
});

test.each([
  { patch: 'drops it', data: {}, canGive: true },
  {
    patch: 'renames it',
    data: { defaults: { quotas: ['each'] }, quotas: { each: { count: 1, period: 1 } } },
    canGive: true,
  },
  { patch: 'raises it', data: under({ count: 2 }), canGive: true },
  { patch: 'lengthens it', data: under({ count: 1, period: 7 }), canGive: false },
])('a save with a quota opens after a patch that $patch', ({ data, canGive }) => {
  const { npc } = living(under({ count: 1 }));
  npc.remember(gift);
  const patched = NpcMemory.fromJSON(throughJson(npc), living(data).options);
  expect({ size: patched.size, canGive: patched.remember(gift) }).toEqual({ size: 1, canGive });
});

describe('a quota with a count and a gain', () => {
  const under = (quota) =>
    living({ defaults: { quotas: ['daily'] }, quotas: { daily: { period: 1, ...quota } } });

  test('keeps the two apart', () => {
    const { npc, repeat } = under({ count: 3, gain: 10 });
    expect(repeat(4, { type: 'gift', weight: 2 })).toEqual([true, true, true, false]);
    expect(npc.getAttitude()).toBe(6);
  });

  test.each(['count', 'gain'])('saves only the %s, if it has no more', (kind) => {
    const { npc } = under({ [kind]: 3 });
    npc.remember('gift');
    const [{ allowances }] = npc.toJSON().accounts;
    expect(allowances).toStrictEqual([{ kind, name: 'daily', time: 0, used: expect.any(Number) }]);
  });

  test('counts a day before its last use as full', () => {
    const { npc, world } = under({ count: 3, gain: 10 });
    world.now = 1;
    npc.remember('gift');
    expect(npc.remember({ type: 'gift', timestamp: 0 })).toBe(false);
  });
});
