import { Community, NpcMemory, NpcRules } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { living } from '../rules/support.js';
import { countWork } from '../support/count-work.js';
import { theft, village } from './support.js';

describe('ten times the size is about ten times the work', () => {
  const expectLinear = (workAt) => expect(workAt(1000) / workAt(100)).toBeLessThan(15);

  test('in loading an unlimited stack', () => {
    expectLinear((size) => {
      const data = { defaults: { fade: { halfLife: 9 }, stack: { multiplier: 0.9 } } };
      const { npc, world, options } = living(data, { maxMemories: size });
      for (; world.now < size; world.now++) npc.remember(theft);
      const save = npc.toJSON();
      return countWork(() => NpcMemory.fromJSON(save, options).getAttitude('hero'));
    });
  });

  test("in telling a full listener that evicts the 'weakest'", () => {
    expectLinear((size) => {
      const member = () => ({ maxMemories: 2 * size, evict: 'weakest' });
      const { town } = village('a b', undefined, { member });
      for (let count = 0; count < 2 * size; count++) town.get('b').remember('talk', 1);
      for (let count = 0; count < size; count++) town.witness(theft, ['a']);
      return countWork(() => town.tell('a', 'b'));
    });
  });
});

describe('in a town where all has been told', () => {
  /** A ring of 100 who all know of a fading theft. */
  function rested(more = {}) {
    const world = { now: 1 };
    const rules = NpcRules.from({ defaults: { fade: { rate: 1 } } });
    const town = new Community({ rules, clock: () => world.now, ...more });
    const ids = Array.from({ length: 100 }, (_, number) => `member ${number}`);
    for (const id of ids) town.add(id);
    const connectAll = () => ids.forEach((id, place) => town.connect(id, ids.at(place - 1)));
    connectAll();
    town.witness(theft, ids);
    const busyRound = countWork(() => town.gossip());
    expect(busyRound).toBeGreaterThan(100);
    return { town, world, connectAll };
  }

  test.each([
    { name: 'nothing', disturb: () => {} },
    { name: 'repeating every connect', disturb: ({ connectAll }) => connectAll() },
    { name: 'a clock that slips back', disturb: ({ world }) => (world.now -= 0.001) },
  ])('a round after $name visits nobody', ({ disturb }) => {
    const scene = rested();
    disturb(scene);
    expect(countWork(() => scene.town.gossip())).toBe(0);
  });

  test('a willTell that refuses is asked again each round, but only about the news', () => {
    let asked = 0;
    const { town } = rested({ willTell: () => (asked++, false) });
    town.witness(theft, ['member 0']);
    for (let round = 0; round < 5; round++) town.gossip();
    const neighbours = 2;
    expect(asked).toBe(5 * neighbours);
  });
});

test('a long memory takes many deeds at once as it would one by one', () => {
  const data = {
    memory: { maxMemories: 130, maxMemoriesPerActor: 60, evict: 'weakest', evictInto: 'regard' },
    types: {
      steal: { fade: { halfLife: 50 } },
      insult: { stack: { limit: 4, multiplier: 0.5, bySign: true } },
      kill: { evictLast: true },
    },
    pools: { regard: {} },
  };
  const afterTelling = (tellAll) => {
    const member = (id) => (id === 'a' ? { maxMemories: 1000, maxMemoriesPerActor: 1000 } : {});
    const { town, world } = village('a b', data, { member });
    for (; world.now < 300; world.now++) {
      const type = ['steal', 'steal', 'insult', 'kill', 'steal'][world.now % 5];
      const actor = ['hero', 'hero', 'rival', undefined][world.now % 4];
      town.witness({ type, actor, weight: ((world.now * 7) % 23) - 15.5 }, ['a']);
    }
    for (const trust of [0.5, 1]) {
      town.connect('a', 'b', trust);
      tellAll(town);
      town.get('b').markMentioned('kill');
    }
    return town.get('b').toJSON();
  };
  const oneByOne = (town) =>
    town.get('a').memories.map(({ deed }) => town.tellDeed('a', 'b', deed));
  expect(afterTelling((town) => town.tell('a', 'b'))).toEqual(afterTelling(oneByOne));
});

test('a deed keeps thousands of different copies apart, also in a save', () => {
  const { town } = village('a');
  const deed = town.witness(theft, ['a']);
  for (let number = 1; number <= 7000; number++) {
    town.add(`member ${number}`);
    town.connect('a', `member ${number}`, number / 7000);
  }
  expect(town.gossip()).toHaveLength(7000);
  town.restore(town.toJSON());
  expect([town.gossip(), town.whoKnows(deed).length]).toEqual([[], 7001]);
});
