import type { Fields } from '../core/checks.js';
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

/** Where a new memory is put. */
export interface Shelf {
  /** Returns false if there was no room for it, and nothing was kept of it. */
  shelve(event: StoredEvent, now: number): boolean;
}

/** An offence that is forgiven. Only a deed can be found again in a pool. */
export type Debt = Pick<StoredEvent, 'actor' | 'details'>;

/** What accounts read of their mind. */
export interface AccountOwner {
  readonly score: { recount?(actor: string | undefined): void };
  readonly settings: { readonly sensitivity: ReadonlyMap<string, number> | undefined };
  readonly maxActors: number;
  readonly home: Home | undefined;
}

/**
 * What a character keeps on each actor apart from its memories, and so beyond their eviction: the
 * totals of pools and feelings, cooldowns and quotas. Only rules have any; see
 * `rules/actor-accounts.ts`.
 */
export interface Accounts {
  /** How much of a weight the cooldowns and quotas let through, or null if they ignore the event. */
  allow(event: StoredEvent, weight: number): number | null;
  /** Whether a deed still has a part in an actor's pools, or in its feelings unless they are left out. */
  hasPartOf(actor: string | undefined, deed: number, poolsOnly: boolean): boolean;

  /**
   * Shelves an event unless it is stale, and enters it. Returns whether that had any effect. With no
   * `terms` it is a private event, which `allow` has yet to trim.
   */
  enter(event: StoredEvent, now: number, shelf: Shelf, terms?: Terms): boolean;
  /** Puts the strength of a memory that has to go into `evictInto`. Returns whether there was any. */
  absorb(ring: Ring, index: number, now: number): boolean;
  /** Undoes what a deed did to an actor's pools, and feelings too unless they are spared. */
  takeBack(actor: string | undefined, deed: number, sparesFeelings: boolean): void;
  /** A `filter` of `actor` alone also reaches all else in that actor's pools. */
  forgive(debts: readonly Debt[], filter: Fields, share: number, now: number): void;
  /** Drops the note of what a deed did, once it can no longer be taken back. */
  release(actor: string | undefined, deed: number): void;
  /** Makes all that deeds did private. */
  releaseAll(): void;
  /** Drops one total. It refuses a name that is no pool or feeling. */
  reset(actor: string, name: unknown): void;
  close(actor: string): void;
  /** After a capacity was lowered: absorbs the memories that have to go, and holds to `maxActors`. */
  shrink(ring: Ring, excess: readonly number[], time: number): void;

  load(field: string, saved: unknown, maxActors: number): void;
  toJSON(): AccountSave[] | undefined;
}
