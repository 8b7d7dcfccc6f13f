import { NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { damaged, expectRefusal } from '../support/refusals.js';
import { options } from '../support/saved-village.js';
import { deepFreeze, readSave, throughJson } from '../support/saves.js';

/** The rules and clock of the saved character. */
function village() {
  const { rules, clock } = options();
  return { rules, clock };
}
const saved = deepFreeze(readSave('npc-memory.v1'));

test('the version-1 save keeps giving these answers', () => {
  const npc = NpcMemory.fromJSON(saved, { ...village(), maxMemories: 2 });
  expect(npc.getAttitude()).toBe(-36);
  expect(npc.getAttitude({ actor: 'hero' })).toBe(1);
  expect(npc.getAttitude({ actor: '__proto__' })).toBe(-39);
  expect(npc.getAttitude({ at: 4 })).toBe(-35);
  expect(npc.memories).toEqual(saved.memories);
  const gift = { type: 'gift', actor: 'hero', target: 'cat' };
  expect([2.9, 3].map((timestamp) => npc.canRemember({ ...gift, timestamp }))).toEqual([
    false,
    true,
  ]);
});

describe('capacities', () => {
  function full(options = {}) {
    const npc = new NpcMemory({ maxMemories: 30, ...options });
    for (let weight = 1; weight <= 30; weight++)
      npc.remember({ type: 'gift', weight, actor: 'hero' });
    return npc;
  }

  test('come from the save, so loading drops nothing', () => {
    const save = throughJson(full({ maxMemoriesPerActor: 30, maxActors: 7 }));
    const npc = new NpcMemory();
    npc.maxMemories = 5;
    npc.restore(save);
    expect(npc.size).toBe(30);
    expect(npc.toJSON()).toEqual(save);
  });

  test.each([
    { given: { maxMemories: 2 }, attitude: 59 },
    { given: { maxMemories: 29 }, attitude: 464 },
    { given: { maxMemoriesPerActor: 1 }, attitude: 30 },
    { given: { maxMemories: 40 }, attitude: 465 },
  ])('given as $given win over the save', ({ given, attitude }) => {
    const restored = new NpcMemory(given);
    restored.restore(throughJson(full()));
    expect([restored.getAttitude(), restored.toJSON()]).toMatchObject([attitude, given]);
  });

  test('but not over a maxMemories assigned during play', () => {
    const npc = full();
    npc.maxMemories = 25;
    expect(NpcMemory.fromJSON(throughJson(npc), { maxMemories: 2 }).size).toBe(25);
  });

  test('a lower maxMemoriesPerActor evicts within each actor, and spares the rest', () => {
    const npc = NpcMemory.fromJSON(saved, { ...village(), maxMemoriesPerActor: 1 });
    expect(npc.memories).toEqual([0, 3, 4, 5].map((index) => saved.memories[index]));
  });

  test('that the save just fits need no look at the clock', () => {
    const save = { ...saved, maxMemories: 6 };
    const npc = NpcMemory.fromJSON(save, { ...village(), clock: () => NaN });
    expect(npc.toJSON().memories).toEqual(save.memories);
  });

  test('have defaults, which a fresh save holds', () => {
    expect(new NpcMemory().toJSON()).toStrictEqual({
      kind: 'NpcMemory',
      version: 2,
      maxMemories: 20,
      maxActors: 1000,
      memories: [],
    });
  });

  test('a lower maxActors keeps the largest totals', () => {
    const actors = (maxActors) =>
      NpcMemory.fromJSON(saved, { ...village(), maxActors })
        .toJSON()
        .accounts.map((it) => it.actor);
    expect(actors(1)).toEqual(['__proto__']);
    expect(actors(2)).toEqual(['__proto__', undefined]);
  });
});

const deed = { type: 'steal', timestamp: 0, weight: 1, deed: 1, hops: 1, toldBy: 'a', credence: 1 };

test('a retold deed keeps its details through a save', () => {
  const save = { ...new NpcMemory().toJSON(), memories: [{ ...deed, target: 'cat' }] };
  const npc = NpcMemory.fromJSON(save);
  expect(npc.toJSON()).toEqual(save);
  expect(npc.countMemories({ source: 'heard' })).toBe(1);
});

test.each([
  ['accounts.0.extra', 1, TypeError, 'a key of save.accounts[0] '],
  ['accounts.0.pools', new Array(10_001), RangeError, 'pools must be an array of at most 10000'],
  ['accounts.0.cooldowns', new Array(257), RangeError, 'cooldowns must be an array of at most 256'],
  ['maxMemoriesPerActor', 0, RangeError, 'save.maxMemoriesPerActor'],
  ['kind', 'Community', TypeError, 'save.kind must be "NpcMemory"'],
  ['version', 3, RangeError, 'save.version'],
  ['maxMemories', undefined, TypeError, 'save.maxMemories'],
  ['maxMemories', 5, RangeError, 'save.memories must be an array of at most 5'],
  ['maxMemoriesAssigned', 1, TypeError, 'save.maxMemoriesAssigned'],
  ['maxActors', undefined, TypeError, 'save.maxActors'],
  ['maxActors', 2, RangeError, 'save.accounts must be an array of at most 2'],
  ['memories.0.type', undefined, TypeError, 'save.memories[0].type'],
  ['memories.0.weight', null, TypeError, 'save.memories[0].weight'],
  ['memories.0.timestamp', null, TypeError, 'save.memories[0].timestamp'],
  [
    'memories.0.timestamp',
    1,
    RangeError,
    'save.memories[1].timestamp must be a finite number of at least 1',
  ],
  ['memories.0.actor', '', RangeError, 'save.memories[0].actor'],
  ['memories.0.pool', 1, TypeError, 'save.memories[0].pool'],
  ['memories.0.hop', 1, TypeError, 'a key of save.memories[0]'],
  ['memories.0', { ...deed, deed: 0 }, RangeError, 'save.memories[0].deed'],
  ['memories.0', { ...deed, hops: -1 }, RangeError, 'save.memories[0].hops'],
  ['memories.0', { ...deed, toldBy: 1 }, TypeError, 'save.memories[0].toldBy'],
  ['memories.0', { ...deed, credence: 1.1 }, RangeError, 'save.memories[0].credence'],
  ['accounts.0.actor', '', RangeError, 'save.accounts[0].actor'],
  ['accounts.1.actor', 'hero', RangeError, 'save.accounts[1].actor must be listed once'],
  ['accounts.0.pools.0.pool', null, TypeError, 'save.accounts[0].pools[0].pool'],
  ['accounts.0.pools.0.value', 3e15, RangeError, 'pools[0].value'],
  ['accounts.0.pools.0.time', null, TypeError, 'pools[0].time'],
  ['accounts.0.pools.0.gained', -1, RangeError, 'pools[0].journal.gained'],
  ['accounts.0.pools.0.lost', 1, RangeError, 'pools[0].journal.lost'],
  [
    'accounts.0.pools.0.receipts',
    [1, 1],
    RangeError,
    'pools[0].journal.receipts must be rows of 3 numbers',
  ],
  ['accounts.0.pools.0.receipts', [1, 1, 1e300], RangeError, 'pools[0].journal.receipts[2]'],
  ['accounts.0.cooldowns.0.type', '', RangeError, 'save.accounts[0].cooldowns[0].type'],
  ['accounts.0.cooldowns.0.target', 1, TypeError, 'cooldowns[0].target'],
  ['accounts.0.cooldowns.0.time', '0', TypeError, 'cooldowns[0].time'],
])('a save with a damaged %s is refused, and changes nothing (%#)', (path, value, Kind, text) => {
  const npc = new NpcMemory(village());
  npc.remember('gift');
  const before = npc.toJSON();
  expectRefusal(() => npc.restore(damaged(saved, path, value)), Kind, text);
  expect(npc.toJSON()).toEqual(before);
});
