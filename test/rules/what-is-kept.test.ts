import { explainAttitude, NpcMemory, NpcRules } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { village } from '../community/support.js';
import { weights } from '../npc/support.js';
import { throughJson } from '../support/saves.js';
import { living } from './support.js';

const by = (type, weight?) => ({ type, weight, actor: 'hero' });
const rememberAll = (npc, type, ...all) => all.map((weight) => npc.remember(by(type, weight)));
const pooled = (npc) => explainAttitude(npc, 'hero').reasons.find(({ pool }) => pool)?.value ?? 0;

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
    rememberAll(npc, 'talk', 9, 1, 2);
    expect(weights(npc)).toEqual(kept);
  });
});

describe('evictInto', () => {
  const rules = (memory = {}, impression = {}) => ({
    memory: { maxMemories: 2, evictInto: 'impression', ...memory },
    types: {
      talk: {},
      steal: { weight: -20, fade: { halfLife: 1 } },
      insult: { stack: { limit: 1 } },
      slight: { stack: { multiplier: 0.5 } },
      truce: { fade: { duration: 5 } },
      gift: { pool: 'impression' },
    },
    pools: { impression },
  });

  test('keeps the feeling and forgets the details', () => {
    const { npc } = living(rules());
    rememberAll(npc, 'talk', -10, -20, 5, 1);
    const found = { attitude: npc.getAttitude('hero'), kept: weights(npc), pooled: pooled(npc) };
    expect(found).toEqual({ attitude: -24, kept: [5, 1], pooled: -30 });
  });

  test("takes a memory's present strength", () => {
    const { npc, world } = living(rules());
    npc.remember(by('steal'));
    world.now = 2;
    rememberAll(npc, 'talk', 0, 0);
    expect(pooled(npc)).toBe(-5);
  });

  test('takes nothing that was forgiven', () => {
    const { npc } = living(rules());
    npc.remember(by('steal'));
    npc.forgive('steal', { share: 0.75 });
    rememberAll(npc, 'talk', 0, 0);
    expect(pooled(npc)).toBe(-5);
  });

  test("stops at the pool's limits", () => {
    const { npc } = living(rules({}, { min: -8 }));
    rememberAll(npc, 'talk', -20, 0, 0);
    expect(npc.getAttitude('hero')).toBe(-8);
  });

  test('counts a newcomer that went straight in as an effect', () => {
    const { npc } = living(rules({ evict: 'weakest' }));
    expect(rememberAll(npc, 'talk', 9, 9, 1, 0)).toEqual([true, true, true, false]);
  });

  test.each([
    { name: 'the oldest going', memory: {}, then: () => {} },
    { name: 'the weakest going', memory: { evict: 'weakest' }, then: () => {} },
    { name: "an actor's limit", memory: { maxMemoriesPerActor: 1 }, then: () => {} },
    { name: 'a lower maxMemories', memory: {}, then: (npc) => void (npc.maxMemories = 1) },
  ])('leaves the attitude alone through $name', ({ memory, then }) => {
    const { npc } = living(rules(memory));
    rememberAll(npc, 'talk', -10, 4, -20, 1);
    then(npc);
    expect(npc.getAttitude('hero')).toBe(-25);
  });

  test('leaves the attitude alone when a patch shrinks the memory', () => {
    const { npc } = living(rules());
    rememberAll(npc, 'talk', -10, 4);
    const patched = living(rules({ maxMemories: 1 })).npc;
    patched.restore(npc.toJSON());
    expect([patched.size, patched.getAttitude('hero')]).toEqual([1, -6]);
  });

  test.each([
    { type: 'insult', why: 'has a limited stack' },
    { type: 'slight', why: 'has a stack' },
    { type: 'truce', why: 'has a duration' },
  ])('takes nothing of a type that $why', ({ type }) => {
    const { npc } = living(rules());
    rememberAll(npc, type, -8, -8, -8, -8);
    expect(pooled(npc)).toBe(0);
  });

  test('does not count a pooled memory again', () => {
    const { npc } = living(rules());
    rememberAll(npc, 'gift', 5, 5, 5);
    expect(pooled(npc)).toBe(15);
  });

  test.each([
    { name: 'forget', forget: (npc) => npc.forget('steal') },
    { name: 'forgetOldest', forget: (npc) => npc.forgetOldest() },
  ])('takes nothing that goes by $name', ({ forget }) => {
    const { npc } = living(rules());
    npc.remember(by('steal'));
    forget(npc);
    expect(npc.getAttitude('hero')).toBe(0);
  });

  test.each([
    { name: 'retracted', act: (town, deed) => town.retract(deed), left: 0 },
    { name: 'forgiven', act: (town, deed) => town.forgive({ deed }, { share: 0.5 }), left: -5 },
    { name: 'replaced by a better copy', act: (town, deed) => town.inform(deed, ['b']), left: -20 },
  ])('holds a deed that can still be $name', ({ act, left }) => {
    const { town } = village('a b', rules());
    const deed = town.witness(by('steal'), ['a']);
    town.tell('a', 'b');
    rememberAll(town.get('b'), 'talk', 0, 0);
    act(town, deed);
    expect(town.get('b').getAttitude('hero')).toBe(left);
  });
});

describe('a deed that is evicted into a pool when it can no longer be retracted', () => {
  function witnessed() {
    const data = { memory: { maxMemories: 1, evictInto: 'impression' }, pools: { impression: {} } };
    const scene = village('a', data, { maxDeeds: 1 });
    scene.town.witness(by('steal', -20), ['a']);
    return scene;
  }
  const plainTotal = [{ pool: 'impression', value: -20e6, time: 0 }];

  test('leaves a plain total, once the ledger has dropped it', () => {
    const { town } = witnessed();
    town.witness(by('talk'), []);
    town.get('a').remember(by('talk'));
    expect(town.get('a').toJSON().accounts[0].pools).toEqual(plainTotal);
  });

  test('leaves a plain total, once the witness has left town', () => {
    const { town } = witnessed();
    const npc = town.get('a');
    town.remove('a');
    npc.remember(by('talk'));
    expect(npc.toJSON().accounts[0].pools).toEqual(plainTotal);
  });
});

describe('evictLast', () => {
  const rules = {
    types: {
      kill: { weight: -80, evictLast: true, hearsay: { retention: 0.8 } },
      truce: { weight: 30, evictLast: true, fade: { duration: 5 } },
      feud: { weight: -30, evictLast: true, fade: { halfLife: 1 } },
      talk: { weight: 0 },
    },
  };
  const typesOf = (npc) => npc.memories.map(({ type }) => type);

  test('a kill outlasts 100 talks', () => {
    const { npc, repeat } = living(rules);
    npc.remember(by('kill'));
    repeat(100, by('talk'));
    expect([npc.getAttitude('hero'), npc.hasMemory('kill')]).toEqual([-80, true]);
  });

  test('also when it is forgiven', () => {
    const { npc, repeat } = living(rules, { evict: 'weakest' });
    npc.remember(by('kill'));
    npc.forgive('kill');
    repeat(100, by('talk', 1));
    expect(npc.hasMemory('kill')).toBe(true);
  });

  test('an ordinary newcomer goes before it does', () => {
    const { npc } = living(rules, { maxMemories: 1 });
    npc.remember(by('kill'));
    expect([npc.remember(by('talk', 99)), typesOf(npc)]).toEqual([false, ['kill']]);
  });

  test('the weakest goes when nothing else can', () => {
    const { npc } = living(rules, { maxMemories: 2 });
    rememberAll(npc, 'kill', -80, -10, -50);
    expect(weights(npc)).toEqual([-80, -50]);
  });

  test.each(['truce', 'feud'])('a %s that has faded makes room', (type) => {
    const { npc, world } = living(rules, { maxMemories: 1 });
    npc.remember(by(type));
    world.now = 40;
    npc.remember(by('talk'));
    expect(typesOf(npc)).toEqual(['talk']);
  });

  test('a kill still spreads after 1,000 talks before a hermit', () => {
    const { town, attitudes } = village('a-b h', rules);
    town.witness(by('kill'), ['a']);
    for (let talks = 0; talks < 1000; talks++) town.witness(by('talk'), ['h']);
    town.gossip();
    expect(attitudes()).toEqual([-80, -64, 0]);
  });

  /** A number among the deeds sets the clock. */
  test.each([
    { name: 'last', maxDeeds: 4, deeds: 'kill talk talk talk talk', kept: [1, 3, 4, 5] },
    {
      name: 'last up to half',
      maxDeeds: 4,
      deeds: 'kill kill kill talk talk talk',
      kept: [2, 3, 5, 6],
    },
    { name: "never at the newest's cost", maxDeeds: 1, deeds: 'kill talk', kept: [2] },
    { name: 'oldest first', maxDeeds: 2, deeds: 'kill kill kill', kept: [2, 3] },
    { name: 'in turn once faded', maxDeeds: 2, deeds: 'truce 9 talk talk', kept: [2, 3] },
    { name: 'the faded before the rest', maxDeeds: 2, deeds: 'kill truce 9 kill', kept: [1, 3] },
  ])('such deeds leave the ledger $name', ({ maxDeeds, deeds, kept }) => {
    const { town, world } = village('a', rules, { maxDeeds });
    const ids = [];
    for (const word of deeds.split(' ')) {
      if (word in rules.types) ids.push(town.witness(by(word), []));
      else world.now = Number(word);
    }
    expect(ids.filter((id) => town.getDeed(id))).toEqual(kept);
  });
});

describe('cutoff', () => {
  const fade = { halfLife: 7, cutoff: 1 };

  test.each([
    { day: 28, attitude: -1.25, disposition: 'hostile', size: 1 },
    { day: 31, attitude: 0, disposition: 'neutral', size: 0 },
  ])('a theft of -20 is $attitude on day $day', ({ day, ...expected }) => {
    const { npc, world } = living({ defaults: { weight: -20, fade } });
    npc.remember('steal');
    world.now = day;
    const found = {
      attitude: npc.getAttitude(),
      disposition: npc.getDisposition(),
      size: npc.size,
    };
    expect(found).toEqual(expected);
  });

  test('a strength of exactly the cutoff still counts', () => {
    const { npc, readOn } = living({ defaults: { weight: -4, fade } });
    npc.remember('steal');
    expect(readOn(14, 14.001)).toEqual([-1, 0]);
  });

  test('an event that starts under it has no effect', () => {
    expect(living({ defaults: { fade } }).npc.remember('steal', -0.5)).toBe(false);
  });

  test('an event of no weight never runs out', () => {
    const { npc, world } = living({ defaults: { fade } });
    npc.remember('talk', 0);
    world.now = 1000;
    expect(npc.size).toBe(1);
  });

  test('a total under it is 0', () => {
    const { npc, readOn } = living({ defaults: { pool: 'regard' }, pools: { regard: { fade } } });
    npc.remember('steal', -20);
    expect(readOn(28, 31)).toEqual([-1.25, 0]);
  });
});

describe('hold', () => {
  const chatting = (fade) =>
    living({ defaults: { weight: 20, pool: 'friendship' }, pools: { friendship: { fade } } });

  test.each([
    { fade: { rate: 2, hold: 7 }, onDay10: 14 },
    { fade: { halfLife: 3, hold: 7 }, onDay10: 10 },
  ])('$fade keeps still until day 7', ({ fade, onDay10 }) => {
    const { npc, readOn } = chatting(fade);
    npc.remember('chat');
    expect(readOn(7, 10)).toEqual([20, onDay10]);
  });

  test.each([20, 0])('an event of %d starts it again', (weight) => {
    const { npc, world, readOn } = chatting({ rate: 2, hold: 7 });
    npc.remember('chat');
    world.now = 5;
    npc.remember('chat', weight);
    expect(readOn(12, 13)).toEqual([20 + weight, 18 + weight]);
  });
});

test('a visit of no weight starts a hold again, although there is no room to remember it', () => {
  const { npc, world, readOn } = living({
    memory: { maxMemories: 1, evict: 'weakest' },
    types: { rescue: { weight: 50 }, visit: { pool: 'friendship' } },
    pools: { friendship: { fade: { rate: 2, hold: 7 } } },
  });
  npc.remember('rescue');
  npc.remember('visit', 20);
  world.now = 5;
  expect(npc.remember('visit', 0)).toBe(true);
  expect(readOn(12, 13)).toEqual([70, 68]);
});

describe('a stack of 3, each counting half the last', () => {
  test.each([
    { bySign: true, given: [25, 25, 25, -20], attitude: 23.75 },
    { bySign: false, given: [25, 25, 25, -20], attitude: 43.75 },
    { bySign: true, given: [8, 8, 8, 8, -4, -4, -4, -4], attitude: 7 },
  ])('with bySign $bySign makes $attitude of $given', ({ bySign, given, attitude }) => {
    const { npc } = living({ defaults: { stack: { limit: 3, multiplier: 0.5, bySign } } });
    rememberAll(npc, 'deal', ...given);
    expect(npc.getAttitude('hero')).toBe(attitude);
  });
});

test('under bySign, a deal of no weight stacks with the good ones', () => {
  const { npc } = living({ defaults: { stack: { limit: 1, bySign: true } } });
  rememberAll(npc, 'deal', -5, 0);
  expect(weights(npc)).toEqual([-5, 0]);
  rememberAll(npc, 'deal', 3);
  expect(weights(npc)).toEqual([-5, 3]);
});

describe('renamedFrom', () => {
  const before = { types: { steal: { weight: -20, cooldown: 1 } } };
  const after = { types: { theft: { weight: -30, cooldown: 1, renamedFrom: ['steal'] } } };

  function patched() {
    const { npc } = living(before);
    npc.remember(by('steal'));
    return NpcMemory.fromJSON(throughJson(npc), living(after).options);
  }

  test('a saved memory gets the present name, and keeps its weight', () => {
    expect([patched().getAttitude(), patched().hasMemory('theft')]).toEqual([-20, true]);
  });

  test('a saved cooldown runs on', () => expect(patched().canRemember(by('theft'))).toBe(false));
  test('a filter may use the former name', () => expect(patched().forget('steal')).toBe(1));

  test('an event may use the former name', () => {
    const { npc } = living(after);
    npc.remember('steal');
    expect(npc.memories).toEqual([{ type: 'theft', weight: -30, timestamp: 0 }]);
  });

  test('the rules know the former name', () => {
    const rules = NpcRules.from(after);
    expect([rules.hasType('steal'), rules.weightOf('steal')]).toEqual([true, -30]);
  });

  test('a saved deed spreads under the present name, and is pardoned under the former', () => {
    const old = village('a-b', before).town;
    old.witness(by('steal'), ['a']);
    const { town } = village('a', after);
    town.restore(throughJson(old));
    town.forgive('steal', { share: 0.5 });
    town.gossip();
    expect(town.get('b').memories).toMatchObject([{ type: 'theft', weight: -10, forgiven: 0.5 }]);
  });
});

describe('hearsay.maxAge', () => {
  const rules = { defaults: { weight: -20, hearsay: { maxAge: 1 } } };

  test.each([
    { hour: 31, heard: -10 },
    { hour: 32, heard: 0 },
  ])('of a day: a deed of hour 7 is heard as $heard at hour $hour', ({ hour, heard }) => {
    const { town, world, attitudes } = village('a-b', rules);
    world.now = 7 / 24;
    town.witness(by('steal'), ['a']);
    world.now = hour / 24;
    town.gossip();
    expect(attitudes()).toEqual([-20, heard]);
  });

  test('a clock that goes back makes the deed news again', () => {
    const { town, world, rounds } = village('a-b', rules);
    town.witness(by('steal'), ['a']);
    const takenAt = (time) => ((world.now = time), rounds(1)[0]);
    expect([5, 4, 0.5].map(takenAt)).toEqual([0, 0, 1]);
  });
});

describe('a barman who appraises all at 0', () => {
  function afterGossip(hearsay, appraisal = 0, map = 'a-b-c') {
    const member = (id) => (id === 'b' ? { appraise: () => appraisal } : {});
    const scene = village(map, { defaults: { weight: -80, hearsay } }, { member });
    scene.town.witness(by('kill'), ['a']);
    scene.rounds(3);
    return scene;
  }

  test('passes a kill on with passOn', () => {
    expect(afterGossip({ passOn: true }).attitudes()).toEqual([-80, 0, -20]);
  });

  test('stops it without', () => expect(afterGossip({}).attitudes()).toEqual([-80, 0, 0]));

  test('stops it if he ignores it instead', () => {
    expect(afterGossip({ passOn: true }, null).attitudes()).toEqual([-80, 0, 0]);
  });

  test('does not remember it from further than the deed itself would carry', () => {
    const { town } = afterGossip({ passOn: true, retention: 1, lossPerHop: 40 }, 0, 'a-c-b');
    expect(town.whoKnows(1)).toEqual(['a', 'c']);
  });

  test('forgets it when the deed itself would have run out', () => {
    const defaults = { weight: -80, fade: { rate: 10 }, hearsay: { passOn: true } };
    const member = (id) => (id === 'b' ? { appraise: () => 0 } : {});
    const { town, world } = village('a-b', { defaults }, { member });
    town.witness(by('kill'), ['a']);
    town.gossip();
    const sizeOn = (day) => ((world.now = day), town.get('b').size);
    expect([3, 4].map(sizeOn)).toEqual([1, 0]);
  });
});
