import { describe, expect, test } from 'vitest';
import { deedsIn, startCluster } from './cluster.js';

const APPEND_ONLY = ['--appendonly', 'yes', '--appendfsync', 'always'];

// Ten minutes of tries, so that a restart on a busy machine still counts as a short outage.
const PATIENT = { REDIS_RETRIES: '6000' };

describe('Redis is killed, and has an append-only file', () => {
  test('a deed done in a short outage waits, and is acknowledged after it', async () => {
    const cluster = await startCluster({ size: 1, persistence: APPEND_ONLY, env: PATIENT });
    const alice = await cluster.enter('alice', 'ashford');
    await cluster.redisServer.kill();
    const answer = alice.commit('steal');
    expect((await alice.ask()).merchant).toHaveLength(1);
    expect(alice.acknowledged).toEqual([]);

    await cluster.redisServer.restart();
    expect(await answer).toBe(1);
  });

  test('a long outage closes the room, and loses only the unacknowledged deed', async () => {
    const env = { REDIS_RETRIES: '2' };
    const cluster = await startCluster({ size: 1, persistence: APPEND_ONLY, env });
    const alice = await cluster.enter('alice', 'ashford');
    for (let deed = 0; deed < 3; deed++) await alice.commit('steal');
    await cluster.redisServer.kill();
    expect(await alice.commit('gift')).toBe('dropped');
    // Each try outlasts the retries again, for whatever the closing room left waiting.
    for (let tries = 0; tries < 2; tries++) {
      await expect(cluster.enter('alice', 'ashford')).rejects.toThrow('max retries');
    }

    await cluster.redisServer.restart();
    const rejoin = async () => (await cluster.enter('alice', 'ashford')).ask();
    await expect.poll(async () => deedsIn((await rejoin()).merchant)).toEqual([1, 2, 3]);
  });
});

describe('Redis is killed, and has only a snapshot', () => {
  /** Alice steals once before the snapshot, and is still in town. */
  async function takeSnapshot() {
    const cluster = await startCluster({ size: 1, env: PATIENT });
    const alice = await cluster.enter('alice', 'ashford');
    await alice.commit('steal');
    await cluster.redis.save();
    async function crash() {
      await cluster.redisServer.kill();
      await cluster.redisServer.restart();
    }
    return { ...cluster, alice, crash };
  }

  test('a town that has closed since loses its later deeds, and reuses their ids', async () => {
    const { alice, enter, countRooms, crash } = await takeSnapshot();
    expect(await alice.commit('steal')).toBe(2);
    await alice.room.leave();
    await expect.poll(countRooms).toBe(0);
    await crash();

    // The snapshot also brings back the listing of the room that closed.
    expect(await countRooms()).toBe(1);
    const again = await enter('alice', 'ashford');
    expect(deedsIn((await again.ask()).merchant)).toEqual([1]);
    expect(await again.commit('gift')).toBe(2);
  });

  test('a room that has opened since is closed, and its deeds are lost', async () => {
    const { enter, crash } = await takeSnapshot();
    const alice = await enter('alice', 'brook');
    expect(await alice.commit('steal')).toBe(1);
    await crash();

    expect(await alice.commit('steal')).toBe('dropped');
    expect((await (await enter('alice', 'brook')).ask()).merchant).toEqual([]);
  });

  test('a room that has stayed open writes its later deeds back with its next save', async () => {
    const { alice, enter, countRooms, crash } = await takeSnapshot();
    await alice.commit('steal');
    await crash();

    expect(await alice.commit('gift')).toBe(3);
    await alice.room.leave();
    await expect.poll(countRooms).toBe(0);
    expect(deedsIn((await (await enter('alice', 'ashford')).ask()).merchant)).toEqual([1, 2, 3]);
  });
});
