import { describe, expect, test } from 'vitest';
import { countKept } from '../support/count-kept.js';
import { countWork } from '../support/count-work.js';
import { living } from './support.js';

const RULES = {
  types: {
    murder: { weight: -50 },
    theft: { weight: -16, fade: { halfLife: 10 }, feelings: { anger: 8, fear: 2 } },
    shove: { weight: -8, fade: { halfLife: 20 } },
    lie: { weight: -4, fade: { halfLife: 10 } },
    gift: { weight: 30, fade: { rate: 1 } },
    joke: { weight: 2, fade: { duration: 1 } },
    vow: { weight: 9, fade: { hold: 50, duration: 60 } },
    trade: { weight: 5, pool: 'custom' },
    debt: { weight: -6, stack: { multiplier: 0.5 } },
    insult: { weight: -8, fade: { halfLife: 10 }, stack: { multiplier: 0.5 } },
    boast: { weight: -3, fade: { duration: 30 }, stack: { multiplier: 0.5 } },
    oath: { weight: 7, fade: { hold: 50, duration: 60 }, stack: { multiplier: 0.5 } },
  },
  pools: { custom: { fade: { halfLife: 10 } } },
  feelings: { anger: { fade: { halfLife: 10 } }, fear: {} },
};
const by = (actor, type, more = {}) => ({ type, actor, ...more });

describe('between two writes, a read looks at no memory', () => {
  test.each(Object.keys(RULES.types))('after a %s or three', (type) => {
    for (const start of [0, 1000, -1000]) {
      const { npc, world, repeat, readOn } = living(RULES);
      world.now = start;
      repeat(2, type);
      world.now = start + 1;
      npc.remember(type);
      readOn(start + 2);
      const work = countWork(() => readOn(start + 2, start + 3, start + 20, start + 2));
      expect(work, `from day ${start}`).toBe(0);
    }
  });

  test('when the game asks in turn about several actors and feelings', () => {
    const { npc } = living(RULES);
    for (const actor of ['hero', 'hero', 'rival']) npc.remember(by(actor, 'theft'));
    const askAll = () =>
      ['hero', 'rival', undefined].map((actor) => ({
        attitude: npc.getAttitude({ actor }),
        anger: npc.getFeeling('anger', { actor }),
        fear: npc.getFeeling('fear', { actor }),
      }));
    askAll();
    expect(countWork(askAll)).toBe(0);
    expect(askAll()).toEqual([
      { attitude: -32, anger: 16, fear: 4 },
      { attitude: -16, anger: 8, fear: 2 },
      { attitude: -48, anger: 24, fear: 6 },
    ]);
  });
});

describe('the next read looks at no memory either', () => {
  test.each([
    { after: 'a lasting deed', act: (npc) => npc.remember(by('hero', 'murder')), attitude: -54 },
    { after: 'a halving deed', act: (npc) => npc.remember(by('hero', 'lie')), attitude: -8 },
    {
      after: 'old news',
      act: (npc) => npc.remember(by('hero', 'lie', { timestamp: 0 })),
      attitude: -5,
    },
    { after: 'forgetting', act: (npc) => npc.forget('shove'), attitude: 0 },
    { after: "a rival's gift", act: (npc) => npc.remember(by('rival', 'gift')), attitude: -4 },
    { after: "a rival's trade", act: (npc) => npc.remember(by('rival', 'trade')), attitude: -4 },
  ])('after $after', ({ act, attitude }) => {
    const { npc, world } = living(RULES);
    npc.remember(by('hero', 'shove'));
    world.now = 10;
    npc.getAttitude('hero');
    // The shove is down to -4.
    world.now = 20;
    act(npc);
    expect(countWork(() => npc.getAttitude('hero'))).toBe(0);
    expect(npc.getAttitude('hero')).toBe(attitude);
  });
});

test('what is kept for the next read is no larger for 200 memories than for 2', () => {
  const [few, many] = [1, 100].map((pairs) => {
    const { npc } = living(RULES, { maxMemories: 200 });
    for (let pair = 0; pair < pairs; pair++)
      for (const type of ['shove', 'lie']) npc.remember(type);
    const unread = countKept(npc);
    npc.getAttitude();
    return countKept(npc) - unread;
  });
  expect(many).toBe(few);
});

test('an innkeeper who is asked about a hundred guests never mixes up two answers', () => {
  const { npc } = living(RULES, { maxMemories: 100 });
  const guests = Array.from({ length: 100 }, (_, at) => ({ actor: `guest ${at}`, bill: at + 1 }));
  for (const { actor, bill } of guests) {
    npc.remember(by(actor, 'theft', { weight: -bill, feelings: { anger: 2 * bill, fear: bill } }));
  }
  for (const { actor, bill } of guests) {
    const attitude = () => expect(npc.getAttitude({ actor })).toBe(-bill);
    const anger = () => expect(npc.getFeeling('anger', { actor })).toBe(2 * bill);
    const fear = () => expect(npc.getFeeling('fear', { actor })).toBe(bill);
    for (const ask of [attitude, anger, attitude, anger, fear, attitude]) ask();
  }
  expect(guests.map(({ actor }) => npc.getAttitude({ actor }))).toEqual(
    guests.map(({ bill }) => -bill),
  );
});

test('where nothing runs out, a write costs the same however much is remembered', () => {
  const types = { talk: { fade: { halfLife: 10 } }, insult: { stack: { limit: 3 } } };
  const [short, long] = [10, 200].map((maxMemories) => {
    const { npc, repeat } = living({ types }, { maxMemories });
    repeat(maxMemories, 'talk');
    return countWork(() => npc.remember('talk'));
  });
  expect(long).toBe(short);
});
