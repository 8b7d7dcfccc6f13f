import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { getOwner, redis } from './town-store.js';

/** How long a process that dies while opening a town keeps the others waiting, in milliseconds. */
const OPENING_TIME = 10_000;

const answers = (roomId: string) =>
  matchMaker.remoteRoomCall(roomId, 'roomId').then(Boolean, () => false);

/** Takes the town's dead and replaced rooms off the matchmaker's list, and says if one is left. */
async function hasLiveRoom(town: string) {
  const conditions = { name: 'town', town };
  const rooms = await matchMaker.query(conditions);
  // Read second, so that a room which has just been listed is never taken for a replaced one.
  const owner = await getOwner(town);
  let isLive = false;
  for (const room of rooms) {
    if (room.roomId === owner && (await answers(owner))) isLive = true;
    else await room.remove();
  }
  return isLive;
}

/**
 * Waits until the town has exactly one room, opening it if need be. Left to Colyseus, players who
 * wait for a room give up after about a second, and each opens another.
 */
export async function openTown(town: string) {
  const lock = `opening:${town}`;
  while (!(await hasLiveRoom(town))) {
    if (await redis.set(lock, matchMaker.processId, 'PX', OPENING_TIME, 'NX')) {
      try {
        if (!(await hasLiveRoom(town))) await matchMaker.createRoom('town', { town });
        return;
      } finally {
        await redis.del(lock);
      }
    }
    await sleep(50);
  }
}
