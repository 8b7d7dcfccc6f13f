import type { StoredEvent } from './event.js';
import type { AccountSave } from './save-types.js';

/**
 * What a character keeps on each actor apart from its memories, and so beyond their eviction:
 * pool totals and cooldowns. Only rules have any; see `rules/actor-accounts.ts`.
 */
export interface Accounts {
  /** How many actors may have an account. */
  maxActors: number;

  isCoolingDown(event: StoredEvent): boolean;
  /** Enters an event that was taken in. `replaced` is the weight of a deed's weaker copy, or 0. */
  enter(event: StoredEvent, now: number, replaced: number): void;
  /** Undoes what a deed did to an actor's totals. */
  takeBack(actor: string | undefined, deed: number, now: number): void;
  /** Drops the note of what a deed did, once it can no longer be taken back. */
  release(actor: string | undefined, deed: number): void;
  close(actor: string): void;
  /** Closes accounts until `maxActors` holds, after it was lowered. */
  closeExcess(time: number): void;

  load(field: string, saved: unknown): void;
  toJSON(): AccountSave[] | undefined;
}
