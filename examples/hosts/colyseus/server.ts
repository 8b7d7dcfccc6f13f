import { matchMaker, Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { TownRoom } from './town-room.js';

const { REDIS_URL, PORT, HOST = '127.0.0.1' } = process.env;
if (!REDIS_URL || !PORT) throw new Error('Set REDIS_URL and PORT');

const server = new Server({
  transport: new WebSocketTransport(),
  presence: new RedisPresence(REDIS_URL),
  driver: new RedisDriver(REDIS_URL),
  publicAddress: `${HOST}:${PORT}`,
  greet: false,
});
server.define('town', TownRoom).filterBy(['town']);
// With `create`, a client could open a second room for a town that is in use.
matchMaker.controller.exposedMethods = ['joinOrCreate'];

await server.listen(Number(PORT), HOST);
console.log(`Listening on ${HOST}:${PORT}`);
