import { NpcMemory } from 'grudgebook';
import { expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';
import { living } from './support.js';

const data = { types: { talk: { cooldown: 2 }, gift: { cooldown: 9 }, wave: {} } };
const talk = { type: 'talk', actor: 'hero' };

test('are per type, actor and target, and end on the dot', () => {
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

test('survive eviction, forgetting, a save, a rewind and back-dating', () => {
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

test('hold while history is replayed with timestamps', () => {
  const { npc, world } = living(data);
  world.now = 100;
  expect(npc.remember({ type: 'talk', timestamp: 1 })).toBe(true);
  expect(npc.remember({ type: 'wave', timestamp: 1 })).toBe(true);
  expect(npc.remember({ type: 'talk', timestamp: 2 })).toBe(false);
  expect(npc.remember({ type: 'talk', timestamp: 3 })).toBe(true);
});

test('are not started by an event that was ignored', () => {
  const { npc } = living(data, { appraise: ({ weight }) => (weight < 0 ? null : weight) });
  expect(npc.remember('talk', -1)).toBe(false);
  expect(npc.remember('talk', 1)).toBe(true);
});

test("one actor's are capped at 256, and the one nearest its end goes", () => {
  const { npc } = living(data);
  for (let target = 0; target < 255; target++) npc.remember({ type: 'gift', target: `${target}` });
  npc.remember('talk');
  expect(npc.canRemember('talk')).toBe(false);
  expect(npc.canRemember({ type: 'gift', target: '0' })).toBe(false);
  npc.remember('gift');
  expect(npc.canRemember('talk')).toBe(true);
  expect(npc.canRemember({ type: 'gift', target: '0' })).toBe(false);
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
    return (npc.toJSON().accounts ?? []).flatMap(({ actor, cooldowns }) =>
      cooldowns.map(({ type }) => `${actor}'s ${type}`),
    );
  };
  expect(runningOn(1.999)).toEqual(["hero's gift", "hero's talk", "rival's talk"]);
  expect(runningOn(2)).toEqual(["hero's gift", "rival's talk"]);
  expect(runningOn(3)).toEqual(["hero's gift"]);
  expect(runningOn(8.999)).toEqual(["hero's gift"]);
  expect(runningOn(9)).toEqual([]);
});

test('one that is renewed ahead of the clock ends no other, even at the cap', () => {
  const { npc } = living(data);
  const gift = (target, timestamp = 0) =>
    npc.remember({ type: 'gift', target: `${target}`, timestamp });
  gift(0);
  npc.remember('talk');
  expect(gift(0, 9)).toBe(true);
  for (let target = 1; target < 255; target++) gift(target);
  expect(gift(0, 18)).toBe(true);
  expect(gift(1, 9)).toBe(true);
  expect(npc.canRemember('talk')).toBe(false);
});

test('a type with none opens no account, even for a back-dated repeat', () => {
  const { npc } = living(data);
  expect(npc.remember('wave')).toBe(true);
  expect(npc.remember({ type: 'wave', timestamp: -1 })).toBe(true);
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
  expect(repeat(2, talk)).toEqual([true, false]);
  expect(asked).toBe(1);
});

test('are not started by a memory too weak to keep', () => {
  const { npc } = living(data, { maxMemories: 1, evict: 'weakest' });
  npc.remember('wave', 5);
  expect(npc.remember(talk)).toBe(false);
  expect(npc.canRemember(talk)).toBe(true);
});

test('hold against an event that was being appraised when they started', () => {
  let asked = 0;
  const { npc } = living(data, { appraise: () => (asked++ === 0 && npc.remember(talk), 1) });
  expect(npc.remember(talk)).toBe(false);
  expect(npc.size).toBe(1);
});
