import { checkInteger, checkName } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { JsonValue } from '../core/json.js';
import { MILLION } from '../core/millionths.js';
import { giveMind, MEMBERSHIP, MIND, mindOf, publish, REVISION } from './character.js';
import type { Character, Membership } from './character.js';
import { checkAlias } from './check-alias.js';
import { checkEvent, checkEventKeys } from './check-event.js';
import { readClock, readClockIfTimed } from './clock.js';
import type { Disposition } from './disposition.js';
import type { EventType } from './event-type.js';
import type { Memory, MemoryInput } from './event.js';
import { checkFilter, checkFilterForChange, withType } from './filter.js';
import type { AnyOf, Filter, MemoryFilter } from './filter.js';
import { checkShare, type ForgiveOptions } from './forgive-options.js';
import { MAX_MEMORIES } from './limits.js';
import type { Blame } from './mind/lesson.js';
import type { Mind } from './mind/mind.js';
import { createMind, type NpcMemoryOptions } from './options.js';
import { actorOf, timeOf, type AttitudeQuery } from './query.js';
import { loadNpcMemory, saveNpcMemory } from './saves/npc-memory-save.js';
import type { NpcMemorySave } from './saves/save-types.js';
import { byTime, showEvent, type StoredMemory } from './stored-memory.js';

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
  /** @internal */
  declare [MIND]: Mind;
  /** @internal */
  declare [REVISION]: number;
  /** @internal */
  declare [MEMBERSHIP]: Membership | undefined;

  /** Starts with no memories. Bad options throw. */
  constructor(options?: NpcMemoryOptions<Type, Data, Feeling>) {
    giveMind(this, createMind(options));
    this[MEMBERSHIP] = undefined;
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
    const mind = mindOf(this);
    return mind.countLive(readClockIfTimed(mind));
  }

  /** Every memory, in the order in which the events happened. Each read builds a new frozen list. */
  get memories(): readonly Memory<Type, Data>[] {
    return Object.freeze(
      inOrderOfTime(mindOf(this)).map((memory) => showEvent<Type, Data>(memory)),
    );
  }

  /** Lowering it evicts at once. An assigned value is saved, and wins over the option on load. */
  get maxMemories(): number {
    return mindOf(this).maxMemories;
  }

  set maxMemories(value: number) {
    const mind = mindOf(this);
    const now = readClockIfTimed(mind);
    mind.assignCapacity(checkInteger('maxMemories', value, 1, MAX_MEMORIES), now);
    publish(this);
  }

  /**
   * Records an event that has no actor, and so counts only toward everyone together. Returns false
   * when that had no effect: `appraise` ignored it, a cooldown or quota was in the way, it had already
   * run out, or it was itself the weakest memory and had to go.
   */
  remember(type: Type, weight?: number | null, context?: string | null): boolean;
  /** Records an event that has an actor, a target, a timestamp or data. */
  remember(event: MemoryInput<Type, Data, Feeling>): boolean;
  remember(input: unknown, givenWeight?: number | null, context?: string | null): boolean {
    const mind = mindOf(this);
    const now = readClock(mind);
    const isShort = typeof input === 'string';
    const fields = isShort ? { type: input, weight: givenWeight, context } : checkEventKeys(input);
    if (!isShort && (givenWeight ?? context ?? undefined) !== undefined) {
      refuse('a weight or context', 'inside the event object', givenWeight ?? context, false);
    }
    const { event, feelings } = checkEvent(mind.rules, fields, now);

    // A barred event is never shown to `appraise`, and the limits then judge the appraised weight.
    if (mind.options.appraise && mind.isBarred(event, now)) return false;
    const appraisal = mind.appraise(event);
    if (appraisal === null) return false;
    const weight = mind.allow({ event, weight: appraisal, isSeen: true }, now);
    if (weight === null) return false;

    const taken = weight === event.weight ? event : { ...event, weight };
    const claim = { event, weight, isSeen: true };
    const hadEffect = mind.learn({ event: taken, feelings, claim }, now);
    publish(this);
    return hadEffect;
  }

  /** Whether no cooldown, and no quota's `count`, stands in this event's way. It does not call `appraise`. */
  canRemember(input: Type | MemoryInput<Type, Data, Feeling>): boolean {
    const mind = mindOf(this);
    const now = readClock(mind);
    // It needs no weight here, and claims no gain: only whether it is an offence matters.
    const { event } = checkEvent(mind.rules, checkEventKeys(withType(input)), now, 0);
    return mind.allow({ event, weight: Math.min(0, event.weight), isSeen: true }, now) !== null;
  }

  /**
   * The baseline plus the present strength of every memory and pool, clamped. Never -0. A string is
   * an actor; with none, it is toward everyone together.
   */
  getAttitude(query?: string | AttitudeQuery): number {
    const mind = mindOf(this);
    return mind.regard(actorOf(query), timeOf(mind, query)) / MILLION;
  }

  /** A feeling's total toward an actor, or everyone together. An unknown feeling is a RangeError. */
  getFeeling(feeling: Feeling, query?: string | AttitudeQuery): number {
    const mind = mindOf(this);
    mind.rules.checkFeeling('feeling', feeling);
    return mind.regard(actorOf(query), timeOf(mind, query), feeling) / MILLION;
  }

  /** The attitude's sign. For finer steps, see `createBands`. */
  getDisposition(query?: string | AttitudeQuery): Disposition {
    const attitude = this.getAttitude(query);
    return attitude > 0 ? 'friendly' : attitude < 0 ? 'hostile' : 'neutral';
  }

  /** Whether any memory is of this type, or matches this filter. */
  hasMemory(filter?: AnyOf<Type> | MemoryFilter<Type, Data>): boolean {
    return this.countMemories(filter) > 0;
  }

  /** How many memories are of this type, or match this filter. */
  countMemories(filter?: AnyOf<Type> | MemoryFilter<Type, Data>): number {
    const mind = mindOf(this);
    return mind.match(readClockIfTimed(mind), checkFilter(mind.rules, filter)).length;
  }

  /** Marks the memories that match as spoken of, and returns how many. See `MemoryFilter.mentioned`. */
  markMentioned(filter: AnyOf<Type> | MemoryFilter<Type, Data>): number {
    const mind = mindOf(this);
    const memories = mind.matchInOrder(
      readClockIfTimed(mind),
      checkFilterForChange(mind.rules, filter),
    );
    for (const memory of memories) mind.mark(memory, { mentioned: true });
    publish(this);
    return memories.length;
  }

  /**
   * Ends a grudge and keeps the fact: takes a share off each matching memory whose weight is below 0,
   * and off what it put into a pool. A filter of `actor` alone also reaches the offences in pools that
   * are no longer remembered. Feelings stay. Returns how many memories it changed.
   */
  forgive(filter: AnyOf<Type> | MemoryFilter<Type, Data>, options: ForgiveOptions = {}): number {
    const mind = mindOf(this);
    const checked = checkFilterForChange(mind.rules, filter);
    const share = checkShare(options, ['share']);
    const now = readClockIfTimed(mind);
    const memories = mind.matchInOrder(now, checked).filter(({ weight }) => weight < 0);
    if (share === 0) return 0;
    const actors = checked.isActorAlone ? checked.actors : undefined;
    const blames = this[MEMBERSHIP]?.findBlames(checked);
    const count = mind.forgive({ memories, blames, actors }, share, now);
    this[MEMBERSHIP]?.noteForgiven(deedIdsOf(memories, blames), share);
    publish(this);
    return count;
  }

  /**
   * Forgets the memories that match, and returns how many. Totals and cooldowns stay. No rumour brings
   * a forgotten deed back.
   */
  forget(filter: AnyOf<Type> | MemoryFilter<Type, Data>): number {
    const mind = mindOf(this);
    const checked = checkFilterForChange(mind.rules, filter);
    const memories = mind.matchInOrder(readClockIfTimed(mind), checked);
    mind.forget(memories);
    return noteForgotten(this, memories, checked);
  }

  /** Forgets an actor's memories, totals, cooldowns and quotas. Returns how many memories that was. */
  forgetActor(actor: string): number {
    const mind = mindOf(this);
    const filter = checkFilter(mind.rules, { actor: checkName('actor', actor) });
    const memories = mind.matchInOrder(readClockIfTimed(mind), filter);
    mind.forgetActor(actor);
    return noteForgotten(this, memories, filter);
  }

  /** Forgets the first of `memories`. Returns false, and does nothing, when there is none. */
  forgetOldest(): boolean {
    const mind = mindOf(this);
    const oldest = inOrderOfTime(mind).slice(0, 1);
    mind.forget(oldest);
    return noteForgotten(this, oldest) > 0;
  }

  /** Drops an actor's total in one pool or feeling, and nothing else. An unknown name is a RangeError. */
  resetTotal(actor: string, name: string): void {
    const mind = mindOf(this);
    mind.resetTotal(checkName('actor', actor), mind.rules.checkTotal('name', name));
    publish(this);
  }

  /**
   * Two names turn out to be one person. Every memory, total, cooldown and quota that named `alias`,
   * as actor or target, now names `actor`. A community's member refuses: merge on the community.
   */
  mergeActor(alias: string, actor: string): void {
    refuseIfMember(this, 'cannot merge names alone: call mergeActor on the community');
    checkAlias(alias, actor);
    const mind = mindOf(this);
    mind.mergeActor(alias, actor, readClockIfTimed(mind));
    publish(this);
  }

  /** The state, and the plain options that the game gave, as plain JSON. */
  toJSON(): NpcMemorySave {
    return saveNpcMemory(mindOf(this));
  }

  /** Loads a save in place, keeping the options. A community's member refuses. */
  restore(data: unknown): void {
    refuseIfMember(this, 'cannot be restored alone: restore the community');
    giveMind(this, loadNpcMemory(data, mindOf(this)));
  }
}

function inOrderOfTime(mind: Mind): StoredMemory[] {
  // eslint-disable-next-line old-engines/sort-breaks-ties -- ends on the id
  return mind.match(readClockIfTimed(mind)).sort(byTime);
}

function deedIdsOf(memories: readonly StoredMemory[], blames: readonly Blame[] = []): Set<number> {
  const ids = new Set(blames.map(({ deed }) => deed));
  for (const { details } of memories) if (details.deed) ids.add(details.deed);
  return ids;
}

/** Ends a call that forgot some memories, and shuts out rumours of them. Returns how many they were. */
function noteForgotten(npc: Character, memories: readonly StoredMemory[], filter?: Filter): number {
  const membership = npc[MEMBERSHIP];
  membership?.noteForgotten(deedIdsOf(memories, filter && membership.findBlames(filter)));
  publish(npc);
  return memories.length;
}

function refuseIfMember(npc: Character, problem: string): void {
  if (npc[MEMBERSHIP]) throw new TypeError(`a community's member ${problem}`);
}
