import { Community, NpcMemory, NpcRules } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';
import { isDeeplyFrozen, throughJson } from '../support/saves.js';

const theft = { type: 'steal', weight: -10, actor: 'hero' };
const killing = { type: 'kill', actor: 'hero' };
const minecraft = {
  types: { kill: { weight: -125, pool: 'dread', hearsay: { retention: 1, lossPerHop: 50 } } },
  pools: { dread: { min: -500, fade: { rate: 50 } } },
};

/** `map` reads like "a-b-c d": each run of letters is a chain of mutual, full trust. */
function village(map, data?, more = {}) {
  const world = { now: 0 };
  const options = { rules: data && NpcRules.from(data), clock: () => world.now, ...more };
  const town = new Community<string>(options);
  for (const id of new Set(map.match(/\w/g))) town.add(id);
  for (const [, from, to] of map.matchAll(/(\w)(?=-(\w))/g)) town.connect(from, to);
  const attitudes = (actor = 'hero') =>
    town.getMembers().map((id) => town.get(id).getAttitude({ actor }));
  const rounds = (count) => Array.from({ length: count }, () => town.gossip().length);
  return { town, world, options, attitudes, rounds };
}

// The Minecraft cases were computed from the game's rules, not observed in play.
describe('reference cases', () => {
  test('default hearsay halves at each of three hops', () => {
    const { town, attitudes, rounds } = village('a-b-c-d-e');
    town.witness(theft, ['a']);
    expect(rounds(4)).toEqual([1, 1, 1, 0]);
    expect(attitudes()).toEqual([-10, -5, -2.5, -1.25, 0]);
  });

  test('Minecraft: a kill loses 50 at each hop, and does not come back to the witness', () => {
    const { town, attitudes, rounds } = village('a-b-c-d', minecraft);
    town.witness(killing, ['a']);
    rounds(3);
    expect([town.tell('b', 'a'), attitudes()]).toEqual([[], [-125, -75, -25, 0]]);
  });

  test.each([[[1, 2, 3, 4]], [[4, 3, 2, 1]]])(
    'Minecraft: four kills, retracted on day 3 in the order %j',
    (order) => {
      const { town, world, attitudes } = village('a', minecraft);
      order.forEach(() => town.witness(killing, ['a']));
      world.now = 3;
      expect(attitudes()).toEqual([-350]);
      expect(order.map((deed) => (town.retract(deed), attitudes()[0]))).toEqual([-225, -100, 0, 0]);
    },
  );
});

describe('gossip', () => {
  test('a retold deed keeps its id and time, and says who told it', () => {
    const { town, world } = village('a b');
    town.connect('a', 'b', 0.8);
    const event = { ...theft, target: 'a', context: 'herb', data: { gold: 3 } };
    const deed = town.witness(event, ['a', 'a']);
    world.now = 2;
    const tellings = town.gossip();
    expect([tellings, isDeeplyFrozen(tellings)]).toEqual([[{ from: 'a', to: 'b', deed }], true]);
    const original = { ...event, timestamp: 0, deed, hops: 0 };
    expect([town.getDeed(deed), ...town.get('a').memories]).toStrictEqual([original, original]);
    expect(town.get('b').memories).toStrictEqual([
      { ...original, weight: -4, hops: 1, toldBy: 'a' },
    ]);
    expect(['a', 'b'].map((id) => town.get(id).hasMemory({ source: 'heard' }))).toEqual([
      false,
      true,
    ]);
  });

  test('a direct memory, a secret and your own deed are not told', () => {
    const { town, rounds } = village('a-b', {
      types: { steal: {}, kill: { hearsay: { retention: 0 } } },
    });
    town.get('a').remember(theft);
    town.witness(killing, ['a']);
    town.witness({ ...theft, actor: 'b' }, ['a']);
    expect(rounds(1)).toEqual([0]);
  });

  test('a one-way tie carries news one way', () => {
    const { town, attitudes } = village('a b c');
    town.connect('a', 'b', 1, { oneWay: true });
    town.connect('b', 'c', 0.5, { oneWay: true });
    town.witness(theft, ['b']);
    town.gossip();
    expect([attitudes(), town.getTrust('b', 'c'), town.getTrust('c', 'b')]).toEqual([
      [0, -10, -2.5],
      0.5,
      undefined,
    ]);
  });

  test('ties are listed by listener, without those that only come in', () => {
    const { town } = village('c-a b d');
    town.connect('a', 'b', 0, { oneWay: true });
    town.connect('d', 'a', 1, { oneWay: true });
    expect(town.getTies('a')).toEqual([
      { to: 'b', trust: 0 },
      { to: 'c', trust: 1 },
    ]);
    expect([town.getTies('b'), isDeeplyFrozen(town.getTies('a'))]).toEqual([[], true]);
  });

  test('a rumour counts once, through a cycle, an eviction and a load', () => {
    const data = {
      defaults: { pool: 'a', hearsay: { retention: 1, maxHops: 9 } },
      pools: { a: {} },
    };
    const { town, attitudes, rounds } = village('a-b-c-a', data, {
      member: () => ({ maxMemories: 1 }),
    });
    const deed = town.witness(theft, ['a']);
    rounds(2);
    town.get('a').remember('talk');
    town.restore(throughJson(town));
    expect([rounds(2), town.tell('b', 'a'), attitudes()]).toEqual([[0, 0], [], [-10, -10, -10]]);
    expect(town.whoKnows(deed)).toEqual(['b', 'c']);
  });

  test('news that was waiting at a save is spread once', () => {
    const { town, options } = village('a-b-c');
    town.witness(theft, ['a']);
    town.gossip();
    const loaded = Community.fromJSON(throughJson(town), options);
    expect([loaded.gossip(), loaded.gossip()]).toEqual([[{ from: 'b', to: 'c', deed: 1 }], []]);
  });

  test.each([undefined, { defaults: { pool: 'a' }, pools: { a: {} } }])(
    'a stronger copy replaces the weaker (%#)',
    (data) => {
      const { town, attitudes, rounds } = village('a-b-c', data);
      const deed = town.witness(theft, ['a']);
      rounds(2);
      expect([town.tell('a', 'c'), attitudes(), town.get('c').size]).toEqual([
        [{ from: 'a', to: 'c', deed }],
        [-10, -5, -5],
        1,
      ]);
      town.retract(deed);
      expect(attitudes()).toEqual([0, 0, 0]);
    },
  );

  test('among equal copies the fewest hops win, then the lowest id', () => {
    const { town } = village('a b c z', { defaults: { hearsay: { retention: 1 } } });
    town.witness(theft, ['c', 'b']);
    town.tell('c', 'a');
    for (const teller of 'cab') town.connect(teller, 'z');
    expect(town.gossip()).toEqual([{ from: 'b', to: 'z', deed: 1 }]);
  });

  test('a listener forms its own opinion of the original, once ever', () => {
    const appraised = [];
    const admire = (event) => (appraised.push(event.weight), -event.weight * 2);
    const member = (id) => (id === 'b' ? { appraise: admire } : undefined);
    const { town, attitudes, rounds } = village('a b-c', undefined, { member });
    town.connect('a', 'b', 0.5);
    town.witness(theft, ['a']);
    rounds(2);
    expect(attitudes()).toEqual([-10, 5, -1.25]);
    town.restore(throughJson(town));
    town.connect('a', 'b', 1);
    rounds(2);
    expect([attitudes(), appraised]).toEqual([[-10, 10, -2.5], [-10]]);
  });

  test('whoever ignored a deed has had it, and is not asked again', () => {
    let asked = 0;
    const member = (id) => (id === 'a' ? {} : { appraise: () => (asked++ < 2 ? null : -50) });
    const { town, attitudes, rounds } = village('b-a-c', undefined, { member });
    town.witness(theft, ['a', 'b']);
    rounds(1);
    expect([town.tell('a', 'b'), town.tell('a', 'c'), attitudes(), asked]).toEqual([
      [],
      [],
      [-10, 0, 0],
      2,
    ]);
  });

  test('willTell is asked only about news, and again after a no', () => {
    const asked = [];
    const willTell = (...question) => asked.push(question.join()) > 2;
    const member = () => ({ appraise: (event) => (asked.push('appraise'), event.weight) });
    const { town, rounds } = village('a-b c', undefined, { willTell, member });
    town.connect('a', 'c', 0);
    town.witness(theft, ['a']);
    expect(rounds(4)).toEqual([0, 1, 0, 0]);
    expect(asked).toEqual(['appraise', 'a,b,1', 'a,b,1', 'appraise']);
  });

  test('hearsay neither obeys nor starts a cooldown, and a witness obeys one', () => {
    const { town, attitudes } = village('a-b-c', { defaults: { cooldown: 5 } });
    town.witness(theft, ['a']);
    town.witness(theft, ['a', 'c']);
    town.gossip();
    town.gossip();
    expect([attitudes(), town.get('b').canRemember(theft)]).toEqual([[-10, -10, -12.5], true]);
  });

  test('a memory that ran out is not told, until a rewind revives it', () => {
    const { town, world, rounds } = village('a-b', { defaults: { fade: { duration: 2 } } });
    const deed = town.witness(theft, ['a']);
    world.now = 2;
    expect([rounds(1), town.whoKnows(deed)]).toEqual([[0], []]);
    world.now = 1;
    expect(rounds(1)).toEqual([1]);
  });

  test("one player's deeds leave another's alone", () => {
    const { town, attitudes, rounds } = village('a-b', { ...minecraft, defaults: { cooldown: 1 } });
    const lie = town.witness(killing, ['a']);
    town.witness({ ...killing, actor: 'rival' }, ['a']);
    rounds(1);
    town.retract(lie);
    town.get('b').forgetActor('hero');
    expect([attitudes(), attitudes('rival')]).toEqual([
      [0, 0],
      [-125, -75],
    ]);
  });

  test('only the newest deeds spread and can be retracted', () => {
    const { town, attitudes } = village('a-b', undefined, { maxDeeds: 2 });
    const deeds = [1, 2, 3].map(() => town.witness(theft, ['a']));
    expect(town.gossip().map((telling) => telling.deed)).toEqual([2, 3]);
    expect([town.getDeed(1), town.whoKnows(1)]).toEqual([undefined, ['a']]);
    expect([...deeds, 3, 99].map((deed) => town.retract(deed))).toEqual([
      false,
      true,
      true,
      false,
      false,
    ]);
    expect([attitudes(), town.witness(theft, [])]).toEqual([[-10, 0], 4]);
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
});

describe('retraction from a pool', () => {
  /** Plays "day:weight" deeds, retracts the listed ones on `day`, and reads the attitude. */
  function after(pool, deeds, day, lies) {
    const { town, world, attitudes } = village('a', {
      defaults: { pool: 'p' },
      pools: { p: pool },
    });
    for (const deed of deeds.split(' ')) {
      const [when, weight] = deed.split(':').map(Number);
      world.now = when;
      town.witness({ ...theft, weight }, ['a']);
      town.restore(throughJson(town));
    }
    world.now = day;
    for (const lie of lies) town.retract(lie);
    return attitudes()[0];
  }
  const rate = { fade: { rate: 10 } };
  const halfLife = { fade: { halfLife: 1 } };

  test.each([
    ['gives back the faded amount', halfLife, '0:-16 1:40', 2, [1], 20],
    [
      'leaves no residue',
      { fade: { halfLife: 0.7 } },
      '0:-1 0.1:-3 0.3:-7 1:-1',
      1.9,
      [2, 4, 1, 3],
      0,
    ],
    ['gives back only what got past the clamp', { min: -15 }, '0:-10 0:-10', 0, [2], -10],
    ['uncovers goodwill that the lie had cancelled', {}, '0:-30 0:30 0:0', 1, [1], 30],
    ['uncovers a grudge that false praise had cancelled', rate, '0:30 0:-30 1:0', 1, [1], -20],
    ['gives back the unfaded amount under a rate', rate, '0:-100 0:-100', 5, [1], -50],
    ['gives nothing once the pool has faded away', rate, '0:-10 5:-40', 5, [1], -40],
    ['gives nothing when the pool fades away unwritten', rate, '0:50 0:-40', 2, [2], 0],
    ['gives back a lie that goodwill had hidden from the rate', rate, '0:1000 0:-40', 20, [2], 800],
    ['gives back false praise that a grudge had hidden', rate, '0:-1000 0:40', 20, [2], -800],
    ['gives back only what was left of a lie when it was hidden', rate, '0:-100 9:50', 12, [1], 20],
    [
      'takes back no more praise than would have fitted',
      { max: 100 },
      '0:80 0:-50 0:70',
      0,
      [2, 3],
      80,
    ],
    [
      'takes back no more blame than would have fitted',
      { min: -100 },
      '0:-80 0:50 0:-40 0:-30',
      0,
      [2, 3, 4],
      -80,
    ],
    ['never turns lies into goodwill', rate, '0:-100 9:-100 9:-5', 10, [1, 2], 0],
    ['never turns false praise into a grudge', rate, '0:100 9:100 9:5', 10, [1, 2], 0],
    ['leaves nothing once all is retracted', { min: 0 }, '0:80 0:-40', 0, [1, 2], 0],
  ])('%s', (_, pool, deeds, day, lies, attitude) => {
    expect(after(pool, deeds, day, lies)).toBe(attitude);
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
});

describe('members and factions', () => {
  test('reputation is the mean attitude, or the baseline when there is nobody', () => {
    const { town } = village('a b c', {
      attitude: { baseline: 2 },
      defaults: { fade: { halfLife: 1 } },
    });
    town.add('d', { factions: ['watch', 'guild', 'watch'] });
    town.setFactions('a', ['guild']);
    town.witness({ ...theft, weight: -10.5 }, ['a']);
    const queries = [
      {},
      { faction: 'guild' },
      { faction: 'guild', at: 1 },
      { actor: 'rival' },
      { faction: 'none' },
    ];
    expect(queries.map((query) => town.getReputation(query))).toEqual([
      -0.625, -3.25, -0.625, 2, 2,
    ]);
    expect([town.getFactions('d'), town.getMembers('guild')]).toEqual([
      ['guild', 'watch'],
      ['a', 'd'],
    ]);
    town.setFactions('d', []);
    expect([town.getMembers('guild'), town.getMembers('watch')]).toEqual([['a'], []]);
    expect(
      [town.getFactions('a'), town.getMembers(), town.whoKnows(1)].every(Object.isFrozen),
    ).toBe(true);
  });

  test('a removed member leaves nothing behind but what it said', () => {
    const { town, options } = village('a-b c');
    town.connect('c', 'a', 1, { oneWay: true });
    town.setFactions('a', ['guild']);
    const deed = town.witness(theft, ['a']);
    town.gossip();
    town.witness(theft, ['a', 'c']);
    const leaver = town.get('a');
    expect([town.remove('a'), town.remove('a'), town.has('a'), town.size]).toEqual([
      true,
      false,
      false,
      2,
    ]);
    const loaded = Community.fromJSON(throughJson(town), options);
    expect([town.gossip(), loaded.gossip(), town.getMembers('guild')]).toEqual([[], [], []]);
    expect(loaded.get('b').memories[0].toldBy).toBe('a');
    town.add('a');
    expect([town.getTrust('c', 'a'), town.tell('b', 'a')]).toEqual([
      undefined,
      [{ from: 'b', to: 'a', deed }],
    ]);
    leaver.restore(throughJson(leaver));
    expect(leaver.getAttitude()).toBe(-20);
  });

  test('members stay valid across a restore, and refuse their own', () => {
    const { town } = village('a');
    const member = town.get('a');
    const save = town.toJSON();
    const latecomer = town.add('b');
    town.witness(theft, ['a']);
    town.restore(save);
    expect([town.get('a') === member, member.size, town.has('b')]).toEqual([true, 0, false]);
    town.witness(theft, ['a']);
    expectRefusal(
      () => member.restore(new NpcMemory().toJSON()),
      TypeError,
      'restore the community',
    );
    latecomer.restore(member.toJSON());
    expect(latecomer.memories).toEqual(member.memories);
  });
});

describe('bad input', () => {
  test.each([
    [(town) => town.add('a'), RangeError, 'id must be new to the community, got "a"'],
    [(town) => town.add(''), RangeError, 'id must be a string'],
    [(town) => town.add('z', { faction: 'x' }), TypeError, 'a key of options'],
    [
      (town) => town.add('z', { factions: 'guild' }),
      TypeError,
      'options.factions must be an array of at most 256',
    ],
    [(town) => town.setFactions('a', ['']), RangeError, 'factions[0]'],
    [(town) => town.get('z'), RangeError, 'id must be a member of the community, got "z"'],
    [(town) => town.connect('z', 'a'), RangeError, 'from must be a member'],
    [(town) => town.connect('a', 'z'), RangeError, 'to must be a member'],
    [(town) => town.connect('a', 'a'), RangeError, 'to must be another member than from'],
    [
      (town) => town.connect('a', 'c', 1.001),
      RangeError,
      'trust must be a finite number from 0 to 1',
    ],
    [(town) => town.connect('a', 'c', -0.001), RangeError, 'trust'],
    [(town) => town.connect('a', 'c', 1, { oneway: true }), TypeError, 'a key of options'],
    [(town) => town.disconnect('a', 'b', { oneWay: 1 }), TypeError, 'options.oneWay'],
    [(town) => town.disconnect('a', 'z'), RangeError, 'to must be a member'],
    [(town) => town.witness(theft, ['a', 'z']), RangeError, 'witnesses[1] must be a member'],
    [(town) => town.witness(theft, 'a'), TypeError, 'witnesses must be an array'],
    [(town) => town.witness({ ...theft, weight: NaN }, ['a']), RangeError, 'weight'],
    [(town) => town.tell('a', 'z'), RangeError, 'to must be a member'],
    [(town) => town.retract('1'), TypeError, 'deed must be a whole number'],
    [(town) => town.getDeed(NaN), RangeError, 'deed must be'],
    [(town) => town.whoKnows(), TypeError, 'deed must be'],
    [(town) => town.getReputation({ guild: 'x' }), TypeError, 'a key of query'],
    [(town) => town.getReputation({ faction: 1 }), TypeError, 'faction must be'],
    [
      () => new Community({ maxDeeds: 0 }),
      RangeError,
      'options.maxDeeds must be a whole number from 1 to 100000',
    ],
    [() => new Community({ maxMemories: 1 }), TypeError, 'a key of options'],
    [() => new Community({ member: {} }), TypeError, 'options.member'],
    [
      () => new Community({ member: async () => ({}) }).add('a'),
      TypeError,
      "member's result must be plain data",
    ],
    [() => new Community({ willTell: true }), TypeError, 'options.willTell'],
    [() => new Community({ rules: NpcRules.from(minecraft) }), TypeError, 'options.clock'],
    [
      () => new Community({ member: () => 30 }).add('a'),
      TypeError,
      "member's result must be an object",
    ],
    [
      () => new Community({ member: () => ({ clock: () => 1 }) }).add('a'),
      RangeError,
      "a member's rules and clock must be left to",
    ],
    [
      () => new Community({ member: () => ({ rules: new NpcRules() }) }).add('a'),
      RangeError,
      "a member's rules and clock",
    ],
  ])('changes nothing (%#)', (action, Kind, text) => {
    const { town } = village('a-b c');
    const before = town.toJSON();
    expectRefusal(() => action(town), Kind, text);
    expect(town.toJSON()).toEqual(before);
  });

  const actions = {
    witness: (town) => town.witness(theft, ['a', 'b', 'c']),
    gossip: (town) => town.gossip(),
    retract: (town) => town.retract(1),
    add: (town) => town.add('z'),
    restore: (town) => town.restore(town.toJSON()),
  };
  describe.each([
    ['throws', () => JSON.parse('{'), SyntaxError, 'JSON'],
    [
      'changes the community',
      (town) => town.remove('b'),
      TypeError,
      'cannot be changed by its own callbacks',
    ],
  ])('a callback that %s leaves nothing half done', (_, fault, Kind, text) => {
    test.each([
      ['appraise', 'witness', 2],
      ['appraise', 'gossip', 2],
      ['willTell', 'gossip', 2],
      ['clock', 'gossip', 1],
      ['clock', 'retract', 1],
      ['member', 'add', 1],
      ['member', 'restore', 2],
    ])('%s during %s', (faulty, action, failingCall) => {
      let calls = -Infinity;
      const callback = (name, answer) => () =>
        name === faulty && ++calls === failingCall ? fault(town) : answer;
      const { town } = village('b-a-c', undefined, {
        clock: callback('clock', 0),
        willTell: callback('willTell', true),
        member: callback('member', { appraise: callback('appraise', -4) }),
      });
      town.witness(theft, ['a']);
      const before = town.toJSON();
      calls = 0;
      expectRefusal(() => actions[action](town), Kind, text);
      expect(town.toJSON()).toEqual(before);
      expect(town.gossip()).toHaveLength(2);
    });
  });

  test('willTell has to answer', () => {
    const { town } = village('a-b', undefined, { willTell: () => {} });
    town.witness(theft, ['a']);
    expectRefusal(() => town.gossip(), TypeError, "willTell's result must be true or false");
  });
});

describe('patches', () => {
  const pooled = { types: { steal: { pool: 'p' } }, pools: { p: {} } };
  const unpooled = { types: { steal: {} }, pools: { p: {} } };

  test.each([
    [pooled, unpooled, ['p', 'p', 'p', undefined]],
    [unpooled, pooled, [undefined, undefined, undefined, 'p']],
  ])('a stronger copy is pooled or not as the weaker was (%#)', (before, after, pools) => {
    const old = village('a-b-c d', before);
    old.town.witness(theft, ['a']);
    old.rounds(2);
    const { town, attitudes } = village('a', after);
    town.restore(throughJson(old.town));
    town.tell('b', 'd');
    town.restore(throughJson(town));
    for (const id of 'cd') town.tell('a', id);
    expect(attitudes()).toEqual([-10, -5, -5, -5]);
    expect(town.getMembers().map((id) => town.get(id).memories[0].pool)).toEqual(pools);
    town.retract(1);
    expect(attitudes()).toEqual([0, 0, 0, 0]);
  });

  test('a dropped type stops spreading, and can still be retracted', () => {
    const old = village('a-b', pooled);
    old.town.witness(theft, ['a']);
    const town = Community.fromJSON(throughJson(old.town), { rules: new NpcRules({ types: {} }) });
    expect([town.gossip(), town.get('a').size, town.retract(1)]).toEqual([[], 1, true]);
    old.town.restore(throughJson(town));
    expect(old.attitudes()).toEqual([0, 0]);
  });
});
