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

test('a deed in a pool can still be retracted after an older one has left the ledger', () => {
  const { town, attitudes } = village('a', onePool(), { maxDeeds: 2 });
  const [, lie] = [-1, -20, -300].map((weight) =>
    town.witness({ type: 'steal', weight, actor: 'hero' }, ['a']),
  );
  town.retract(lie);
  expect(attitudes()).toEqual([-301]);
});

describe('forgiving an actor whose pool holds a deed', () => {
  test.each([
    { share: 1, left: 70, as: 'the gift alone would be' },
    { share: 0.5, left: 30, as: 'half of the 20 left of the insult comes off' },
  ])('by $share under a rate leaves $left: $as', ({ share, left }) => {
    const { npc, world, does, privately, attitude } = witnessing(onePool({ fade: { rate: 10 } }));
    does('gift', 100);
    privately(1, 'insult', -50);
    world.now = 3;
    npc.forgive({ actor: 'hero' }, { share });
    expect(attitude()).toBe(left);
  });

  test('changes nothing if nothing is owed, even after a patch has widened the pool', () => {
    const old = witnessing(onePool({ max: 10, fade: { rate: 1, hold: 7 } }));
    old.does('gift', 30);
    old.does('wave', 0);
    const { town, attitudes } = village('a', onePool({ max: 100 }));
    town.restore(throughJson(old.town));
    town.get('a').forgive({ actor: 'hero' });
    expect(attitudes()).toEqual([10]);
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

  test('uncovers the goodwill that it had cancelled exactly', () => {
    const { town, does, privately, attitude } = witnessing(onePool());
    privately(1, 'gift', 30);
    const lie = does('lie', -30);
    privately(60, 'chat', 1);
    town.retract(lie);
    expect(attitude()).toBe(90);
  });

  test('leaves nothing behind when the praise that it spoilt was false too', () => {
    const { town, does, privately, attitude } = witnessing(onePool({ min: 0 }));
    const lies = [does('praise', 80), does('slander', -40)];
    privately(50, 'chat', 1);
    for (const lie of lies) town.retract(lie);
    expect(attitude()).toBe(50);
  });

  test('uncovers only the unforgiven part of a grudge', () => {
    const { town, npc, does, privately, attitude } = witnessing(onePool({ max: 50 }));
    privately(1, 'insult', -40);
    const lie = does('praise', 200);
    for (let days = 0; days < 25; days++) {
      privately(1, 'quarrel', -1);
      privately(1, 'apology', 1);
    }
    npc.forgive({ actor: 'hero' }, { share: 0.5 });
    town.retract(lie);
    expect(attitude()).toBe(-20);
  });

  test('fades from its own day after a load, as do the others', () => {
    const { town, world, does, privately, attitude } = witnessing(
      onePool({ fade: { halfLife: 1 } }),
    );
    const lies = [0, 1].map((day) => ((world.now = day), does('lie', -100)));
    world.now = 2;
    privately(60, 'slight', -1);
    town.restore(throughJson(town));
    expect(lies.map((lie) => (town.retract(lie), attitude()))).toEqual([-110, -60]);
  });

  test('is forgiven in both its first copy and its better one', () => {
    const { town, attitudes } = village('a b', onePool());
    const deed = town.witness({ type: 'steal', weight: -100, actor: 'hero' }, ['a']);
    town.tell('a', 'b');
    town.inform(deed, ['b']);
    for (let chats = 0; chats < 60; chats++)
      town.get('b').remember({ type: 'chat', actor: 'hero' });
    town.forgive({ deed });
    expect(attitudes()).toEqual([0, 60]);
  });

  test('takes no room in the save once the total has faded away', () => {
    const { npc, world, does, privately } = witnessing(onePool({ fade: { rate: 1 } }));
    does('lie', -10);
    world.now = 20;
    privately(60, 'chat', 1);
    expect(npc.toJSON().accounts[0].pools).toEqual([{ pool: 'regard', value: 60e6, time: 20 }]);
  });

  test('takes no room in the save if the pool was too full to let it in', () => {
    const { npc, does, privately } = witnessing(onePool({ min: -10 }));
    privately(1, 'insult', -10);
    does('lie', -10);
    privately(60, 'chat', 1);
    expect(npc.toJSON().accounts[0].pools).toEqual([{ pool: 'regard', value: 50e6, time: 0 }]);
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

describe('under a half-life, a memory with no strength is still kept', () => {
  const data = { defaults: { fade: { halfLife: 1 } } };

  test('of news that brought only a feeling', () => {
    const { town } = village('a b', { ...data, feelings: { awe: {} } });
    town.witness({ type: 'arrive', weight: 0, actor: 'hero', feelings: { awe: 8 } }, ['a']);
    town.tell('a', 'b');
    expect(town.get('b').hasMemory('arrive')).toBe(true);
  });

  test("of one's own distant past", () => {
    const { npc } = living(data);
    npc.remember({ type: 'insult', weight: -4, timestamp: -200 });
    expect(npc.hasMemory('insult')).toBe(true);
  });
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
