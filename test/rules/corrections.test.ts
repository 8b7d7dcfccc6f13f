import { NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { village } from '../community/support.js';
import { throughJson } from '../support/saves.js';
import { actorsOf, living, read } from './support.js';

const released = (name) =>
  JSON.parse(read(`test/fixtures/release/1.0.0/examples/rules/${name}.json`));

/** One witness, and the hero's deeds before it. */
function witnessing(data) {
  const scene = village('a', data);
  const npc = scene.town.get('a');
  const does = (type, weight?) => scene.town.witness({ type, weight, actor: 'hero' }, ['a']);
  const privately = (count, type, weight) => {
    for (let done = 0; done < count; done++) npc.remember({ type, weight, actor: 'hero' });
  };
  return { ...scene, npc, does, privately, attitude: () => npc.getAttitude('hero') };
}

const onePool = (pool = {}) => ({ defaults: { pool: 'regard' }, pools: { regard: pool } });

describe('retraction from a pool is as if the deed had never happened', () => {
  test('Minecraft: the first of two kills, two days apart', () => {
    const { town, world, does, attitude } = witnessing(released('minecraft'));
    const lie = does('kill');
    world.now = 2;
    does('kill');
    town.retract(lie);
    expect(attitude()).toBe(-125);
  });

  test('Minecraft: four lies that filled the pool before a real kill', () => {
    const { town, does, attitude } = witnessing(released('minecraft'));
    const lies = Array.from({ length: 4 }, () => does('kill'));
    does('kill');
    for (const lie of lies) town.retract(lie);
    expect(attitude()).toBe(-125);
  });

  test('the starter rules: the first of two trades, two weeks apart', () => {
    const { town, world, does, attitude } = witnessing(released('starter'));
    const lie = does('trade');
    world.now = 14;
    does('trade');
    town.retract(lie);
    expect(attitude()).toBe(2);
  });

  test('a gift that would have faded does not come back', () => {
    const { town, world, does, attitude } = witnessing(onePool({ fade: { rate: 1 } }));
    does('gift', 40);
    const lie = does('lie', -100);
    world.now = 59;
    town.retract(lie);
    expect(attitude()).toBe(0);
  });

  test('a total of 0 is kept while a deed has a part in it', () => {
    const { town, world, does, privately, attitude } = witnessing(onePool());
    privately(1, 'gift', 30);
    const lie = does('lie', -30);
    world.now = 100;
    does('other', 0);
    town.restore(throughJson(town));
    town.retract(lie);
    expect(attitude()).toBe(30);
  });

  test('a deed is replayed exactly while it is among the last 50 writes', () => {
    const { town, does, privately, attitude } = witnessing(onePool({ min: -10 }));
    const lie = does('lie', -10);
    privately(49, 'slight', -0.1);
    town.retract(lie);
    expect(attitude()).toBe(-4.9);
  });

  test('a total that no deed has touched has no journal', () => {
    const { npc, privately } = witnessing(onePool());
    privately(3, 'gift', 1);
    expect(npc.toJSON().accounts[0].pools).toEqual([{ pool: 'regard', value: 3e6, time: 0 }]);
  });

  test('a memory that the deed evicted stays gone', () => {
    const { town, npc, does, attitude } = witnessing({ memory: { maxMemories: 1 } });
    does('gift', 5);
    town.retract(does('lie', -9));
    expect({ size: npc.size, attitude: attitude() }).toEqual({ size: 0, attitude: 0 });
  });

  test.each([
    { limit: 'cooldown', data: { defaults: { cooldown: 1 } } },
    {
      limit: 'quota',
      data: { defaults: { quotas: ['daily'] }, quotas: { daily: { count: 1, period: 1 } } },
    },
  ])('a $limit that the deed used stays used', ({ data }) => {
    const { town, npc, does } = witnessing(data);
    town.retract(does('gift'));
    expect(npc.canRemember({ type: 'gift', actor: 'hero' })).toBe(false);
  });
});

describe('a deed from before the last 50 writes', () => {
  test('takes out what it added', () => {
    const { town, does, privately, attitude } = witnessing(onePool());
    const lie = does('lie', -100);
    privately(60, 'chat', 1);
    town.retract(lie);
    expect(attitude()).toBe(60);
  });

  test('takes it out faded as if alone', () => {
    const { town, world, does, privately, attitude } = witnessing(
      onePool({ fade: { halfLife: 1 } }),
    );
    const lie = does('lie', -100);
    world.now = 2;
    privately(60, 'slight', -1);
    town.retract(lie);
    expect(attitude()).toBe(-60);
  });

  test('never leaves more than the writes of the other sign added', () => {
    const { town, does, privately, attitude } = witnessing(onePool());
    const lie = does('lie', -100);
    privately(60, 'chat', 1);
    town.restore(throughJson(town));
    town.forgive({ deed: lie }, { share: 0.25 });
    town.retract(lie);
    expect(attitude()).toBe(60);
  });

  test('takes out nothing once the total has faded away', () => {
    const { town, world, does, privately, attitude } = witnessing(onePool({ fade: { rate: 1 } }));
    const lie = does('lie', -10);
    world.now = 20;
    privately(60, 'slight', -1);
    town.retract(lie);
    expect(attitude()).toBe(-60);
  });

  test('takes out both its first copy and its better one', () => {
    const { town, attitudes } = village('a b', onePool());
    const lie = town.witness({ type: 'lie', weight: -100, actor: 'hero' }, ['a']);
    town.tell('a', 'b');
    town.inform(lie, ['b']);
    for (let chats = 0; chats < 60; chats++)
      town.get('b').remember({ type: 'chat', actor: 'hero' });
    town.retract(lie);
    expect(attitudes()).toEqual([0, 60]);
  });
});

test('news that has faded to nothing is not taken, and so evicts nothing', () => {
  const types = { insult: { weight: -4, fade: { halfLife: 2 } }, kill: { weight: -80 }, talk: {} };
  const { town, world } = village('a b', { types });
  const listener = town.get('b');
  town.witness({ type: 'insult', actor: 'hero' }, ['a']);
  listener.remember('kill');
  world.now = 200;
  for (let talks = 0; talks < 19; talks++) listener.remember('talk');
  expect(town.tell('a', 'b')).toEqual([]);
  expect(listener.hasMemory('kill')).toBe(true);
});

describe('past maxActors', () => {
  test('Stardew Valley: two newcomers after 1,000 past players both become friends', () => {
    const { npc, world } = living(released('stardew-valley'));
    const give = (actor) => npc.remember({ type: 'lovedGift', actor });
    for (; world.now < 10; world.now++) {
      for (let player = 0; player < 1000; player++) give(`player ${player}`);
    }
    for (; world.now < 70; world.now++) ['ann', 'bob'].forEach(give);
    expect([npc.getAttitude('ann'), npc.getAttitude('bob')]).toEqual([2498, 2498]);
  });

  test('the smallest total among the less recently active half makes room', () => {
    const { npc } = living(onePool(), { maxActors: 4 });
    const weights = { oldest: -50, old: 9, recent: 1, latest: 2, newcomer: 3 };
    for (const [actor, weight] of Object.entries(weights)) {
      npc.remember({ type: 'gift', actor, weight });
    }
    expect(actorsOf(npc)).toEqual(['oldest', 'recent', 'latest', 'newcomer']);
  });

  test('a save keeps who was active when', () => {
    const { npc } = living(onePool(), { maxActors: 2 });
    const give = (actor) => npc.remember({ type: 'gift', actor });
    ['ann', 'bob', 'ann'].forEach(give);
    npc.restore(throughJson(npc));
    give('cy');
    expect(actorsOf(npc)).toEqual(['ann', 'cy']);
  });
});

describe('an inexact clock', () => {
  const cooldown = (span) => ({ defaults: { cooldown: span } });
  const quota = (period) => ({
    defaults: { quotas: ['one'] },
    quotas: { one: { count: 1, period } },
  });

  test.each([
    { name: 'a cooldown of a day, at 07:00', data: cooldown(1), timeOf: (n) => (24 * n + 7) / 24 },
    { name: 'a quota of a tenth, on each edge', data: quota(0.1), timeOf: (n) => n / 10 },
  ])('lets all of 100 chats through $name', ({ data, timeOf }) => {
    const { npc, world } = living(data);
    const counted = Array.from({ length: 100 }, (_, number) => {
      world.now = timeOf(number);
      return npc.remember('chat');
    });
    expect(counted.filter(Boolean)).toHaveLength(100);
  });

  const DAY = 86_400_000;
  test.each([
    { limit: 'cooldown', data: cooldown(DAY) },
    { limit: 'quota', data: quota(DAY) },
  ])('gives a $limit in epoch milliseconds no slack', ({ data }) => {
    const { npc, world } = living(data);
    world.now = 20_000 * DAY;
    npc.remember('chat');
    const canChatAfter = (wait) => npc.canRemember({ type: 'chat', timestamp: world.now + wait });
    expect([canChatAfter(DAY - 1), canChatAfter(DAY)]).toEqual([false, true]);
  });

  test('ends a duration on time', () => {
    const { npc, world } = living({ defaults: { fade: { duration: 1 } } });
    world.now = 7 / 24;
    npc.remember('chat');
    world.now = 31 / 24;
    expect(npc.size).toBe(0);
  });
});

describe('after the clock restarts', () => {
  function afterTwentyTalks() {
    const world = { now: 3600 };
    const npc = new NpcMemory({ clock: () => world.now });
    for (; world.now < 3620; world.now++) npc.remember('talk', 1);
    return { npc, world };
  }

  test.each([
    { name: 'once', loadsEachTime: false },
    { name: 'before each kill', loadsEachTime: true },
  ])('new memories push out the old ones, with a load $name', ({ loadsEachTime }) => {
    const { npc, world } = afterTwentyTalks();
    for (world.now = 0; world.now < 10; world.now++) {
      if (loadsEachTime || world.now === 0) npc.restore(throughJson(npc));
      npc.remember('kill', -50);
    }
    expect(npc.getAttitude()).toBe(-490);
  });

  test('forgetOldest takes one from before the restart', () => {
    const { npc, world } = afterTwentyTalks();
    world.now = 0;
    npc.remember('kill', -50);
    npc.forgetOldest();
    expect(npc.hasMemory('kill')).toBe(true);
  });

  test('a slip of the clock costs no recent memory', () => {
    const { npc, world } = afterTwentyTalks();
    npc.remember('rescue', 50);
    world.now -= 0.001;
    for (let talks = 0; talks < 10; talks++) npc.remember('talk', 1);
    expect(npc.hasMemory('rescue')).toBe(true);
  });

  test('an early timestamp from the game is no restart', () => {
    const { npc } = afterTwentyTalks();
    npc.remember({ type: 'kill', weight: -50, timestamp: 0 });
    npc.remember('talk', 1);
    expect(npc.hasMemory('kill')).toBe(false);
  });

  test('a deed from before it, heard afterwards, is older than what came since', () => {
    const { town, world } = village('a b', undefined, { member: () => ({ maxMemories: 2 }) });
    world.now = 3600;
    town.witness({ type: 'old news', actor: 'hero' }, ['a']);
    world.now = 0;
    town.tell('a', 'b');
    for (world.now = 1; world.now < 3; world.now++) town.get('b').remember('talk');
    expect(town.get('b').countMemories('talk')).toBe(2);
  });
});
