import { readFileSync } from 'node:fs';
import { EventType, explainAttitude, NpcMemory, NpcRules, recall } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';
import { deepFreeze, isDeeplyFrozen, throughJson } from '../support/saves.js';

const example = (name) =>
  NpcRules.parse(
    readFileSync(new URL(`../../examples/rules/${name}.json`, import.meta.url), 'utf8'),
  ).toJSON();

/** A character, with a clock that the test sets through `world.now`. */
function living(data, more = {}) {
  const world = { now: 0 };
  const options = { rules: NpcRules.from(data), clock: () => world.now, ...more };
  const npc = new NpcMemory(options);
  const readOn = (...times) => times.map((at) => npc.getAttitude({ at }));
  const repeat = (count, event) => Array.from({ length: count }, () => npc.remember(event));
  return { npc, world, options, readOn, repeat };
}

// These were computed from each game's rules, not observed in play.
describe('reference cases', () => {
  test.each([
    [1, -15],
    [2, -28.5],
    [3, -40.65],
    [10, -97.6982],
    [11, -97.6982],
  ])('RimWorld: %d insults at once', (count, attitude) => {
    const { npc, repeat } = living(example('rimworld'));
    repeat(count, 'insult');
    expect(npc.getAttitude()).toBeCloseTo(attitude, 4);
    expect(npc.size).toBe(Math.min(count, 10));
  });

  test.each([
    ['rimworld', 1, 'insult', [14, 16, 18, 20], [-15, -10, -5, 0]],
    ['minecraft', 1, 'kill', [0, 1, 2, 3], [-125, -75, -25, 0]],
    ['minecraft', 2, 'hurt', [0, 1, 2, 3], [-50, -30, -10, 0]],
  ])('%s: %d x %s, read on later days', (game, count, type, days, attitudes) => {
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

  test('Stardew Valley: a pool is clamped on write', () => {
    const { npc } = living(example('stardew-valley'));
    const after = (type) => (npc.remember(type), npc.getAttitude());
    expect([after('hatedGift'), after('lovedGift')]).toEqual([0, 80]);
  });

  test('Crusader Kings III: a straight-line fade', () => {
    const { npc, readOn } = living({
      types: { disappointment: { weight: -30, fade: { rate: 0.1 } } },
    });
    npc.remember('disappointment');
    expect(readOn(120, 300)).toEqual([-18, 0]);
  });

  test('the starter rules list the ten event types', () => {
    expect(Object.keys(example('starter').types).sort()).toEqual(Object.values(EventType).sort());
  });
});

describe('types', () => {
  const data = {
    defaults: { weight: 2, fade: { halfLife: 1 }, cooldown: 5 },
    types: { steal: { weight: -10 }, talk: { fade: null, cooldown: null } },
  };

  test('a type takes each key that it does not set from the defaults', () => {
    const { npc, readOn, repeat } = living(data);
    expect([repeat(2, 'steal'), repeat(2, 'talk'), npc.remember('talk', 0.5)]).toEqual([
      [true, false],
      [true, true],
      true,
    ]);
    expect(readOn(0, 1)).toEqual([-5.5, -0.5]);
  });

  test('an unlisted type names the nearest listed one', () => {
    const { npc, options } = living(data);
    const text = 'type must be listed in the rules (nearest: "steal"), got "STEEL"';
    expectRefusal(() => npc.remember('STEEL', 1), RangeError, text);
    expectRefusal(() => npc.canRemember('constructor'), RangeError, 'listed in the rules');
    expectRefusal(() => new NpcRules({ types: {} }).weightOf('a'), RangeError, '(there is none)');
    const { rules } = options;
    expect([rules.weightOf('steal'), rules.hasType('talk'), rules.hasType('kill')]).toEqual([
      -10,
      true,
      false,
    ]);
    expect(new NpcRules().weightOf('kill')).toBe(1);
    expect(['kill', '', 7].map((name) => new NpcRules().hasType(name))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each([
    { defaults: { fade: { halfLife: 1 } } },
    { types: { a: {}, b: { fade: { duration: 1 } } } },
    { types: { a: {}, b: { cooldown: 1 } } },
    { pools: { a: { fade: { rate: 1 } } } },
  ])('rules that need time are refused without a clock: %j', (rules) => {
    expectRefusal(
      () => new NpcMemory({ rules: NpcRules.from(rules) }),
      TypeError,
      'options.clock must be a function, since',
    );
  });

  test('rules are frozen, copy their data, and work from deep-frozen options', () => {
    const given = throughJson(data);
    const { options } = living(given);
    given.types.steal.weight = 0;
    expect([isDeeplyFrozen(options.rules), throughJson(options.rules)]).toEqual([true, data]);
    const npc = new NpcMemory(deepFreeze(options));
    npc.remember('steal');
    expect(npc.getAttitude({ at: 2 })).toBe(-2.5);
  });

  test('the baseline is added and the sum is clamped, on read', () => {
    const limits = { attitude: { baseline: 5, min: -10, max: 10 } };
    const { npc } = living(limits, { clock: undefined });
    npc.remember('gift', 20);
    expect(explainAttitude(npc).reasons.map(({ kind, value }) => [kind, value])).toEqual([
      ['baseline', 5],
      ['memory', 20],
      ['clamp', -15],
    ]);
    npc.remember('steal', -24);
    expect([npc.getAttitude(), living(limits, { baseline: -50 }).npc.getAttitude()]).toEqual([
      1, -10,
    ]);
    expect(living(limits, { baseline: 0 }).npc.getAttitude()).toBe(0);
  });
});

describe('fades', () => {
  test.each([0, 0.37, -1234.5, 1.7e12])(
    'a half-life is exact at whole halvings from time %d',
    (start) => {
      const { world, readOn, repeat } = living({
        defaults: { weight: -3, fade: { halfLife: 30 } },
      });
      world.now = start;
      repeat(20, 'steal');
      expect(readOn(start, start + 30, start + 60)).toEqual([-60, -30, -15]);
    },
  );

  test.each([
    [1e-9, 1e15],
    [1e308, 5],
    [5e-324, 1e308],
    [3, -1e308],
  ])('a half-life of %d works at time %d', (halfLife, start) => {
    const { npc, world, readOn } = living({ defaults: { fade: { halfLife } } });
    world.now = start;
    npc.remember('gift', 8);
    expect(readOn(start)).toEqual([8]);
    expect(readOn(Number.MAX_VALUE)[0]).toBeLessThan(8);
  });

  test.each([{ halfLife: 1 }, { rate: 1 }, { duration: 9 }])(
    '%j ends at exactly 0, and a rewind cannot pass the weight',
    (fade) => {
      const { npc, world, readOn } = living({ defaults: { fade } });
      npc.remember({ type: 'steal', weight: -8, timestamp: -1e308 });
      npc.remember('steal', -8);
      expect(readOn(-1, 0, 25, 1e308)).toEqual([-8, -8, 0, 0]);
      world.now = 25;
      expect(npc.getDisposition()).toBe('neutral');
    },
  );

  test('with no fade, even an age that overflows changes nothing', () => {
    const { npc, world } = living({ types: { kill: {}, talk: { fade: { rate: 1 } } } });
    world.now = 1e308;
    npc.remember({ type: 'kill', actor: 'hero', timestamp: -1e308 });
    expect([npc.getAttitude({ actor: 'hero' }), npc.size]).toEqual([1, 1]);
  });

  test.each([{ rate: 1 }, { duration: 4, hold: 4 }])(
    'a memory that ran out under %j is gone, and is evicted first',
    (fade) => {
      const { npc, world } = living(
        { types: { kill: {}, talk: { weight: 4, fade } } },
        { maxMemories: 2 },
      );
      npc.remember('kill');
      npc.remember('talk');
      const sightings = () => [
        npc.size,
        npc.memories.length,
        npc.countMemories(),
        recall(npc).length,
      ];
      world.now = 3.999;
      expect(sightings()).toEqual([2, 2, 2, 2]);
      world.now = 4;
      expect(sightings()).toEqual([1, 1, 1, 1]);
      expect(npc.remember({ type: 'talk', timestamp: 0 })).toBe(false);
      npc.remember('talk');
      expect(npc.memories.map((memory) => memory.type)).toEqual(['kill', 'talk']);
    },
  );

  test('recall judges strength at the time asked for', () => {
    const { npc } = living({ types: { kill: {}, talk: { weight: 4, fade: { halfLife: 1 } } } });
    npc.remember('kill');
    npc.remember('talk');
    expect([1, 3].map((at) => recall(npc, { at })[0].type)).toEqual(['talk', 'kill']);
  });
});

test.each([100, 101, 400])(
  'a stack of %d is counted in the order of its present strengths',
  (size) => {
    const defaults = { fade: { duration: 1000 }, stack: { multiplier: 0.5 } };
    const { npc, world, readOn } = living({ defaults }, { maxMemories: size });
    // Each is lighter than the last, yet the strongest by day 1,000.
    for (; world.now < size; world.now++) npc.remember('insult', -1000 + world.now);
    const strengths = npc.memories.map(({ weight, timestamp }) => (weight * timestamp) / 1000);
    expect(readOn(1000)[0]).toBeCloseTo(
      strengths.reduce((rest, strength) => strength + rest / 2),
      4,
    );
  },
);

describe('cooldowns', () => {
  const data = { types: { talk: { cooldown: 2 }, gift: { cooldown: 9 }, wave: {} } };
  const talk = { type: 'talk', actor: 'hero' };

  test('are per type, actor and target, and end on the dot', () => {
    const { npc, world } = living(data);
    npc.remember(talk);
    const others = [{ type: 'gift' }, { actor: 'rival' }, { target: 'cat' }, {}];
    expect(others.map((other) => npc.canRemember({ ...talk, ...other }))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    const tryOn = (day) => ((world.now = day), npc.remember(talk));
    expect([1.999, 2, 3.999, 4].map(tryOn)).toEqual([false, true, false, true]);
  });

  test('survive eviction, forgetting, a save, a rewind and back-dating', () => {
    const { npc, world, options, repeat } = living(data, { maxMemories: 1 });
    npc.remember(talk);
    repeat(3, 'wave');
    npc.forget({});
    const loaded = NpcMemory.fromJSON(throughJson(npc), options);
    expect([loaded.remember(talk), loaded.remember({ ...talk, timestamp: -50 })]).toEqual([
      false,
      false,
    ]);
    world.now = -50;
    expect(loaded.remember(talk)).toBe(false);
    loaded.forgetActor('hero');
    expect(loaded.remember(talk)).toBe(true);
  });

  test('hold while history is replayed with timestamps', () => {
    const { npc, world } = living(data);
    world.now = 100;
    const replay = ([type, timestamp]) => npc.remember({ type, timestamp });
    expect(
      [
        ['talk', 1],
        ['wave', 1],
        ['talk', 2],
        ['talk', 3],
      ].map(replay),
    ).toEqual([true, true, false, true]);
  });

  test('are not started by an event that was ignored', () => {
    const { npc } = living(data, { appraise: ({ weight }) => (weight < 0 ? null : weight) });
    expect([npc.remember('talk', -1), npc.remember('talk', 1)]).toEqual([false, true]);
  });

  test("one actor's are capped at 256, and the one nearest its end goes", () => {
    const { npc } = living(data);
    for (let target = 0; target < 255; target++)
      npc.remember({ type: 'gift', target: `${target}` });
    npc.remember('talk');
    expect([npc.canRemember('talk'), npc.canRemember({ type: 'gift', target: '0' })]).toEqual([
      false,
      false,
    ]);
    npc.remember('gift');
    expect([npc.canRemember('talk'), npc.canRemember({ type: 'gift', target: '0' })]).toEqual([
      true,
      false,
    ]);
    expect(npc.toJSON().accounts[0].cooldowns).toHaveLength(256);
  });
});

describe('pools', () => {
  const pooled = (pool) => ({ defaults: { pool: 'regard' }, pools: { regard: pool } });

  test('outlast the records of what went in', () => {
    const { npc, repeat } = living(pooled({}), { maxMemories: 2 });
    repeat(5, { type: 'gift', weight: 3, actor: 'hero' });
    expect(npc.memories[0]).toEqual({
      type: 'gift',
      weight: 3,
      actor: 'hero',
      timestamp: 0,
      pool: 'regard',
    });
    npc.forget({});
    expect(explainAttitude(npc).reasons).toEqual([
      { kind: 'pool', pool: 'regard', actor: 'hero', value: 15 },
    ]);
    npc.forgetActor('hero');
    expect(npc.getAttitude()).toBe(0);
  });

  test('take no fade or stack from the defaults', () => {
    const defaults = { fade: { halfLife: 1 }, stack: { limit: 1 } };
    const { npc, readOn, repeat } = living({
      defaults,
      types: { gift: { pool: 'a' } },
      pools: { a: {} },
    });
    repeat(3, 'gift');
    expect([npc.size, ...readOn(50)]).toEqual([3, 3]);
  });

  test("'weakest' evicts a record before the weakest memory", () => {
    const data = {
      types: { gift: { weight: 50, pool: 'a' }, wave: { weight: 0 } },
      pools: { a: {} },
    };
    const { npc } = living(data, { maxMemories: 1, evict: 'weakest' });
    expect([npc.remember('wave'), npc.remember('gift')]).toEqual([true, true]);
    expect([npc.hasMemory('wave'), npc.getAttitude()]).toEqual([true, 50]);
  });

  test('stop at 1e9 with no limit of their own, and stay exact there', () => {
    const { npc, repeat } = living(pooled({}));
    repeat(10_050, { type: 'gift', weight: 100_000 });
    npc.remember('gift', -0.000001);
    expect(npc.getAttitude()).toBe(999_999_999.999999);
  });

  test('fade the same however often they are written to', () => {
    const { npc, world } = living(pooled({ fade: { halfLife: 1e6 } }));
    npc.remember('gift', 0.5);
    for (world.now = 1; world.now <= 5000; world.now++)
      npc.remember('gift', world.now % 2 ? 1e-6 : -1e-6);
    expect(npc.getAttitude({ at: 1e6 })).toBe(0.25);
  });

  test('neither grow nor freeze when the clock is set back', () => {
    const { npc, world, readOn } = living(pooled({ fade: { rate: 1 } }));
    world.now = 1000;
    npc.remember('gift', 10);
    world.now = 0;
    expect(npc.getAttitude()).toBe(10);
    npc.remember('gift', 1);
    expect(readOn(0, 5, 11)).toEqual([11, 6, 0]);
  });

  test('a new actor past maxActors displaces the smallest totals, the earliest on a tie', () => {
    const { npc } = living(pooled({ min: -9, max: 9 }), { maxActors: 3 });
    const actors = () =>
      npc
        .toJSON()
        .accounts.map((account) => account.actor)
        .join('');
    const give = (actor, weight) => (npc.remember({ type: 'gift', actor, weight }), actors());
    expect([give('a', -9), give('b', 2), give('c', -2), give('c', 0), give('d', 1)]).toEqual([
      'a',
      'ab',
      'abc',
      'abc',
      'acd',
    ]);
    expect([give('e', 0), give('e', 5)]).toEqual(['acd', 'ace']);
  });

  test.each([{ rate: 1 }, { halfLife: 1 }])('players long gone leave the save under %j', (fade) => {
    const data = { defaults: { pool: 'a', cooldown: 3 }, pools: { a: { fade } } };
    const { npc, world } = living(data);
    for (let player = 0; player < 1200; player++)
      npc.remember({ type: 'gift', actor: `${player}`, weight: 5 });
    expect(npc.toJSON().accounts).toHaveLength(1000);
    world.now = 30;
    npc.remember({ type: 'gift', actor: 'hero' });
    expect(npc.toJSON().accounts.map((account) => account.actor)).toEqual(['hero']);
  });

  test('a large total is kept until it has really faded', () => {
    const { npc, world } = living(pooled({ fade: { halfLife: 1 } }));
    npc.remember({ type: 'gift', actor: 'hero', weight: 100_000 });
    world.now = 37;
    npc.remember('wave', 0);
    expect(npc.getAttitude()).toBe(0.000001);
    world.now = 52;
    npc.remember('wave', 0);
    expect(npc.toJSON()).not.toHaveProperty('accounts');
  });
});

describe('patches', () => {
  const before = {
    types: { steal: { weight: -10 }, gift: { weight: 40, pool: 'regard', cooldown: 5 } },
    pools: { regard: {} },
  };
  const save = () => {
    const { npc, repeat } = living(before);
    repeat(3, 'steal');
    npc.remember('gift');
    return throughJson(npc);
  };
  const patched = (data) => NpcMemory.fromJSON(save(), living(data).options);

  test.each([
    ['a dropped type', { ...before, types: { gift: before.types.gift } }, 40],
    ['a dropped pool', { types: { steal: {}, gift: {} } }, -30],
    ['everything dropped', { types: {} }, 0],
    ['a narrower pool', { ...before, pools: { regard: { max: 15 } } }, -15],
    ['new weights', { ...before, types: { steal: { weight: 1 }, gift: { weight: 1 } } }, 10],
    ['a type newly pooled', { ...before, defaults: { pool: 'regard' } }, 10],
    ['a new stack limit', { ...before, defaults: { stack: { limit: 2 } } }, 20],
  ])('after %s the save loads whole, and undoing the patch loses nothing', (_, data, attitude) => {
    const npc = patched(data);
    const { reasons } = explainAttitude(npc);
    expect([npc.getAttitude(), npc.size, recall(npc).length]).toEqual([attitude, 4, 4]);
    expect(reasons.reduce((sum, reason) => sum + reason.value, 0)).toBe(attitude);
    expect(npc.toJSON()).toEqual(save());
  });

  test('a new fade and a shorter cooldown apply to what was saved', () => {
    const npc = patched({
      ...before,
      types: { steal: { fade: { halfLife: 1 } }, gift: { cooldown: 2 } },
    });
    expect(npc.getAttitude({ at: 1 })).toBe(25);
    expect([1.9, 2].map((timestamp) => npc.canRemember({ type: 'gift', timestamp }))).toEqual([
      false,
      true,
    ]);
  });

  test("a dropped type's cooldown leaves with the next write", () => {
    const npc = patched({ ...before, types: { steal: {} } });
    npc.remember('steal');
    expect(npc.toJSON().accounts[0].cooldowns).toEqual([]);
  });

  test('a record that was pooled stays out of a new stack', () => {
    const npc = patched({ ...before, types: { gift: { stack: { limit: 1 } } } });
    expect([npc.remember('gift', 50), npc.remember('gift', 45), npc.getAttitude()]).toEqual([
      true,
      false,
      90,
    ]);
  });

  test('pools and cooldowns are refused with no rules at all', () => {
    const text = 'options.rules must be given for a save with pools or cooldowns';
    expectRefusal(() => NpcMemory.fromJSON({ ...save(), memories: [] }), TypeError, text);
    expectRefusal(() => NpcMemory.fromJSON({ ...save(), accounts: undefined }), TypeError, text);
  });
});
