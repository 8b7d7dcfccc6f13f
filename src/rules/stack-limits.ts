import { lowest } from '../npc/eviction.js';
import type { Policy, StackLimits } from '../npc/policy.js';
import type { RuleTables } from './rule-tables.js';

/** Past its limit, a stack loses what has run out, and then its weakest. */
export function createStackLimits(tables: RuleTables, policy: Policy): StackLimits {
  const limits: StackLimits = {
    stackOf: (ring, index) =>
      limits.limitOf(ring.typeAt(index)) < Infinity ? tables.stackOf(ring, index) : undefined,
    limitOf: (type) => tables.find(type)?.stacking?.limit ?? Infinity,
    rankOf: (ring, index, time) =>
      policy.hasRunOut(ring, index, time) ? -1 : Math.abs(tables.strengthAt(ring, index, time)),
    choose(ring, newcomer, time) {
      const type = ring.typeAt(newcomer);
      const limit = limits.limitOf(type);
      if (ring.count <= limit) return undefined;
      const sameType = ring
        .indexesOf(ring.actorAt(newcomer))
        .filter((index) => ring.typeAt(index) === type);
      const stack = sameType.length > limit && tables.stackOf(ring, newcomer);
      const rivals = stack ? sameType.filter((index) => tables.stackOf(ring, index) === stack) : [];
      if (rivals.length <= limit) return undefined;
      return lowest(ring, rivals, (index) => limits.rankOf(ring, index, time));
    },
  };
  return Object.freeze(limits);
}
