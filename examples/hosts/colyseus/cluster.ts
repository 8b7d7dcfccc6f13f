import { mkdtemp, rm } from 'node:fs/promises';
import { globalAgent, type Agent, type AgentOptions } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from 'colyseus.js';
import getPort from 'get-port';
import type { MemoryEvent } from 'grudgebook';
import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { findProgram, startServer } from '../support/programs.js';

const HOST = '127.0.0.1';

// In Node, a request to join gives up after 5 s of silence, and finding a room dead takes as long.
const agent = globalAgent as Agent & { options: AgentOptions };
agent.options.timeout = 0;

/** A Redis that can be killed, and started again on the same port and files. */
async function startRedis(persistence: string[]) {
  const dir = await mkdtemp(join(tmpdir(), 'grudgebook-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  const port = await getPort({ host: HOST });
  const settings = ['--bind', HOST, '--port', `${port}`, '--dir', dir, '--save', ''];
  const command = [findProgram('redis-server'), ...settings, ...persistence];
  const start = () => startServer(command, 'Ready to accept connections');
  let running = await start();
  return {
    url: `redis://${HOST}:${port}`,
    kill: () => running.kill(),
    restart: async () => void (running = await start()),
  };
}

async function startProcess(settings: Record<string, string>) {
  const PORT = `${await getPort({ host: HOST })}`;
  const script = fileURLToPath(new URL('server.ts', import.meta.url));
  // Longer than the default 2 s, so that a busy machine does not pass for a dead process.
  const env = { HOST, PORT, COLYSEUS_PRESENCE_SHORT_TIMEOUT: '5000', ...settings };
  const child = await startServer([process.execPath, '--import', 'tsx', script], 'Listening', env);
  return { ...child, address: `${HOST}:${PORT}` };
}

/** Redis and some server processes, for the length of one test. */
export async function startCluster({ size = 2, persistence = [] as string[], env = {} } = {}) {
  const redisServer = await startRedis(persistence);
  const processes = await Promise.all(
    Array.from({ length: size }, () => startProcess({ REDIS_URL: redisServer.url, ...env })),
  );
  // Some tests kill Redis. This connection waits for it quietly.
  const redis = new Redis(redisServer.url, { maxRetriesPerRequest: null }).on('error', () => {});
  onTestFinished(() => redis.disconnect());

  const tokens = new Map<string, string>();
  /** Does the login service's job, once for each account. */
  async function signIn(account: string) {
    if (!tokens.has(account)) {
      tokens.set(account, `token-${tokens.size}`);
      await redis.set(`session:${tokens.get(account)}`, account);
    }
    return tokens.get(account)!;
  }

  /** Joins a town by asking one process, which need not be the one that holds it. */
  async function joinWith(token: string, town: string, through = processes[0]) {
    const client = new Client(`ws://${through.address}`);
    client.auth.token = token;
    const room = await client.joinOrCreate('town', { town });
    const player = {
      room,
      acknowledged: [] as number[],
      refusals: 0,
      hasLeft: false,
      ask: () =>
        new Promise<Record<'merchant' | 'guard', MemoryEvent[]>>((resolve) => {
          room.onMessage('memories', resolve);
          room.send('ask');
        }),
      /** Does a deed, and waits for its id, or for what came instead. */
      commit: (type: string) =>
        new Promise<number | 'refused' | 'dropped'>((resolve) => {
          room.onMessage('acknowledged', resolve);
          room.onMessage('refused', () => resolve('refused'));
          room.onLeave(() => resolve('dropped'));
          if (player.hasLeft) resolve('dropped');
          else room.send('deed', { type });
        }),
    };
    room.onMessage('acknowledged', (deed) => player.acknowledged.push(deed));
    room.onMessage('refused', () => player.refusals++);
    room.onLeave(() => (player.hasLeft = true));
    return player;
  }

  const enter = async (account: string, town: string, through = processes[0]) =>
    joinWith(await signIn(account), town, through);

  /** How many rooms the matchmaker has on its list. */
  const countRooms = () => redis.hlen('roomcaches');

  return { redis, redisServer, processes, joinWith, enter, countRooms };
}

/** The ids of the deeds among these memories, in order. */
export const deedsIn = (memories: MemoryEvent[]) =>
  memories.map(({ deed }) => deed!).sort((a, b) => a - b);
