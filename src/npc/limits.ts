/** With MAX_MEMORIES, this keeps a sum of millionths below 2^53, where it is exact. */
export const MAX_WEIGHT = 100_000;
export const MAX_MEMORIES = 10_000;
export const MAX_ACTORS = 100_000;
/** The most deeds that a community can track, and so that a total may have to take back. */
export const MAX_DEEDS = 100_000;
export const MAX_CONTEXT_LENGTH = 10_000;
/** The most that care, above or below 0, or a sensitivity may multiply by. */
export const MAX_FACTOR = 1000;
export const MAX_EXAGGERATION = 100;
/** The most that a rule's `maxHops` may be. */
export const MAX_HOPS = 1000;
