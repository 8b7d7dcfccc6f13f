import { NpcMemory } from 'grudgebook';
import { expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';
import { living } from './support.js';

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
  for (let target = 0; target < 255; target++) npc.remember({ type: 'gift', target: `${target}` });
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

test('leave the save on the dot, each in its turn', () => {
  const { npc, world } = living(data);
  npc.remember({ type: 'gift', actor: 'hero' });
  npc.remember(talk);
  world.now = 1;
  npc.remember({ type: 'talk', actor: 'rival' });
  const runningOn = (day) => {
    world.now = day;
    npc.remember('wave');
    return npc.toJSON().accounts?.map(({ cooldowns }) => cooldowns.length);
  };
  expect([1.999, 2, 3, 8.999, 9].map(runningOn)).toEqual([[2, 1], [1, 1], [1], [1], undefined]);
});

test('one that is renewed ahead of the clock ends no other, even at the cap', () => {
  const { npc } = living(data);
  const gift = (target, timestamp = 0) =>
    npc.remember({ type: 'gift', target: `${target}`, timestamp });
  gift(0);
  npc.remember('talk');
  expect(gift(0, 9)).toBe(true);
  expect(npc.toJSON().accounts[0].cooldowns).toStrictEqual([
    { type: 'gift', target: '0', time: 9 },
    { type: 'talk', time: 0 },
  ]);
  for (let target = 1; target < 255; target++) gift(target);
  expect([gift(0, 18), gift(1, 9), npc.canRemember('talk')]).toEqual([true, true, false]);
});

test('a type with none opens no account, even for a back-dated repeat', () => {
  const { npc } = living(data);
  expect([npc.remember('wave'), npc.remember({ type: 'wave', timestamp: -1 })]).toEqual([
    true,
    true,
  ]);
  expect(npc.toJSON()).not.toHaveProperty('accounts');
});

test('one that a patch dropped bars nothing, even in the past', () => {
  const old = living(data).npc;
  old.remember(talk);
  const npc = NpcMemory.fromJSON(old.toJSON(), living({}).options);
  expect(npc.canRemember({ ...talk, timestamp: -1 })).toBe(true);
});

test('a repeat is not appraised', () => {
  let asked = 0;
  const { repeat } = living(data, { appraise: () => ++asked });
  expect([repeat(2, talk), asked]).toEqual([[true, false], 1]);
});

test('are not started by a memory too weak to keep', () => {
  const { npc } = living(data, { maxMemories: 1, evict: 'weakest' });
  npc.remember('wave', 5);
  expect([npc.remember(talk), npc.canRemember(talk)]).toEqual([false, true]);
});

test("one actor's leave the save in the order that they end", () => {
  const { npc, world } = living(data);
  for (const target of 'abc') npc.remember({ type: 'gift', target, timestamp: world.now++ });
  const runningOn = (day) => {
    world.now = day;
    npc.remember('wave');
    return npc.toJSON().accounts[0].cooldowns.map(({ target }) => target);
  };
  expect([9, 10].map(runningOn)).toEqual([['b', 'c'], ['c']]);
});

test('hold against an event that was being appraised when they started', () => {
  let asked = 0;
  const { npc } = living(data, { appraise: () => (asked++ === 0 && npc.remember(talk), 1) });
  expect([npc.remember(talk), npc.size]).toEqual([false, 1]);
});
