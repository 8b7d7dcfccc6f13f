// The only door from community/ into npc/. Lint holds it to that.
import { checkRecord, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { clamp } from '../core/millionths.js';
import { checkInput } from './check-input.js';
import { readClock } from './clock.js';
import type { StoredEvent } from './event.js';
import { MIND, type Mind } from './mind.js';
import { NpcMemory } from './npc-memory.js';
import { loadMind, saveMind } from './npc-save.js';
import { checkOptions, type CharacterSettings, type MemoryRules } from './options.js';
import type { HearsayRule } from './policy.js';
import type { CharacterSave } from './save-types.js';

export { checkWeight } from './check-input.js';
export type { EventType } from './event-type.js';
export { createDetails, toMemoryEvent } from './event.js';
export type { MemoryEvent, MemoryInput, StoredEvent } from './event.js';
export { MAX_DEEDS, MAX_MEMORIES } from './limits.js';
export type { NpcMemory } from './npc-memory.js';
export { CHARACTER_KEYS, loadEvent, saveMemory } from './npc-save.js';
export type { CharacterOptions, MemoryRules } from './options.js';
export { actorOf, timeOf, type AttitudeQuery } from './queries.js';
export type { CharacterSave, MemorySave } from './save-types.js';

/** The rules and the clock that all members share, so that a deed has one meaning everywhere. */
export class Customs {
  private readonly rules: MemoryRules | undefined;
  private readonly settings: CharacterSettings;

  constructor(rules: MemoryRules | undefined, clock: (() => number) | undefined) {
    this.settings = checkOptions({ rules, clock });
    this.rules = rules;
  }

  now(): number {
    return readClock(this.settings.clock);
  }

  /** The time of a read. The clock is left alone where the answer cannot depend on it. */
  readTime(): number {
    return this.settings.policy.needsTime ? this.now() : 0;
  }

  /** The attitude of someone with no memories, in millionths. */
  baseline(): number {
    const { baseline, min, max } = this.settings.policy;
    return clamp(baseline, min, max);
  }

  checkInput(input: unknown, now: number): StoredEvent {
    return checkInput(this.settings.policy, input, now);
  }

  /** Undefined for a type that a patch dropped, which no longer spreads. */
  hearsayOf(type: string): HearsayRule | undefined {
    return this.settings.policy.hearsayOf(type);
  }

  poolOf(type: string): string | undefined {
    return this.settings.policy.defaultsOf(type).pool;
  }

  /** `options` is what the game's `member` callback returned. */
  createMember(id: string, options: unknown): Member {
    const { rules } = this;
    const { clock } = this.settings;
    const own = checkRecord("member's result", options ?? {});
    if ((own.rules ?? rules) !== rules || (own.clock ?? clock) !== clock) {
      refuse("a member's rules and clock", "left to the community's", own, true);
    }
    return new Member(id, new NpcMemory({ ...own, rules, clock }));
  }
}

/** One character, as its community sees it. Weights are in millionths. */
export class Member {
  readonly id: string;
  /** What the game holds. */
  npc: NpcMemory<string>;
  private mind: Mind;

  constructor(id: string, npc: NpcMemory<string>) {
    this.id = id;
    this.npc = npc;
    this.mind = npc[MIND];
    this.mind.isMember = true;
  }

  /** Makes its `NpcMemory` an ordinary one, for good. */
  leave(): void {
    this.mind.isMember = false;
  }

  /** Takes over the `NpcMemory` that the game holds from before a load. */
  succeed(before: Member): void {
    this.npc = before.npc;
    this.npc[MIND] = this.mind;
  }

  attitude(actor: string | undefined, time: number): number {
    return this.mind.attitude(actor, time);
  }

  hasMemories(): boolean {
    return this.mind.ring.count > 0;
  }

  /** Whether `appraise` asks the game, and so may be called only once for a deed. */
  hasOpinions(): boolean {
    return this.mind.settings.appraise !== undefined;
  }

  appraise(event: StoredEvent): number | null {
    return this.mind.appraise(event);
  }

  isCoolingDown(event: StoredEvent): boolean {
    return this.mind.isCoolingDown(event);
  }

  /** Its copies of the deeds with an id of at least `firstDeed`, unless they have run out. */
  copies(firstDeed: number, time: number): StoredEvent[] {
    const { ring, policy } = this.mind;
    const copies = [];
    for (let index = 0; index < ring.count; index++) {
      const deed = ring.detailsAt(index)?.deed;
      if (!deed || deed < firstDeed || policy.hasRunOut(ring, index, time)) continue;
      copies.push(ring.eventAt(index));
    }
    return copies;
  }

  remembers(deed: number, time: number): boolean {
    const index = this.indexOf(deed);
    return index >= 0 && !this.mind.policy.hasRunOut(this.mind.ring, index, time);
  }

  /** Takes in a copy of a deed. `replaced` is the weight of the copy that it had before, or 0. */
  learn(copy: StoredEvent, now: number, replaced: number): boolean {
    if (replaced !== 0) this.forget(copy.details!.deed!);
    return this.mind.learn(copy, now, replaced);
  }

  /** Removes a deed from its memory, and from its totals toward that actor. */
  takeBack(deed: number, actor: string | undefined, now: number): void {
    this.forget(deed);
    this.mind.changeAccounts((accounts) => accounts.takeBack(actor, deed, now));
  }

  /** The deed is no longer tracked, and so will never be taken back. */
  release(deed: number, actor: string | undefined): void {
    this.mind.changeAccounts((accounts) => accounts.release(actor, deed));
  }

  save<Saved>(saveOne: (event: StoredEvent) => Saved): CharacterSave<Saved> {
    return saveMind(this.mind, saveOne);
  }

  load(field: string, save: Fields, loadOne: (field: string, data: unknown) => StoredEvent): void {
    this.mind = this.npc[MIND] = loadMind(field, save, this.mind.settings, loadOne);
    this.mind.isMember = true;
  }

  private forget(deed: number): void {
    const index = this.indexOf(deed);
    if (index >= 0) this.mind.forget(index);
  }

  /** Where it holds its copy of a deed, or -1. */
  private indexOf(deed: number): number {
    const { ring } = this.mind;
    let index = ring.count - 1;
    while (index >= 0 && ring.detailsAt(index)?.deed !== deed) index--;
    return index;
  }
}
