import { Community, NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';
import { throughJson } from '../support/saves.js';
import { living } from './support.js';

/** One witness with one pool. `deeds` reads like "0:-16 1:40": each is a day and a weight. */
function witnessing(pool, deeds, more = {}) {
  const { world, options } = living({ defaults: { pool: 'p' }, pools: { p: pool } });
  const town = new Community<string>({ ...options, ...more });
  const npc = town.add('a');
  for (const deed of deeds.split(' ')) {
    const [day, weight] = deed.split(':').map(Number);
    world.now = day;
    town.witness({ type: 'steal', weight }, ['a']);
    town.restore(throughJson(town));
  }
  return { town, world, npc, saved: () => npc.toJSON().accounts?.[0].pools[0] };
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
  ['gives back no more than that under a half-life', halfLife, '0:16 1:8', 1, [1], 8],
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
])('a retraction %s', (_, pool, deeds, day, lies, attitude) => {
  const { town, world, npc } = witnessing(pool, deeds);
  world.now = day;
  for (const lie of lies) town.retract(lie);
  expect(npc.getAttitude()).toBe(attitude);
});

test.each([
  ['has no receipt for a deed that did not fit', { max: 5 }, '0:8 0:3', [], [5, 5, 0], [1, 5, 5]],
  [
    'fades each receipt by a half-life, on either side',
    halfLife,
    '0:8 0:-4 1:1',
    [],
    [3, 9, -4],
    [1, 8, 4, 2, -4, -2, 3, 1, 1],
  ],
  [
    'fades only the side that is ahead by a rate',
    rate,
    '0:50 0:-20 1:1',
    [],
    [21, 51, -20],
    [1, 50, 40, 2, -20, -20, 3, 1, 1],
  ],
  [
    'fades both sides by a rate while they cancel',
    rate,
    '0:30 0:-30 1:1',
    [],
    [1, 31, -30],
    [1, 30, 20, 2, -30, -20, 3, 1, 1],
  ],
  ['fades no receipt on a rewind', rate, '5:30 0:1', [], [31, 31, 0], [1, 30, 30, 2, 1, 1]],
  [
    'takes a retracted deed out of what was gained',
    {},
    '0:8 0:3 0:-2',
    [1],
    [1, 3, -2],
    [2, 3, 3, 3, -2, -2],
  ],
  [
    'keeps the receipts that still cancel',
    {},
    '0:8 0:3 0:-3',
    [1],
    [0, 3, -3],
    [2, 3, 3, 3, -3, -3],
  ],
  ['starts over when a retraction leaves no praise', rate, '0:50 0:20 3:0', [1], [0, 0, 0], []],
  ['starts over when a retraction leaves no blame', rate, '0:-50 0:-20 3:0', [1], [0, 0, 0], []],
  [
    'writes off the newest deeds that no longer fit',
    { max: 10 },
    '0:8 0:-6 0:5 0:3',
    [2],
    [10, 10, 0],
    [1, 8, 8, 3, 2, 2, 4, 0, 0],
  ],
  [
    'writes off the oldest deed too',
    { max: 10 },
    '0:-6 0:14 0:1',
    [1],
    [10, 10, 0],
    [2, 10, 10, 3, 0, 0],
  ],
])('a saved total %s', (_, pool, deeds, lies, amounts, receipts) => {
  const { town, saved } = witnessing(pool, deeds);
  for (const lie of lies) town.retract(lie);
  const [value, gained, lost] = amounts.map((amount) => amount * 1e6);
  expect(saved()).toMatchObject({
    value,
    gained,
    lost,
    receipts: receipts.map((number, at) => (at % 3 ? number * 1e6 : number)),
  });
});

test.each([
  ['0:10 0:20 0:-30', 3],
  ['0:-30 0:10 0:20', 3],
  ['0:50 0:-40', 1],
])('the total of %s is kept until day %d, while a refund could change it', (deeds, day) => {
  const { world, npc, saved } = witnessing(rate, deeds);
  const isKeptOn = (now) => ((world.now = now), npc.remember('wave', 0), saved() !== undefined);
  expect([day - 0.001, day].map(isKeptOn)).toEqual([true, false]);
});

test('a total that a retraction emptied leaves with the next write, at any time', () => {
  const { town, world, npc, saved } = witnessing({}, '0:8');
  npc.remember('wave', 0);
  town.retract(1);
  world.now = -1;
  npc.remember('wave', 0);
  expect(saved()).toBeUndefined();
});

test('a total that has faded away keeps no receipt when a later event revives it', () => {
  const { world, npc, saved } = witnessing(rate, '0:10');
  world.now = 1;
  // Back-dated, so that the write finds the total still there.
  npc.remember({ type: 'gift', weight: 20, timestamp: 0 });
  expect(saved()).toMatchObject({ value: 10e6, gained: 10e6, receipts: [] });
});

test('less than half a millionth is nothing, and is not added to', () => {
  const { saved } = witnessing(halfLife, '0:0.000001 2:1');
  expect(saved()).toMatchObject({ value: 1e6, gained: 1e6, receipts: [2, 1e6, 1e6] });
});

test('retracting a deed that added nothing leaves the total untouched', () => {
  const { town, world, saved } = witnessing({ max: 50, ...rate }, '0:80 0:3');
  const before = saved();
  world.now = 1;
  expect([town.retract(2), saved()]).toEqual([true, before]);
});

test('a stronger copy of a deed adds to its receipt', () => {
  const { town, saved } = witnessing(halfLife, '0:1');
  town.add('b');
  town.witness({ type: 'gift', weight: 8 }, ['b']);
  for (const trust of [0.5, 1]) {
    town.connect('a', 'b', trust);
    town.tell('b', 'a');
  }
  expect(saved().receipts).toEqual([1, 1e6, 1e6, 2, 4e6, 4e6]);
});

test('a deed that is no longer tracked loses its receipt', () => {
  expect(witnessing({}, '0:1 0:2', { maxDeeds: 1 }).saved().receipts).toEqual([2, 2e6, 2e6]);
});

describe('the ends of a saved total', () => {
  const load = (fields) => {
    const { npc, options } = living({ defaults: { pool: 'p' }, pools: { p: {} } });
    const total = { pool: 'p', value: 1, time: 0, gained: 0, lost: 0, receipts: [], ...fields };
    return NpcMemory.fromJSON(
      { ...npc.toJSON(), accounts: [{ pools: [total], cooldowns: [] }] },
      options,
    );
  };

  test.each([
    ['value', 2e15],
    ['value', -2e15],
    ['gained', 2e15],
    ['lost', -2e15],
  ])('%s reaches %d and no further', (key, end) => {
    const loaded = load({ [key]: end });
    loaded.remember('gift', Math.sign(end));
    expect(loaded.toJSON().accounts[0].pools[0][key]).toBe(key === 'value' ? end / 2 : end);
    expectRefusal(() => load({ [key]: end + Math.sign(end) }), RangeError, `pools[0].${key}`);
  });

  test('there are receipts for at most 100,000 deeds', () => {
    expectRefusal(() => load({ receipts: new Array(300_003) }), RangeError, 'at most 300000 items');
  });
});

test('a receipt that fades to nothing is saved as 0, never -0', () => {
  const { world, npc, saved } = witnessing(halfLife, '0:-1');
  for (; world.now < 1200; world.now += 20) npc.remember('gift', 100);
  expect(saved().receipts).toEqual([1, -1e6, 0]);
});
