import { checkInteger, checkName, isName } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { JsonValue } from '../core/json.js';
import { MILLION, toMillionths } from '../core/millionths.js';
import { openSave } from '../core/saves.js';
import { AT_HAND, giveMind, MIND, type Character } from './character.js';
import { checkInput, isContext } from './check-input.js';
import { readClock } from './clock.js';
import type { Disposition } from './disposition.js';
import type { EventType } from './event-type.js';
import { flatten, toMemoryEvent, type MemoryEvent, type NullableMemoryInput } from './event.js';
import { lowest, NOBODY } from './eviction.js';
import { checkFirmFilter, checkShare, forgive, type ForgiveOptions } from './forgive.js';
import { MAX_MEMORIES, MAX_WEIGHT } from './limits.js';
import { Mind } from './mind.js';
import { CHARACTER_KEYS, loadMemory, loadMind, saveMind } from './npc-save.js';
import { checkOptions, type NpcMemoryOptions } from './options.js';
import { actorOf, checkFilter, living, match, select, timeOf, withType } from './queries.js';
import type { AttitudeQuery, MemoryFilter } from './queries.js';
import type { Ring } from './ring.js';
import type { NpcMemorySave } from './save-types.js';
import type { Overview } from './score.js';

/**
 * What one character remembers, and the attitude that follows from it.
 *
 * `Type` is the union of event names, which follows from `rules` when they list types. `Data` is
 * the type of the game's own JSON on an event. `Feeling` follows from the rules' feelings.
 *
 * @example
 * ```ts
 * import { NpcMemory } from 'grudgebook';
 *
 * const merchant = new NpcMemory();
 * merchant.remember({ type: 'steal', weight: -8, actor: 'player' });
 * merchant.getAttitude('player'); // => -8
 * merchant.forgive({ actor: 'player' }, { share: 0.5 });
 * merchant.getAttitude('player'); // => -4
 * ```
 */
export class NpcMemory<
  Type extends string = EventType,
  Data = JsonValue,
  Feeling extends string = string,
> {
  /**
   * All of the state. A load builds a new one and swaps it in.
   * @internal
   */
  declare [MIND]: Mind;
  /** @internal */
  declare [AT_HAND]: Overview | Ring;

  /** Starts with no memories. Bad options throw. */
  constructor(options?: NpcMemoryOptions<Type, Data, Feeling>) {
    giveMind(this, new Mind(checkOptions(options)));
  }

  /** Loads what `toJSON` wrote. Pass the same rules, clock and callbacks, or patched ones. */
  static fromJSON<
    Type extends string = EventType,
    Data = JsonValue,
    Feeling extends string = string,
  >(
    data: unknown,
    options?: NpcMemoryOptions<Type, Data, Feeling>,
  ): NpcMemory<Type, Data, Feeling> {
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
   * Records an event. Returns false when that had no effect: `appraise` ignored it, a cooldown or
   * quota was in the way, it had already run out, or it was itself the weakest memory and had to go.
   */
  remember(type: Type, weight?: number | null, context?: string | null): boolean;
  /** Records an event that has an actor, a target, a timestamp or data. */
  remember(event: NullableMemoryInput<Type, Data, Feeling>): boolean;
  remember(event: unknown, weight?: number | null, context?: string | null): boolean {
    const mind = this[MIND];
    const now = readClock(mind.clock);
    return (
      (isName(event) &&
        typeof weight === 'number' &&
        Math.abs(weight) <= MAX_WEIGHT &&
        (context === undefined || isContext(context)) &&
        mind.shelveBare(this[AT_HAND] as Ring, event, toMillionths(weight), context, now)) ||
      consider(mind, event, weight, context, now)
    );
  }

  /** Whether no cooldown, and no quota's `count`, stands in this event's way. It does not call `appraise`. */
  canRemember(event: Type | NullableMemoryInput<Type, Data, Feeling>): boolean {
    const mind = this[MIND];
    return !mind.isBarred(checkInput(mind.policy, withType(event), readClock(mind.clock)));
  }

  /**
   * The baseline plus the present strength of every memory and pool, clamped. Never -0. A string is
   * an actor; with none, it is toward everyone together.
   */
  getAttitude(query?: string | AttitudeQuery): number {
    const mind = this[MIND];
    // Kept this short so that V8 inlines it wherever it is called.
    return query === undefined && mind.accounts === undefined ? mind.attitude : answer(this, query);
  }

  /** A feeling's total toward an actor, or everyone together. An unknown feeling is a RangeError. */
  getFeeling(feeling: Feeling, query?: string | AttitudeQuery): number {
    return answer(this, query, this[MIND].policy.checkFeeling('feeling', feeling));
  }

  /** The attitude's sign. For finer steps, see `createBands`. */
  getDisposition(query?: string | AttitudeQuery): Disposition {
    const attitude = this.getAttitude(query);
    return attitude > 0 ? 'friendly' : attitude < 0 ? 'hostile' : 'neutral';
  }

  /** Whether any memory is of this type, or matches this filter. */
  hasMemory(filter?: Type | MemoryFilter<Type, Data>): boolean {
    return this.countMemories(filter) > 0;
  }

  /** How many memories are of this type, or match this filter. */
  countMemories(filter?: Type | MemoryFilter<Type, Data>): number {
    return select(this[MIND], filter).length;
  }

  /** Marks the memories that match as spoken of, and returns how many. See `MemoryFilter.mentioned`. */
  markMentioned(filter: Type | MemoryFilter<Type, Data>): number {
    const mind = this[MIND];
    const indexes = select(mind, filter ?? null);
    for (const index of indexes) mind.mark(index, { mentioned: true });
    return indexes.length;
  }

  /**
   * Ends a grudge and keeps the fact: takes a share off each matching memory whose weight is below
   * 0, and off what matching deeds put into pools. Returns how many memories that was. A filter
   * field that is undefined is refused, and so is a type that the rules do not list.
   */
  forgive(filter: Type | MemoryFilter<Type, Data>, options: ForgiveOptions = {}): number {
    const mind = this[MIND];
    return forgive(mind, checkFirmFilter(filter), checkShare(options, ['share']), mind.readTime());
  }

  /** Forgets the memories that match, and returns how many. Pools, feelings and cooldowns stay. */
  forget(filter: Type | MemoryFilter<Type, Data>): number {
    const mind = this[MIND];
    const time = mind.readTime();
    const matches = match(mind, checkFilter(mind, filter), time);
    const count = living(mind, matches, time).length;
    mind.forgetAll(matches);
    return count;
  }

  /** Drops an actor's total in one pool or feeling, and nothing else. An unknown name is a RangeError. */
  resetTotal(actor: string, name: string): void {
    const mind = this[MIND];
    checkName('actor', actor);
    if (!mind.accounts) mind.policy.checkFeeling('name', name);
    mind.changeAccounts((accounts) => accounts.reset(actor, name));
  }

  /** Forgets an actor's memories, pools, feelings, cooldowns and quotas. Returns how many memories that was. */
  forgetActor(actor: string): number {
    const count = this.forget({ actor: checkName('actor', actor) });
    this[MIND].changeAccounts((accounts) => accounts.close(actor));
    return count;
  }

  /** Forgets the oldest memory. Returns false, and does nothing, when there is none. */
  forgetOldest(): boolean {
    const mind = this[MIND];
    const oldest = lowest(mind.ring, select(mind), () => 0);
    if (oldest !== NOBODY) mind.forget(oldest);
    return oldest !== NOBODY;
  }

  /** The state and capacities, as plain JSON. */
  toJSON(): NpcMemorySave {
    return { kind: 'NpcMemory', version: 2, ...saveMind(this[MIND], flatten) };
  }

  /** Loads a save in place, keeping the options. A community's member refuses. */
  restore(data: unknown): void {
    if (this[MIND].home) {
      throw new TypeError("a community's member cannot be restored alone: restore the community");
    }
    const save = openSave(data, 'NpcMemory', CHARACTER_KEYS, [this[MIND].policy.migrate]);
    giveMind(this, loadMind('save', save, this[MIND].settings, loadMemory));
  }
}

/** The mind behind a memory that was passed to one of the free functions. */
export function mindOf(npc: { readonly [MIND]: Mind }): Mind {
  return npc?.[MIND] ?? refuse('npc', 'an NpcMemory', npc, false);
}

/** The attitude, or one feeling, in ordinary units. */
function answer(
  npc: Character,
  query: string | AttitudeQuery | undefined,
  feeling?: string,
): number {
  const mind = npc[MIND];
  return query === undefined && feeling === undefined
    ? mind.policy.readOverview!(mind, npc[AT_HAND] as Overview)
    : mind.regard(actorOf(query), timeOf(mind, query), feeling) / MILLION;
}

/** `remember` in full: check the event, ask the cooldowns and the game, and only then learn it. */
function consider(
  mind: Mind,
  input: unknown,
  givenWeight: unknown,
  context: unknown,
  now: number,
): boolean {
  const fields = typeof input === 'string' ? { type: input, weight: givenWeight, context } : input;
  const event = checkInput(mind.policy, fields, now);
  if (fields === input && (givenWeight ?? context) !== undefined) {
    refuse('a weight or context', 'inside the event object', givenWeight ?? context, false);
  }
  const weight = mind.isBarred(event) ? null : mind.appraise(event);
  return weight !== null && mind.learn(weight === event.weight ? event : { ...event, weight }, now);
}
