import type { Community } from '../community/community.js';
import type { SaveHeader } from '../core/saves.js';
import type { AttitudeBand } from '../npc/create-bands.js';
import type { NpcMemory } from '../npc/npc-memory.js';

/**
 * What an `AttitudeWatcher` watches, and where its lines are. A save keeps `actors`, `feeling` and
 * `margin`, for a load that leaves them out.
 */
export interface AttitudeWatcherOptions<
  Value = string,
  Feeling extends string = string,
  Type extends string = string,
  Data = unknown,
  Watched = unknown,
> {
  /** A community, or one character. */
  readonly watch: (Community<Type, Data, Feeling> | NpcMemory<Type, Data, Feeling>) & Watched;
  /** Toward whom: up to 1,000 names. Default: everyone together, and then a change has no `actor`. */
  readonly actors?: readonly string[] | undefined;
  /** Watches this feeling in place of the attitude. */
  readonly feeling?: NoInfer<Feeling> | undefined;
  /** Rising, as for `createBands`. */
  readonly bands: readonly AttitudeBand<Value>[];
  /** The value for all that is under none of the bands. */
  readonly otherwise: Value;
  /** How much further a move back toward 0 has to go, though never past 0. Default 0. */
  readonly margin?: number | undefined;
}

/** One character, and one actor. */
export interface WatchedPair {
  /** Absent when one `NpcMemory` is watched. */
  readonly member?: string | undefined;
  /** Absent when no `actors` were given. */
  readonly actor?: string | undefined;
}

/** A character's move from one band to another. */
export interface BandChange<Value = string> {
  /** Absent when one `NpcMemory` is watched. */
  readonly member?: string;
  /** Absent when no `actors` were given. */
  readonly actor?: string;
  /** The value of the band at the poll before. */
  readonly from: Value;
  /** The value of the band now. */
  readonly to: Value;
}

/** What `poll` lists. In a community, each has a `member`. */
export type PolledChange<Value, Watched> = BandChange<Value> &
  (Watched extends { getMembers: unknown } ? Required<Pick<BandChange, 'member'>> : unknown);

/** What `AttitudeWatcher.toJSON` returns. An empty name is a lone character, or everyone together. */
export interface AttitudeWatcherSave extends SaveHeader<'AttitudeWatcher', 2> {
  /** Each band's `under`. A band is saved as its number, from 0. */
  readonly edges: number[];
  /** Sorted. */
  readonly actors: string[];
  /** The feeling that is watched, or `''` for the attitude. */
  readonly feeling: string;
  /** As in the options. */
  readonly margin: number;
  /** Sorted by id. */
  readonly members: {
    /** The member's id. */
    readonly id: string;
    /** Its band toward each actor. */
    readonly bands: number[];
  }[];
}
