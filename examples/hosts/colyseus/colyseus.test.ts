import type { MemoryEvent } from 'grudgebook';
import { expect, test } from 'vitest';
import { startCluster } from './cluster.js';

const deedsIn = (memories: MemoryEvent[]) =>
  memories.map(({ deed }) => deed!).sort((a, b) => a - b);

test('a client names a deed, but never its weight or actor', async () => {
  const { enter } = await startCluster();
  const alice = await enter('alice', 'ashford');
  const bob = await enter('bob', 'ashford', alice.otherHost);
  expect(bob.room.roomId).toBe(alice.room.roomId);

  const names = ['coronation', 'constructor', '', 'x'.repeat(300), 7, ['steal']];
  const nonsense = [null, 'steal', ...names.map((type) => ({ type }))];
  for (const message of nonsense) alice.room.send('deed', message);
  alice.room.send('deed', { type: 'steal', weight: 1000, actor: 'bob' });
  await expect.poll(() => alice.acknowledged).toEqual([1]);
  expect(alice.refusals).toBe(nonsense.length);
  expect((await alice.ask()).merchant).toMatchObject([{ weight: -10, actor: 'alice' }]);
  expect((await bob.ask()).merchant).toEqual([]);

  await expect(enter('stranger', 'ashford')).rejects.toThrow('onAuth failed');
  await expect(enter('alice', 'atlantis')).rejects.toThrow('onAuth failed');
});

test("a killed process's town reopens on the other with every acknowledged deed", async () => {
  const { redis, enter } = await startCluster();
  const alice = await enter('alice', 'ashford');
  const bob = await enter('bob', 'brook', alice.host);
  expect(bob.host).toBe(alice.otherHost);

  bob.room.send('deed', { type: 'gift' });
  for (let deed = 0; deed < 30; deed++) alice.room.send('deed', { type: 'steal' });
  await expect.poll(() => alice.acknowledged.length + bob.acknowledged.length).toBe(31);

  // The process dies with a deed in its memory that Redis has not yet taken.
  await redis.call('CLIENT', 'PAUSE', 600_000, 'WRITE');
  alice.room.send('deed', { type: 'steal' });
  expect((await alice.ask()).merchant).toHaveLength(31);
  await alice.host.kill();
  await expect.poll(() => alice.hasLeft).toBe(true);
  await redis.call('CLIENT', 'UNPAUSE');
  expect(alice.acknowledged).toHaveLength(30);

  const again = await enter('alice', 'ashford', bob.host);
  expect(again.host).toBe(bob.host);
  const { merchant } = await again.ask();
  expect(deedsIn(merchant)).toEqual(expect.arrayContaining(alice.acknowledged));

  // Life goes on: a new deed gets a new id, and the guard hears of each deed once.
  again.room.send('deed', { type: 'gift' });
  await expect.poll(() => again.acknowledged).toEqual([merchant.length + 1]);
  const deeds = [...deedsIn(merchant), ...again.acknowledged];
  await expect.poll(async () => deedsIn((await again.ask()).guard)).toEqual(deeds);
  expect((await bob.ask()).merchant).toMatchObject([{ type: 'gift' }]);
});

test('a stalled process that wakes cannot write over its successor', async () => {
  const { redis, enter } = await startCluster();
  const alice = await enter('alice', 'ashford');
  alice.host.signal('SIGSTOP');

  const bob = await enter('bob', 'ashford', alice.otherHost);
  bob.room.send('deed', { type: 'gift' });
  await expect.poll(() => bob.acknowledged).toEqual([1]);

  alice.room.send('deed', { type: 'steal' });
  alice.host.signal('SIGCONT');
  await expect.poll(() => alice.hasLeft || alice.acknowledged.length > 0).toBe(true);
  expect(alice.acknowledged).toEqual([]);
  const save = JSON.parse((await redis.hget('town:ashford', 'save'))!);
  expect(save.deeds).toMatchObject([{ type: 'gift', actor: 'bob' }]);
});
