import { NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';
import { actorsOf, living } from './support.js';

const data = { types: { talk: { cooldown: 2 }, gift: { cooldown: 9 }, wave: { weight: 1 } } };
const talk = { type: 'talk', actor: 'hero' };

test('cooldowns are per type, actor and target, and end on the dot', () => {
  const { npc, world } = living(data);
  npc.remember(talk);
  expect(npc.canRemember({ ...talk, type: 'gift' })).toBe(true);
  expect(npc.canRemember({ ...talk, actor: 'rival' })).toBe(true);
  expect(npc.canRemember({ ...talk, target: 'cat' })).toBe(true);
  expect(npc.canRemember(talk)).toBe(false);
  const tryOn = (day) => ((world.now = day), npc.remember(talk));
  expect(tryOn(1.999)).toBe(false);
  expect(tryOn(2)).toBe(true);
  expect(tryOn(3.999)).toBe(false);
  expect(tryOn(4)).toBe(true);
});

test('cooldowns survive eviction, forgetting, a save, a rewind and back-dating', () => {
  const { npc, world, options, repeat } = living(data, { maxMemories: 1 });
  npc.remember(talk);
  repeat(3, 'wave');
  npc.forget({});
  const loaded = NpcMemory.fromJSON(throughJson(npc), options);
  expect(loaded.remember(talk)).toBe(false);
  expect(loaded.remember({ ...talk, timestamp: -50 })).toBe(false);
  world.now = -50;
  expect(loaded.remember(talk)).toBe(false);
  loaded.forgetActor('hero');
  expect(loaded.remember(talk)).toBe(true);
});

test('cooldowns hold while history is replayed with timestamps', () => {
  const { npc, world } = living(data);
  world.now = 100;
  expect(npc.remember({ type: 'talk', timestamp: 1 })).toBe(true);
  expect(npc.remember({ type: 'wave', timestamp: 1 })).toBe(true);
  expect(npc.remember({ type: 'talk', timestamp: 2 })).toBe(false);
  expect(npc.remember({ type: 'talk', timestamp: 3 })).toBe(true);
});

test('no cooldown is started by an event that was ignored', () => {
  const { npc } = living(data, { appraise: ({ weight }) => (weight < 0 ? null : weight) });
  expect(npc.remember('talk', -1)).toBe(false);
  expect(npc.remember('talk', 1)).toBe(true);
});

test('cooldowns leave the save on the dot, each in its turn', () => {
  const { npc, world } = living(data);
  npc.remember({ type: 'gift', actor: 'hero' });
  npc.remember(talk);
  world.now = 1;
  npc.remember({ type: 'talk', actor: 'rival' });
  const runningOn = (day) => {
    world.now = day;
    npc.remember('wave');
    return npc
      .toJSON()
      .accounts.flatMap(({ actor, allowances }) =>
        allowances.map(({ name }) => `${actor}'s ${name}`),
      );
  };
  expect(runningOn(1.999)).toEqual(["hero's gift", "hero's talk", "rival's talk"]);
  expect(runningOn(2)).toEqual(["hero's gift", "rival's talk"]);
  expect(runningOn(3)).toEqual(["hero's gift"]);
  expect(runningOn(8.999)).toEqual(["hero's gift"]);
  expect(runningOn(9)).toEqual([]);
});

test('a timestamp in the future gets around no cooldown, and starts no longer one', () => {
  const { npc, world } = living(data);
  const talkDated = (timestamp) => npc.remember({ ...talk, timestamp });
  expect([50, 100].map(talkDated)).toEqual([true, false]);
  world.now = 2;
  expect(npc.remember(talk)).toBe(true);
});

test.each([
  { trades: [2, -20, -20, 2], taken: [true, true, false, false] },
  { trades: [-20, 2, -30], taken: [true, false, false] },
  { trades: [0, 2, -1], taken: [true, false, true] },
])('a good event bars no offence: of $trades, $taken count', ({ trades, taken }) => {
  const { npc } = living(data);
  const trade = (weight) => [
    npc.canRemember({ ...talk, weight }),
    npc.remember({ ...talk, weight }),
  ];
  expect(trades.map(trade)).toEqual(taken.map((answer) => [answer, answer]));
});

test('whether an event is an offence is up to appraise', () => {
  const { npc } = living(data, { appraise: ({ weight }) => -weight });
  expect([-1, -1, 1, 1].map((weight) => npc.remember('talk', weight))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('an offence that is dated before the good event still bars the next', () => {
  const { npc } = living(data);
  npc.remember(talk);
  const offend = (timestamp) => npc.remember({ ...talk, weight: -5, timestamp });
  expect([-1, -1, 0].map(offend)).toEqual([true, false, false]);
});

test('a type with no cooldown leaves nothing in the save, even for a back-dated repeat', () => {
  const { npc } = living(data);
  expect(npc.remember('wave')).toBe(true);
  expect(npc.remember({ type: 'wave', timestamp: -1 })).toBe(true);
  expect(actorsOf(npc)).toEqual([]);
});

test('a cooldown that a patch dropped bars nothing, even in the past', () => {
  const old = living(data).npc;
  old.remember(talk);
  const npc = NpcMemory.fromJSON(old.toJSON(), living({}).options);
  expect(npc.canRemember({ ...talk, timestamp: -1 })).toBe(true);
});

test('a repeat of an offence is not appraised', () => {
  let asked = 0;
  const { repeat } = living(data, { appraise: () => (asked++, -1) });
  expect(repeat(2, talk)).toEqual([true, false]);
  expect(asked).toBe(1);
});

test('no cooldown is started by a memory too weak to keep', () => {
  const { npc } = living(data, { maxMemories: 1, evict: 'weakest' });
  npc.remember('wave', 5);
  expect(npc.remember(talk)).toBe(false);
  expect(npc.canRemember(talk)).toBe(true);
});

test('a cooldown holds against an event that was being appraised when it started', () => {
  let asked = 0;
  const { npc } = living(data, { appraise: () => (asked++ === 0 && npc.remember(talk), 1) });
  expect(npc.remember(talk)).toBe(false);
  expect(npc.size).toBe(1);
});

test('a merge of a target moves its cooldowns, and leaves those on others', () => {
  const { npc } = living({ types: { gift: { cooldown: 9 } } });
  const giftTo = (target) => ({ type: 'gift', actor: 'hero', target });
  for (const target of ['fox', 'ann']) npc.remember(giftTo(target));
  npc.mergeActor('stranger', 'bob');
  npc.mergeActor('fox', 'cy');
  const open = ['fox', 'ann', 'bob', 'cy'].filter((target) => npc.canRemember(giftTo(target)));
  expect(open).toEqual(['fox', 'bob']);
});

describe.each([
  ['fox', 'hero'],
  ['hero', 'fox'],
])('when %s offended and then %s did good, and they are merged', (first, second) => {
  function merged(goodAt) {
    const { npc, world } = living({ types: { talk: { cooldown: 10 } } });
    npc.remember({ type: 'talk', weight: -1, actor: first });
    world.now = goodAt;
    npc.remember({ type: 'talk', weight: 1, actor: second });
    npc.mergeActor('fox', 'hero');
    return { npc, world };
  }

  test('the later cooldown stands', () => {
    const { npc, world } = merged(4);
    const isOpenAt = (time) => (
      (world.now = time),
      npc.canRemember({ type: 'talk', actor: 'hero' })
    );
    expect([13, 14].map(isOpenAt)).toEqual([false, true]);
  });

  test('the offence still bars another', () => {
    expect(merged(4).npc.remember({ type: 'talk', weight: -1, actor: 'hero' })).toBe(false);
  });
});

test('an offence whose cooldown has passed does not bar one after a good event', () => {
  const { npc, world } = living({ types: { talk: { cooldown: 10 } } });
  world.now = 30;
  const taken = [
    { weight: -1, timestamp: 0 },
    { weight: 1, timestamp: 20 },
    { weight: -1, timestamp: 21 },
  ].map((event) => npc.remember({ type: 'talk', ...event }));
  expect(taken).toEqual([true, true, true]);
});
