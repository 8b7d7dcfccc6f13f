import { matchMaker, Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { TownRoom } from './town-room.js';
import { redis } from './town-store.js';

const { PORT, HOST = '127.0.0.1' } = process.env;
if (!PORT) throw new Error('Set PORT');

// Colyseus does not recover from a command that fails, so its own connections wait for Redis.
const patient = { ...redis.options, maxRetriesPerRequest: null };

const server = new Server({
  transport: new WebSocketTransport(),
  presence: new RedisPresence(patient),
  driver: new RedisDriver(patient),
  publicAddress: `${HOST}:${PORT}`,
  // A town opens where it is asked for, since any other process may be dead or stalled.
  selectProcessIdToCreateRoom: async () => matchMaker.processId,
  greet: false,
});
server.define('town', TownRoom).filterBy(['town']);
// With `create`, a client could open a second room for a town that is in use.
matchMaker.controller.exposedMethods = ['joinOrCreate'];

await server.listen(Number(PORT), HOST);
console.log(`Listening on ${HOST}:${PORT}`);
