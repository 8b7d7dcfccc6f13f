import { checkInteger, checkName } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { JsonValue } from '../core/json.js';
import { MILLION } from '../core/millionths.js';
import { openSave } from '../core/saves.js';
import type { Disposition } from './disposition.js';
import type { EventType } from './event-type.js';
import type { MemoryEvent, MemoryInput } from './memory-event.js';
import { MAX_MEMORIES, toEvent } from './memory.js';
import { createMind, type Mind } from './mind.js';
import { CHARACTER_KEYS, loadMemory, loadMind, saveMemory, saveMind } from './npc-save.js';
import type { NpcMemorySave } from './npc-save.js';
import { checkSettings, type NpcMemoryOptions } from './options.js';
import { actorOf, matcher, select, timeOf } from './queries.js';
import type { AttitudeQuery, MemoryFilter } from './queries.js';

/**
 * What one character remembers, and the attitude that follows from it.
 *
 * `Type` is the union of event names, which follows from `rules` when they list types. `Data` is
 * the type of the game's own JSON on an event.
 */
export class NpcMemory<Type extends string = EventType, Data = JsonValue> {
  /**
   * All of the state. A load builds a new one and swaps it in.
   * @internal
   */
  mind: Mind;
  /**
   * Set while a community holds this memory.
   * @internal
   */
  isMember = false;

  constructor(options?: NpcMemoryOptions<Type, Data>) {
    this.mind = createMind(checkSettings(options));
  }

  /** Loads what `toJSON` wrote. Pass the same rules, clock and callbacks, or patched ones. */
  static fromJSON<Type extends string = EventType, Data = JsonValue>(
    data: unknown,
    options?: NpcMemoryOptions<Type, Data>,
  ): NpcMemory<Type, Data> {
    const npc = new NpcMemory(options);
    npc.restore(data);
    return npc;
  }

  /** How many memories there are. */
  get size(): number {
    return this.mind.isPerishable() ? this.countMemories() : this.mind.count;
  }

  /** Every memory, oldest first. Each read builds a new frozen list. */
  get memories(): readonly MemoryEvent<Type, Data>[] {
    const { mind } = this;
    return Object.freeze(select(mind).map((index) => toEvent<Type, Data>(mind.memoryAt(index))));
  }

  /** Lowering it evicts at once. An assigned value is saved, and wins over the option on load. */
  get maxMemories(): number {
    return this.mind.maxMemories;
  }

  set maxMemories(value: number) {
    const { mind } = this;
    const time = mind.readTime();
    mind.maxMemories = checkInteger('maxMemories', value, 1, MAX_MEMORIES);
    mind.maxMemoriesAssigned = true;
    if (mind.count > value) mind.evictExcess(time);
  }

  /**
   * Records an event. Returns false when that had no effect: `appraise` ignored it, a cooldown
   * is running, it had already run out, or it was itself the weakest memory and had to go.
   */
  remember(type: Type, weight?: number, context?: string): boolean;
  /** Records an event that has an actor, a target, a timestamp or data. */
  remember(event: MemoryInput<Type, Data>): boolean;
  remember(event: Type | MemoryInput<Type, Data>, weight?: number, context?: string): boolean {
    return this.mind.roll(event, weight, context) || this.consider(event, weight, context);
  }

  /** Whether no cooldown stands in this event's way. It does not call `appraise`. */
  canRemember(event: Type | MemoryInput<Type, Data>): boolean {
    const { mind } = this;
    return !mind.isCoolingDown(mind.checkEvent(withType(event), mind.now()));
  }

  /** The baseline plus the present strength of every memory and pool, clamped. Never -0. */
  getAttitude(query?: AttitudeQuery): number {
    // Kept this short so that engines inline it wherever it is called.
    return query === undefined ? this.mind.attitude() : answer(this.mind, query);
  }

  /** The attitude's sign. For finer steps, see `createBands`. */
  getDisposition(query?: AttitudeQuery): Disposition {
    const attitude = this.getAttitude(query);
    return attitude > 0 ? 'friendly' : attitude < 0 ? 'hostile' : 'neutral';
  }

  /** Whether any memory is of this type, or matches this filter. */
  hasMemory(filter?: Type | MemoryFilter<Type>): boolean {
    return this.countMemories(filter) > 0;
  }

  /** How many memories are of this type, or match this filter. */
  countMemories(filter?: Type | MemoryFilter<Type>): number {
    return select(this.mind, withType(filter)).length;
  }

  /** Forgets the memories that match, and returns how many. Pools and cooldowns stay. */
  forget(filter: Type | MemoryFilter<Type>): number {
    const matches = matcher(this.mind, withType(filter));
    const count = this.countMemories(filter);
    this.mind.forgetAll(matches);
    return count;
  }

  /** Forgets an actor's memories, pools and cooldowns. Returns how many memories that was. */
  forgetActor(actor: string): number {
    const count = this.forget({ actor: checkName('actor', actor) });
    this.mind.accounts?.forget(actor);
    return count;
  }

  /** Forgets the oldest memory. Returns false, and does nothing, when there is none. */
  forgetOldest(): boolean {
    const { mind } = this;
    const time = mind.readTime();
    for (let index = 0; index < mind.count; index++) {
      if (mind.hasRunOut(index, time)) continue;
      mind.forget(index);
      return true;
    }
    return false;
  }

  /** The state and capacities, as plain JSON. */
  toJSON(): NpcMemorySave {
    return { kind: 'NpcMemory', version: 1, ...saveMind(this.mind, saveMemory) };
  }

  /** Loads a save in place, keeping the options. A community's member refuses. */
  restore(data: unknown): void {
    if (this.isMember) {
      throw new TypeError("a community's member cannot be restored alone: restore the community");
    }
    const save = openSave(data, 'NpcMemory', CHARACTER_KEYS);
    this.mind = loadMind('save', save, this.mind.settings, loadMemory);
  }

  /**
   * Left out of the declarations, where a private member would make Vue's proxy another type.
   * @internal
   */
  private consider(input: unknown, givenWeight: unknown, context: unknown): boolean {
    const event = typeof input === 'string' ? { type: input, weight: givenWeight, context } : input;
    const now = this.mind.now();
    const memory = this.mind.checkEvent(event, now);
    if (event === input && (givenWeight ?? context) !== undefined) {
      refuse('a weight or context', 'inside the event object', givenWeight ?? context, false);
    }
    if (this.mind.isCoolingDown(memory)) return false;
    const weight = this.mind.appraise(memory);
    if (weight === null) return false;
    return this.mind.learn(weight === memory.weight ? memory : { ...memory, weight }, now, 0);
  }
}

function answer(mind: Mind, query: AttitudeQuery): number {
  return mind.limit(mind.total(actorOf(query), timeOf(mind, query))) / MILLION;
}

/** A bare type stands for an object with only that type. */
export function withType(value: unknown): unknown {
  return typeof value === 'string' ? { type: value } : value;
}

/** The state behind a memory that was passed to one of the free functions. */
export function mindOf(npc: { readonly mind: Mind }): Mind {
  return npc?.mind ?? refuse('npc', 'an NpcMemory', npc, false);
}
