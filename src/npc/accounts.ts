import type { StoredEvent } from './event.js';
import type { Home } from './home.js';
import type { Ring } from './ring.js';
import type { AccountSave } from './save-types.js';

/** How an event enters the totals. A better copy of a deed adds only what the last one did not. */
export interface Terms {
  /** Whether it uses quotas and starts a cooldown. Hearsay and evidence do not. */
  readonly isLimited: boolean;
  /** The weight of the copy that the character had before, in millionths, or 0. */
  readonly formerWeight: number;
  /** What its feelings are multiplied by, and what they were multiplied by before, or 0. */
  readonly credence: number;
  readonly formerCredence: number;
}

export const FIRST_HAND: Terms = {
  isLimited: true,
  formerWeight: 0,
  credence: 1,
  formerCredence: 0,
};

/** Something to forgive in an actor's pools: one deed, or with no `deed` all that counts against it. */
export interface Debt {
  readonly actor: string | undefined;
  readonly deed?: number | undefined;
}

/**
 * What a character keeps on each actor apart from its memories, and so beyond their eviction: the
 * totals of pools and feelings, cooldowns and quotas. Only rules have any; see
 * `rules/actor-accounts.ts`.
 */
export interface Accounts {
  /** How many actors may have an account. */
  maxActors: number;

  /** How much of a weight the cooldowns and quotas let through, or null if they ignore the event. */
  allow(event: StoredEvent, weight: number): number | null;
  /** Whether an event, as old as it is, would add anything to a pool or a feeling. */
  isMovedBy(event: StoredEvent, now: number, terms: Terms): boolean;
  /** Whether a deed still has a part in any of an actor's totals. */
  holds(actor: string | undefined, deed: number): boolean;

  /** Enters an event that was taken in. */
  enter(event: StoredEvent, now: number, terms: Terms): void;
  /** Puts the strength of a memory that has to go into `evictInto`. Returns whether there was any. */
  absorb(ring: Ring, index: number, now: number, home: Home | undefined): boolean;
  /** Undoes what a deed did to an actor's pools, and feelings too unless they are spared. */
  takeBack(actor: string | undefined, deed: number, sparesFeelings: boolean): void;
  forgive(debts: readonly Debt[], share: number, now: number): void;
  /** Drops the note of what a deed did, once it can no longer be taken back. */
  release(actor: string | undefined, deed: number): void;
  /** Makes all that deeds did private. */
  releaseAll(): void;
  /** Drops one total. It refuses a name that is no pool or feeling. */
  reset(actor: string, name: unknown): void;
  close(actor: string): void;
  /** Closes accounts until `maxActors` holds, after it was lowered. */
  closeExcess(time: number): void;

  load(field: string, saved: unknown): void;
  toJSON(): AccountSave[] | undefined;
}
