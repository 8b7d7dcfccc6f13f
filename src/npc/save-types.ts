import type { SaveHeader } from '../core/saves.js';
import type { MemoryEvent } from './event.js';

/** One memory in a save. */
export interface MemorySave extends MemoryEvent<string, unknown> {
  /** For a deed: the product of trust x retention over its hops. */
  readonly credence?: number;
}

/** One actor's total in one pool, in a save. Amounts are in millionths, and may have fractions. */
export interface PoolSave {
  readonly pool: string;
  /** The total as it stood at `time`. */
  readonly value: number;
  readonly time: number;
  /** All that was added above 0, unfaded. A retraction lifts the total no higher. */
  readonly gained: number;
  /** All that was added below 0, unfaded. A retraction drops the total no lower. */
  readonly lost: number;
  /** Three numbers for each deed: its id, what it added, and that amount faded until `time`. */
  readonly receipts: number[];
}

/** A running cooldown in a save. */
export interface CooldownSave {
  readonly type: string;
  readonly target?: string | undefined;
  /** The timestamp of the last event accepted. */
  readonly time: number;
}

/** What rules keep about one actor, in a save. */
export interface AccountSave {
  readonly actor?: string | undefined;
  readonly pools: PoolSave[];
  readonly cooldowns: CooldownSave[];
}

/** One character's state, in its own save or in a community's. */
export interface CharacterSave<Saved = MemorySave> {
  readonly maxMemories: number;
  /** Present when the game assigned `maxMemories` during play. */
  readonly maxMemoriesAssigned?: true | undefined;
  readonly maxMemoriesPerActor?: number | undefined;
  readonly maxActors: number;
  /** Oldest first. */
  readonly memories: Saved[];
  readonly accounts?: AccountSave[] | undefined;
}

/** What `NpcMemory.toJSON` returns. */
export interface NpcMemorySave extends SaveHeader<'NpcMemory'>, CharacterSave {}
