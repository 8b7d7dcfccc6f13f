import {
  createBands,
  Disposition,
  EventType,
  Eviction,
  explainAttitude,
  MemorySource,
  NpcMemory,
  recall,
} from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';
import { deepFreeze, isDeeplyFrozen } from '../support/saves.js';

const weights = (npc) => npc.memories.map((memory) => memory.weight);
function remembering(options, ...events) {
  const npc = new NpcMemory<string>(options);
  for (const event of events) {
    if (typeof event === 'number') npc.remember('talk', event);
    else npc.remember({ type: 'talk', ...event });
  }
  return npc;
}

describe('reference cases', () => {
  test('three thefts of -3 make -9', () => {
    const npc = new NpcMemory();
    for (let theft = 0; theft < 3; theft++) npc.remember(EventType.Steal, -3);
    expect(npc.getAttitude()).toBe(-9);
  });

  test.each([
    ['oldest', 2, false],
    ['weakest', -8.1, true],
  ])('a kill and then 20 talks, evicting the %s', (evict, attitude, remembersKill) => {
    const npc = remembering({ evict }, { type: 'kill', weight: -10 }, ...Array(20).fill(0.1));
    expect([npc.getAttitude(), npc.hasMemory('kill'), npc.size]).toEqual([
      attitude,
      remembersKill,
      20,
    ]);
  });
});

describe('attitude', () => {
  test('is exact, and never -0', () => {
    expect(remembering({}, 0.1, 0.2, -0.3).getAttitude()).toBe(0);
    expect(weights(remembering({}, -0, -0.0000004, -0.0000006))).toEqual([0, 0, -0.000001]);
  });

  test('keeps no residue after many evictions', () => {
    const npc = remembering({ maxMemories: 3 });
    for (let event = 0; event < 100_000; event++) npc.remember('talk', (event % 977) * 101.123457);
    for (const weight of [0.1, 0.2, -0.3]) npc.remember('talk', weight);
    expect(npc.getAttitude()).toBe(0);
  });

  test.each([1, -1])('stops at %d x 1e9, and is exact below that', (sign) => {
    const npc = remembering(
      { maxMemories: 10_000, baseline: sign },
      ...Array(10_000).fill(sign * 1e5),
    );
    expect(npc.getAttitude()).toBe(sign * 1e9);
    for (let more = 0; more < 2; more++) npc.remember('talk', sign * 1e5);
    expect(npc.getAttitude()).toBe(sign * 1e9);
    npc.remember('talk', sign * 0.000001);
    expect(npc.getAttitude()).toBe(sign * 999_900_001.000001);
  });

  test('is per actor, or for everyone together, on top of the baseline', () => {
    const npc = remembering({ baseline: 2 }, -3, { weight: 3, actor: 'hero' }, { actor: 'rival' });
    const attitudes = [undefined, 'hero', 'rival', 'nobody'].map((actor) =>
      npc.getAttitude({ actor }),
    );
    expect(attitudes).toEqual([3, 5, 3, 2]);
  });

  test('gives a disposition by its sign', () => {
    const dispositions = [0.000001, 0, -0.000001].map((w) => remembering({}, w).getDisposition());
    expect(dispositions).toEqual([Disposition.Friendly, Disposition.Neutral, Disposition.Hostile]);
    expect(remembering({}, 5).getDisposition({ actor: 'hero' })).toBe('neutral');
  });

  test('does not call the clock when time cannot matter', () => {
    expect(new NpcMemory({ clock: () => NaN }).getAttitude()).toBe(0);
  });
});

describe('eviction', () => {
  test("'oldest' keeps a back-dated newcomer, in its place", () => {
    const npc = remembering({ maxMemories: 2, clock: () => 5 }, 1, 2, { weight: 3, timestamp: 0 });
    expect(weights(npc)).toEqual([3, 2]);
  });

  test("'weakest' drops the oldest on a tie, and a weaker newcomer", () => {
    const npc = remembering({ maxMemories: 2, evict: Eviction.Weakest }, 2, -5);
    expect([npc.remember('talk', -2), npc.remember('talk', 1.999999)]).toEqual([true, false]);
    expect(weights(npc)).toEqual([-5, -2]);
  });

  test("one actor cannot flush out another's memories", () => {
    const spam = [1, 2, 3, 4, 5].map((weight) => ({ weight, actor: 'rival' }));
    const options = { maxMemories: 4, maxMemoriesPerActor: 2 };
    expect(weights(remembering(options, { weight: -9, actor: 'hero' }, ...spam))).toEqual([
      -9, 4, 5,
    ]);
    expect(weights(remembering(options, 1, 2, 3))).toEqual([1, 2, 3]);
  });

  test('lowering maxMemories evicts at once, and raising it makes room', () => {
    const npc = remembering({ maxMemories: 3 }, 1, 2, 3, 4);
    npc.maxMemories = 2;
    expect([weights(npc), npc.getAttitude(), npc.maxMemories]).toEqual([[3, 4], 7, 2]);
    npc.maxMemories = 6;
    for (const weight of [5, 6, 7, 8, 9]) npc.remember('talk', weight);
    expect(weights(npc)).toEqual([4, 5, 6, 7, 8, 9]);
  });

  test('forgetOldest does nothing when empty', () => {
    const npc = remembering({}, 4);
    expect([npc.forgetOldest(), npc.forgetOldest(), npc.size, npc.getAttitude()]).toEqual([
      true,
      false,
      0,
      0,
    ]);
  });
});

describe('queries', () => {
  const shop = () =>
    remembering(
      {},
      { type: 'steal', weight: -3, actor: 'hero', target: 'till', timestamp: 1 },
      { type: 'gift', weight: 3, actor: 'hero', timestamp: 2 },
      { type: 'steal', weight: -8, actor: '__proto__', timestamp: 3 },
    );

  test.each([
    [undefined, 3],
    ['steal', 2],
    [{ type: 'kill' }, 0],
    [{ actor: 'hero' }, 2],
    [{ actor: '__proto__', type: 'steal' }, 1],
    [{ target: 'till' }, 1],
    [{ since: 2 }, 2],
    [{ since: 2.001 }, 1],
    [{ source: MemorySource.Seen }, 3],
    [{ source: MemorySource.Heard }, 0],
  ])('the filter %j matches %d', (filter, count) => {
    const npc = shop();
    expect([npc.countMemories(filter), npc.hasMemory(filter)]).toEqual([count, count > 0]);
    expect([npc.forget(filter ?? {}), npc.size]).toEqual([count, 3 - count]);
  });

  test('forgetActor leaves the others', () => {
    const npc = shop();
    expect([npc.forgetActor('hero'), npc.getAttitude()]).toEqual([2, -8]);
  });

  test('recall lists the strongest first, and the newest on a tie', () => {
    const recalled = (query) => recall(shop(), query).map((memory) => memory.weight);
    expect([undefined, { limit: 1 }, { limit: 0 }, { actor: 'hero' }].map(recalled)).toEqual([
      [-8, 3, -3],
      [-8],
      [],
      [3, -3],
    ]);
  });

  test('explainAttitude lists the baseline, then the strongest', () => {
    const npc = remembering({ baseline: 1 }, 2, 0, -5);
    expect(explainAttitude(npc)).toEqual({
      attitude: -2,
      reasons: [
        { kind: 'baseline', value: 1 },
        { kind: 'memory', value: -5, memory: npc.memories[2] },
        { kind: 'memory', value: 2, memory: npc.memories[0] },
      ],
    });
  });

  test('bands change exactly at their bounds', () => {
    const bands = [-5, 0, 5].map((under, value) => ({ under, value }));
    const band = createBands(bands, 3);
    bands[0].under = 99;
    expect([-5.000001, -5, -0.000001, 0, 4.999999, 5].map(band)).toEqual([0, 1, 1, 2, 2, 3]);
  });
});

describe('values', () => {
  test('are frozen, hold only the fields that apply, and never change', () => {
    const data = { items: ['herb'] };
    const npc = remembering({ maxMemories: 2, clock: () => 7 }, { data, actor: 'a', target: 'b' });
    npc.remember('steal', -3, 'rare herb');
    const { memories } = npc;
    expect([memories, recall(npc), explainAttitude(npc)].every(isDeeplyFrozen)).toBe(true);
    data.items.push('later');
    npc.remember(deepFreeze({ type: 'gift', data: { a: [] } }));
    expect(memories).toStrictEqual([
      { type: 'talk', timestamp: 7, weight: 1, actor: 'a', target: 'b', data: { items: ['herb'] } },
      { type: 'steal', timestamp: 7, weight: -3, context: 'rare herb' },
    ]);
  });

  test('EventType holds the ten lower-case names', () => {
    const names = 'None Steal Help Attack Trade Talk Threaten Gift Kill Rescue'.split(' ');
    expect(Object.entries(EventType)).toEqual(names.map((name) => [name, name.toLowerCase()]));
    expect([EventType, Disposition, Eviction, MemorySource].every(Object.isFrozen)).toBe(true);
  });

  test('appraise sees the whole event, and decides the weight', () => {
    const seen = [];
    const appraise = (event) => (seen.push(event), event.type === 'talk' ? null : -event.weight);
    const thief = new NpcMemory({ appraise });
    expect([thief.remember('steal', -3, 'herb'), thief.remember('talk')]).toEqual([true, false]);
    expect([thief.getAttitude(), thief.size]).toEqual([3, 1]);
    expect(seen[0]).toStrictEqual({ type: 'steal', timestamp: 0, weight: -3, context: 'herb' });
  });
});

describe('bad input', () => {
  // A full ring takes a faster path than one with room, so both are tried.
  describe.each([1, 5])('with maxMemories %d', (maxMemories) => {
    test.each([
      [
        (npc) => npc.remember(''),
        RangeError,
        'type must be a string of 1 to 256 characters, got ""',
      ],
      [(npc) => npc.remember(undefined, 3), TypeError, 'event must be an object, got undefined'],
      [(npc) => npc.remember(null, 3), TypeError, 'event must be an object, got null'],
      [
        (npc) => npc.remember('a', NaN),
        RangeError,
        'weight must be a finite number from -100000 to 100000, got NaN',
      ],
      [(npc) => npc.remember('a', 100_000.001), RangeError, 'weight'],
      [(npc) => npc.remember('a', -100_000.001), RangeError, 'weight'],
      [(npc) => npc.remember('a', '3'), TypeError, 'weight'],
      [(npc) => npc.remember('a', null), TypeError, 'weight'],
      [(npc) => npc.remember('a', 1, 5), TypeError, 'context must be a string of at most 10000'],
      [(npc) => npc.remember('a', 1, 'x'.repeat(10_001)), RangeError, 'context'],
      [
        (npc) => npc.remember({ type: 'a' }, 3),
        TypeError,
        'a weight or context must be inside the event object',
      ],
      [
        (npc) => npc.remember({ type: 'a', wieght: 3 }),
        TypeError,
        'a key of event must be one of type',
      ],
      [(npc) => npc.remember({ type: 'a', actor: 7 }), TypeError, 'actor'],
      [(npc) => npc.remember({ type: 'a', target: '' }), RangeError, 'target'],
      [(npc) => npc.remember({ type: 'a', timestamp: Infinity }), RangeError, 'timestamp'],
      [(npc) => npc.remember({ type: 'a', data: { at: new Date(0) } }), TypeError, 'data.at'],
      [(npc) => npc.getAttitude('hero'), TypeError, 'query must be an object, got "hero"'],
      [(npc) => npc.getAttitude({ type: 'a' }), TypeError, 'a key of query'],
      [(npc) => npc.getAttitude({ actor: '' }), RangeError, 'query.actor'],
      [(npc) => npc.getAttitude({ at: NaN }), RangeError, 'query.at'],
      [(npc) => npc.forget(), TypeError, 'filter must be an object, got undefined'],
      [(npc) => npc.forget({ typ: 'talk' }), TypeError, 'a key of filter'],
      [(npc) => npc.forget({ type: '' }), RangeError, 'filter.type'],
      [(npc) => npc.forget({ actor: null }), TypeError, 'filter.actor'],
      [(npc) => npc.forget({ target: 1 }), TypeError, 'filter.target'],
      [(npc) => npc.forget({ since: '1' }), TypeError, 'filter.since'],
      [
        (npc) => npc.forget({ source: 'told' }),
        RangeError,
        'filter.source must be one of "seen", "heard"',
      ],
      [(npc) => npc.forgetActor(undefined), TypeError, 'actor must be'],
      [
        (npc) => (npc.maxMemories = 0),
        RangeError,
        'maxMemories must be a whole number from 1 to 10000',
      ],
      [(npc) => recall(npc, { limit: -1 }), RangeError, 'query.limit'],
      [(npc) => recall(npc, { at: NaN }), RangeError, 'query.at'],
      [(npc) => recall(npc, { top: 1 }), TypeError, 'a key of query'],
      [(npc) => recall(npc.toJSON()), TypeError, 'npc must be an NpcMemory'],
      [() => explainAttitude(undefined), TypeError, 'npc must be an NpcMemory'],
    ])('changes nothing (%#)', (action, Kind, text) => {
      const npc = remembering({ maxMemories }, 1, 2);
      const before = npc.toJSON();
      expectRefusal(() => action(npc), Kind, text);
      expect(npc.toJSON()).toEqual(before);
    });

    test('the largest weight and context pass', () => {
      const npc = remembering({ maxMemories }, 1, 2);
      expect(npc.remember('a', -100_000, 'x'.repeat(10_000))).toBe(true);
    });
  });

  test.each([
    [{ maxMemory: 3 }, TypeError, 'a key of options'],
    [{ maxMemories: 10_001 }, RangeError, 'options.maxMemories'],
    [{ maxMemoriesPerActor: 0 }, RangeError, 'options.maxMemoriesPerActor'],
    [
      { maxActors: 100_001 },
      RangeError,
      'options.maxActors must be a whole number from 1 to 100000',
    ],
    [{ evict: 'newest' }, RangeError, 'options.evict must be one of "oldest", "weakest"'],
    [{ baseline: -1e9 - 1 }, RangeError, 'options.baseline'],
    [{ appraise: 1 }, TypeError, 'options.appraise'],
    [{ clock: 1 }, TypeError, 'options.clock'],
    [{ rules: { types: {} } }, TypeError, 'options.rules must be an NpcRules'],
    [{ rules: null }, TypeError, 'options.rules'],
    [null, TypeError, 'options must be an object'],
  ])('the options %j are refused', (options, Kind, text) => {
    expectRefusal(() => new NpcMemory(options), Kind, text);
  });

  test.each([
    ['clock', () => NaN, RangeError, "the clock's time must be a finite number, got NaN"],
    ['clock', () => JSON.parse('{'), SyntaxError, 'JSON'],
    ['appraise', () => undefined, TypeError, "appraise's result (or null) must be"],
    ['appraise', () => JSON.parse('{'), SyntaxError, 'JSON'],
  ])('a faulty %s changes nothing (%#)', (option, fault, Kind, text) => {
    let answer = () => 1;
    const npc = remembering({ maxMemories: 1, [option]: () => answer() }, 1, 1);
    const before = npc.toJSON();
    answer = fault;
    expectRefusal(() => npc.remember('steal', -3), Kind, text);
    expect(npc.toJSON()).toEqual(before);
  });

  test('bands must rise', () => {
    const band = { under: 1, value: 'a' };
    expectRefusal(
      () => createBands([band, band], 'b'),
      RangeError,
      'bands[1].under must be above 1',
    );
    expectRefusal(() => createBands([{ value: 'a' }], 'b'), TypeError, 'bands[0].under');
    expectRefusal(() => createBands([{ ...band, over: 2 }], 'b'), TypeError, 'a key of bands[0]');
    expectRefusal(() => createBands([band], 'b')(NaN), RangeError, 'attitude must be');
  });
});
