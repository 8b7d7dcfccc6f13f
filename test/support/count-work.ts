import { Ring } from '../../src/npc/ring.js';

/** How often `action` touches any character's stored memories: a measure of work that needs no timer. */
export function countWork(action) {
  const names = Object.getOwnPropertyNames(Ring.prototype).filter((name) => name !== 'constructor');
  const methods = Object.fromEntries(names.map((name) => [name, Ring.prototype[name]]));
  let count = 0;
  for (const name of names) {
    Ring.prototype[name] = function (...given) {
      count++;
      return methods[name].apply(this, given);
    };
  }
  try {
    action();
  } finally {
    Object.assign(Ring.prototype, methods);
  }
  return count;
}
