import type { Community } from 'grudgebook';
import type { Redis } from 'ioredis';

const CLAIM = `
  redis.call('HSET', KEYS[1], 'owner', ARGV[1])
  return redis.call('HGET', KEYS[1], 'save')`;

const SAVE_IF_OWNER = `
  if redis.call('HGET', KEYS[1], 'owner') ~= ARGV[1] then return 0 end
  redis.call('HSET', KEYS[1], 'save', ARGV[2])
  return 1`;

/**
 * Makes `owner` the town's only writer, and loads its last save, if any. A process that was taken
 * for dead may wake up, and must not write over what its successor has acknowledged.
 *
 * Returns the function that saves the town, which answers false once there is a newer owner.
 */
export async function claimTown<Type extends string>(
  redis: Redis,
  name: string,
  owner: string,
  town: Community<Type>,
) {
  const key = `town:${name}`;
  const saved = await redis.eval(CLAIM, 1, key, owner);
  if (typeof saved === 'string') town.restore(JSON.parse(saved));
  return async () => (await redis.eval(SAVE_IF_OWNER, 1, key, owner, JSON.stringify(town))) === 1;
}
