import type { SaveHeader } from '../core/saves.js';
import type { MemoryEvent } from './event.js';

/** One memory in a save. */
export interface MemorySave extends MemoryEvent<string, unknown> {
  /** For a deed: the product of trust x retention over its hops. */
  readonly credence?: number;
  /** For a deed kept at weight 0: the size by which it fades, in millionths. */
  readonly carry?: number;
  /** For a memory from before the clock went back: the time that eviction goes by. */
  readonly rebased?: number;
}

/** One actor's total in a pool or feeling, in a save. Amounts are millionths, and may have fractions. */
export interface PoolSave {
  /** The pool's or the feeling's name. */
  readonly pool: string;
  /** The total as it stood at `time`. */
  readonly value: number;
  /** The time of the last write. */
  readonly time: number;
  /** Present while a deed that can be retracted has a part in the total. */
  readonly journal?: JournalSave | undefined;
}

/** A total's last writes, and what it was before them, in a save. Amounts are in millionths. */
export interface JournalSave {
  /** The total before the writes, as it stood at `time`. */
  readonly value: number;
  /** The time of the last write before these. */
  readonly time: number;
  /** All that went into `value` above 0, unfaded. A retraction lifts it no higher. */
  readonly gained: number;
  /** All that went into `value` below 0, unfaded. A retraction drops it no lower. */
  readonly lost: number;
  /** Three numbers for each deed in `value`: its id, what it added, and that faded as if alone. */
  readonly receipts?: number[] | undefined;
  /** The time to which each receipt is faded. Default: `time`. */
  readonly receiptTimes?: number[] | undefined;
  /** Three numbers for each write: its time, its amount, and its deed or 0. */
  readonly writes?: number[] | undefined;
}

/** A running cooldown in a save. */
export interface CooldownSave {
  /** The type that is cooling down. */
  readonly type: string;
  /** Toward whom. */
  readonly target?: string | undefined;
  /** The timestamp of the last event accepted. */
  readonly time: number;
}

/** How much of a quota one actor has used on one target, in a save. */
export interface QuotaSave {
  /** The quota's name. */
  readonly quota: string;
  /** Toward whom. */
  readonly target?: string | undefined;
  /** A timestamp in the period. */
  readonly time: number;
  /** The clock at the last of these events, if that was in a later period. */
  readonly usedAt?: number | undefined;
  /** The events that counted in the period. */
  readonly count: number;
  /** Their weights above 0, added up, in millionths. */
  readonly gain: number;
}

/** What rules keep about one actor, in a save. */
export interface AccountSave {
  /** Absent for events with no actor. */
  readonly actor?: string | undefined;
  /** Its place from the least recently active, unless that is its place in the list. */
  readonly active?: number | undefined;
  /** The totals of pools and feelings. */
  readonly pools: PoolSave[];
  /** Those that are running. */
  readonly cooldowns: CooldownSave[];
  /** Absent when none is in use. */
  readonly quotas?: QuotaSave[] | undefined;
}

/** One character's state, in its own save or in a community's. */
export interface CharacterSave<Saved = MemorySave> {
  /** How many memories it holds. */
  readonly maxMemories: number;
  /** Present when the game assigned `maxMemories` during play. */
  readonly maxMemoriesAssigned?: true | undefined;
  /** Absent for no limit. */
  readonly maxMemoriesPerActor?: number | undefined;
  /** How many accounts it keeps. */
  readonly maxActors: number;
  /** The clock at the last write, unless that is the newest timestamp. It shows a restart. */
  readonly clock?: number | undefined;
  /** Oldest first. */
  readonly memories: Saved[];
  /** In order of opening. */
  readonly accounts?: AccountSave[] | undefined;
}

/** What `NpcMemory.toJSON` returns. */
export interface NpcMemorySave extends SaveHeader<'NpcMemory', 2>, CharacterSave {}
