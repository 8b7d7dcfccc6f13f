import type { StoredEvent } from './event.js';

/** What a mind knows of the community that it lives in. See `community/resident.ts`. */
export interface Home {
  /** Called after every change to the mind. */
  noteChange(): void;
  /** Whether a deed can still be retracted. */
  tracks(deed: number): boolean;
  /**
   * Notes forgiveness where it outlasts these memories. Returns them together with the deeds that
   * match but were forgotten, which may still be in a pool, or be told again.
   */
  noteForgiven(
    memories: StoredEvent[],
    isMatch: (memory: StoredEvent) => boolean,
    share: number,
    now: number,
  ): StoredEvent[];
}
