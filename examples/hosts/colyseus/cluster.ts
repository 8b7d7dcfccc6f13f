import { mkdtemp, rm } from 'node:fs/promises';
import { globalAgent, type Agent, type AgentOptions } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RedisDriver } from '@colyseus/redis-driver';
import { Client } from 'colyseus.js';
import getPort from 'get-port';
import type { MemoryEvent } from 'grudgebook';
import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { findProgram, startServer } from '../support/programs.js';

const HOST = '127.0.0.1';

// In Node, a request to join gives up after 5 s of silence, and finding a process dead takes longer.
const agent = globalAgent as Agent & { options: AgentOptions };
agent.options.timeout = 0;

async function startRedis() {
  const dir = await mkdtemp(join(tmpdir(), 'grudgebook-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  const port = await getPort({ host: HOST });
  const settings = ['--bind', HOST, '--port', `${port}`, '--dir', dir, '--save', ''];
  await startServer([findProgram('redis-server'), ...settings], 'Ready to accept connections');
  return `redis://${HOST}:${port}`;
}

async function startProcess(REDIS_URL: string) {
  const PORT = `${await getPort({ host: HOST })}`;
  const script = fileURLToPath(new URL('server.ts', import.meta.url));
  // Longer than the default 2 s, so that a busy machine does not pass for a dead process.
  const env = { REDIS_URL, HOST, PORT, COLYSEUS_PRESENCE_SHORT_TIMEOUT: '5000' };
  const child = await startServer([process.execPath, '--import', 'tsx', script], 'Listening', env);
  return { ...child, address: `${HOST}:${PORT}` };
}

type Process = Awaited<ReturnType<typeof startProcess>>;

/** Redis and two server processes, for the length of one test. */
export async function startCluster() {
  const url = await startRedis();
  const processes = [await startProcess(url), await startProcess(url)];
  const redis = new Redis(url);
  const listings = new RedisDriver(url);
  onTestFinished(async () => {
    redis.disconnect();
    await listings.shutdown();
  });
  for (const name of ['alice', 'bob']) await redis.set(`session:token-of-${name}`, name);

  /** Joins a town by asking one process, which need not be the one that holds it. */
  async function enter(name: string, town: string, through: Process = processes[0]) {
    const client = new Client(`ws://${through.address}`);
    client.auth.token = `token-of-${name}`;
    const room = await client.joinOrCreate('town', { town });
    const { publicAddress } = await listings.findOne({ roomId: room.roomId });
    const player = {
      room,
      host: processes.find(({ address }) => address === publicAddress)!,
      otherHost: processes.find(({ address }) => address !== publicAddress)!,
      acknowledged: [] as number[],
      refusals: 0,
      hasLeft: false,
      ask: () =>
        new Promise<Record<'merchant' | 'guard', MemoryEvent[]>>((resolve) => {
          room.onMessage('memories', resolve);
          room.send('ask');
        }),
    };
    room.onMessage('acknowledged', (deed) => player.acknowledged.push(deed));
    room.onMessage('refused', () => player.refusals++);
    room.onLeave(() => (player.hasLeft = true));
    return player;
  }

  return { redis, enter };
}
