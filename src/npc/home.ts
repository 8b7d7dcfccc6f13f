import type { StoredEvent } from './event.js';

/** What a mind knows of the community that it lives in. See `community/resident.ts`. */
export interface Home {
  /** Called after every change to the mind. */
  noteChange(): void;
  /** Whether a deed can still be retracted. */
  tracks(deed: number): boolean;
  /** The tracked offences that this character has had, remembered or not, as it took them. */
  offencesHad(): StoredEvent[];
  /** Notes forgiveness where it outlasts the memory. It ignores a deed that is not tracked. */
  noteForgiven(deed: number, share: number): void;
}
