import { checkInteger, checkName, isName } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { JsonValue } from '../core/json.js';
import { MILLION, toMillionths } from '../core/millionths.js';
import { openSave } from '../core/saves.js';
import { checkInput, isContext } from './check-input.js';
import type { Disposition } from './disposition.js';
import type { EventType } from './event-type.js';
import { toMemoryEvent, type MemoryEvent, type MemoryInput } from './event.js';
import { MAX_MEMORIES, MAX_WEIGHT } from './limits.js';
import { MIND, Mind } from './mind.js';
import { CHARACTER_KEYS, loadMemory, loadMind, saveMemory, saveMind } from './npc-save.js';
import { checkOptions, type NpcMemoryOptions } from './options.js';
import { actorOf, match, select, timeOf, withType } from './queries.js';
import type { AttitudeQuery, MemoryFilter } from './queries.js';
import type { NpcMemorySave } from './save-types.js';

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
  declare [MIND]: Mind;

  constructor(options?: NpcMemoryOptions<Type, Data>) {
    this[MIND] = new Mind(checkOptions(options));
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
    return this[MIND].policy.isPerishable ? this.countMemories() : this[MIND].ring.count;
  }

  /** Every memory, oldest first. Each read builds a new frozen list. */
  get memories(): readonly MemoryEvent<Type, Data>[] {
    const mind = this[MIND];
    return Object.freeze(
      select(mind).map((index) => toMemoryEvent<Type, Data>(mind.ring.eventAt(index))),
    );
  }

  /** Lowering it evicts at once. An assigned value is saved, and wins over the option on load. */
  get maxMemories(): number {
    return this[MIND].maxMemories;
  }

  set maxMemories(value: number) {
    const mind = this[MIND];
    const time = mind.readTime();
    mind.maxMemories = checkInteger('maxMemories', value, 1, MAX_MEMORIES);
    mind.maxMemoriesAssigned = true;
    if (mind.ring.count > value) mind.evictExcess(time);
  }

  /**
   * Records an event. Returns false when that had no effect: `appraise` ignored it, a cooldown
   * is running, it had already run out, or it was itself the weakest memory and had to go.
   */
  remember(type: Type, weight?: number, context?: string): boolean;
  /** Records an event that has an actor, a target, a timestamp or data. */
  remember(event: MemoryInput<Type, Data>): boolean;
  remember(event: Type | MemoryInput<Type, Data>, weight?: number, context?: string): boolean {
    const mind = this[MIND];
    const needsNoThought =
      mind.isSimple &&
      isName(event) &&
      typeof weight === 'number' &&
      Math.abs(weight) <= MAX_WEIGHT &&
      (context === undefined || isContext(context));
    if (!needsNoThought) return consider(mind, event, weight, context);
    const now = mind.now();
    return mind.keep(event, now, toMillionths(weight), context, undefined, undefined, now);
  }

  /** Whether no cooldown stands in this event's way. It does not call `appraise`. */
  canRemember(event: Type | MemoryInput<Type, Data>): boolean {
    const mind = this[MIND];
    return !mind.isCoolingDown(checkInput(mind.policy, withType(event), mind.now()));
  }

  /** The baseline plus the present strength of every memory and pool, clamped. Never -0. */
  getAttitude(query?: AttitudeQuery): number {
    const mind = this[MIND];
    if (query === undefined) return mind.attitude(undefined, mind.readTime()) / MILLION;
    return mind.attitude(actorOf(query), timeOf(mind, query)) / MILLION;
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
    return select(this[MIND], filter).length;
  }

  /** Forgets the memories that match, and returns how many. Pools and cooldowns stay. */
  forget(filter: Type | MemoryFilter<Type>): number {
    const matches = match(this[MIND], filter);
    const count = this.countMemories(filter);
    this[MIND].forgetAll(matches);
    return count;
  }

  /** Forgets an actor's memories, pools and cooldowns. Returns how many memories that was. */
  forgetActor(actor: string): number {
    const count = this.forget({ actor: checkName('actor', actor) });
    this[MIND].changeAccounts((accounts) => accounts.close(actor));
    return count;
  }

  /** Forgets the oldest memory. Returns false, and does nothing, when there is none. */
  forgetOldest(): boolean {
    const mind = this[MIND];
    const time = mind.readTime();
    for (let index = 0; index < mind.ring.count; index++) {
      if (mind.policy.hasRunOut(mind.ring, index, time)) continue;
      mind.forget(index);
      return true;
    }
    return false;
  }

  /** The state and capacities, as plain JSON. */
  toJSON(): NpcMemorySave {
    return { kind: 'NpcMemory', version: 1, ...saveMind(this[MIND], saveMemory) };
  }

  /** Loads a save in place, keeping the options. A community's member refuses. */
  restore(data: unknown): void {
    if (this[MIND].isMember) {
      throw new TypeError("a community's member cannot be restored alone: restore the community");
    }
    const save = openSave(data, 'NpcMemory', CHARACTER_KEYS);
    this[MIND] = loadMind('save', save, this[MIND].settings, loadMemory);
  }
}

/** The mind behind a memory that was passed to one of the free functions. */
export function mindOf(npc: { readonly [MIND]: Mind }): Mind {
  return npc?.[MIND] ?? refuse('npc', 'an NpcMemory', npc, false);
}

/** `remember` in full: check the event, ask the cooldowns and the game, and only then learn it. */
function consider(mind: Mind, input: unknown, givenWeight: unknown, context: unknown): boolean {
  const fields = typeof input === 'string' ? { type: input, weight: givenWeight, context } : input;
  const now = mind.now();
  const event = checkInput(mind.policy, fields, now);
  if (fields === input && (givenWeight ?? context) !== undefined) {
    refuse('a weight or context', 'inside the event object', givenWeight ?? context, false);
  }
  if (mind.isCoolingDown(event)) return false;
  const weight = mind.appraise(event);
  if (weight === null) return false;
  return mind.learn(weight === event.weight ? event : { ...event, weight }, now, 0);
}
