// The only door from community/ into npc/. Lint holds it to that.
import type { Fields } from '../core/checks.js';
import type { Debt, Shelf, Terms } from './accounts.js';
import { giveMind, MIND } from './character.js';
import { createDetails, type StoredEvent } from './event.js';
import { forgive } from './forgive.js';
import type { Home } from './home.js';
import type { Mind } from './mind.js';
import type { NpcMemory } from './npc-memory.js';
import { loadMind, saveMind } from './npc-save.js';
import { Pile } from './pile.js';
import { Ring } from './ring.js';
import type { CharacterSave } from './save-types.js';

export type { Debt, Terms } from './accounts.js';
export { checkWeight } from './check-input.js';
export { Customs } from './customs.js';
export type { EventType } from './event-type.js';
export { createDetails, flatten, forgiveMore, toMemoryEvent } from './event.js';
export type { Details, Feelings, MemoryEvent, NullableMemoryInput, StoredEvent } from './event.js';
export { checkFirmFilter, checkShare, type ForgiveOptions } from './forgive.js';
export type { Home } from './home.js';
export {
  MAX_DEEDS,
  MAX_EXAGGERATION,
  MAX_FACTOR,
  MAX_HOPS,
  MAX_MEMORIES,
  MAX_WEIGHT,
} from './limits.js';
export type { NpcMemory } from './npc-memory.js';
export { CHARACTER_KEYS, loadEvent, loadMarks, loadMemory, MARK_KEYS } from './npc-save.js';
export type { CharacterOptions, MemoryRules } from './options.js';
export { USUAL_HEARSAY, type Hearsay } from './policy.js';
export { actorOf, timeOf, type AttitudeQuery } from './queries.js';
export type { CharacterSave, MemorySave } from './save-types.js';

/** Under this many memories, a ring takes in a crowd of copies as fast as a pile would. */
const LONG_MEMORY = 128;

/** One character, as its community sees it. Weights are in millionths. */
export class Member {
  /** What the game holds. */
  npc: NpcMemory<string>;
  private mind: Mind;
  /** Holds its memories between `openPile` and `closePile`. */
  private pile: Pile | undefined = undefined;

  constructor(npc: NpcMemory<string>) {
    this.npc = npc;
    this.mind = npc[MIND];
  }

  // Coming and going

  /** Brings in the save of an `NpcMemory` from elsewhere, whose deeds mean nothing here. */
  bring(save: unknown): void {
    this.npc.restore(save);
    const mind = (this.mind = this.npc[MIND]);
    for (const index of mind.ring.indexesOf()) {
      const { deed, hops } = mind.ring.detailsAt(index) ?? {};
      if (deed) mind.mark(index, { deed: undefined, credence: undefined, hops: hops || undefined });
    }
    mind.changeAccounts((accounts) => accounts.releaseAll());
  }

  /** With no home, its `NpcMemory` is an ordinary one. */
  moveTo(home: Home | undefined): void {
    this.mind.home = home;
  }

  /** Takes over the `NpcMemory` that the game holds from before a load. */
  succeed(before: Member): void {
    this.npc = before.npc;
    giveMind(this.npc, this.mind);
  }

  save<Saved>(saveOne: (event: StoredEvent) => Saved): CharacterSave<Saved> {
    return saveMind(this.mind, saveOne);
  }

  load(field: string, save: Fields, loadOne: (field: string, data: unknown) => StoredEvent): void {
    const { settings, home } = this.mind;
    giveMind(this.npc, (this.mind = loadMind(field, save, settings, loadOne, home)));
  }

  // Questions

  /** Its attitude, or one of its feelings. */
  regard(actor: string | undefined, time: number, feeling: string | undefined): number {
    return this.mind.regard(actor, time, feeling);
  }

  hasMemories(): boolean {
    return this.mind.ring.count > 0;
  }

  hasLongMemory(): boolean {
    return this.mind.maxMemories >= LONG_MEMORY;
  }

  /** Whether `appraise` asks the game, and so may be called only once for a belief. */
  hasOpinions(): boolean {
    return this.mind.settings.appraise !== undefined;
  }

  appraise(event: StoredEvent): number | null {
    return this.mind.appraise(event);
  }

  /** How much of a weight its cooldowns and quotas let through, or null if they ignore the event. */
  allow(event: StoredEvent, weight: number): number | null {
    return this.mind.accounts ? this.mind.accounts.allow(event, weight) : weight;
  }

  /** Visits its copies of the deeds with ids from `firstDeed` to `lastDeed`. */
  eachCopy(
    firstDeed: number,
    lastDeed: number,
    time: number,
    visit: (copy: StoredEvent, hasRunOut: boolean) => void,
  ): void {
    const { ring, policy } = this.mind;
    for (let index = 0; index < ring.count; index++) {
      const deed = ring.detailsAt(index)?.deed;
      if (!deed || deed < firstDeed || deed > lastDeed) continue;
      visit(ring.eventAt(index), policy.hasRunOut(ring, index, time));
    }
  }

  /** Its memory of a deed, unless that has run out. */
  recall(deed: number, time: number): StoredEvent | undefined {
    const { ring, policy } = this.mind;
    const index = this.indexOf(deed);
    return index < 0 || policy.hasRunOut(ring, index, time) ? undefined : ring.eventAt(index);
  }

  /** Whether a deed still has a part in its pools or feelings toward an actor. */
  stillFeels(deed: number, actor: string | undefined, poolsOnly = false): boolean {
    return this.mind.accounts?.hasPartOf(actor, deed, poolsOnly) ?? false;
  }

  // Changes

  /**
   * Takes in a copy of a deed, and returns whether that had any effect. A weaker copy of the same
   * belief makes way for it, and passes on its mark of being mentioned.
   */
  learn(copy: StoredEvent, now: number, terms: Terms): boolean {
    const { mind } = this;
    mind.noteReading(now);
    const isBetterCopy = terms.formerCredence > 0 && !mind.policy.social?.isStale(copy, now);
    if (isBetterCopy) {
      const { deed, pool } = copy.details!;
      copy = withMention(copy, this.takeOut(deed!));
      // If the weaker copy went into `evictInto`, it comes out again.
      if (!pool) mind.changeAccounts((accounts) => accounts.takeBack(copy.actor, deed!, true));
    }
    return mind.learn(copy, now, this.pile ?? mind, terms);
  }

  /** Takes a deed into its totals alone, as if the memory had been evicted at once. */
  learnAndForget(copy: StoredEvent, now: number, terms: Terms): void {
    const { mind } = this;
    const nowhere: Shelf = {
      shelve(event) {
        const ring = new Ring();
        return !!mind.accounts?.absorb(ring, ring.insert(event, 1), now);
      },
    };
    mind.learn(copy, now, nowhere, terms);
  }

  /** Removes a deed from its memory, and from its totals toward that actor. Returns the memory. */
  takeBack(deed: number, actor: string | undefined): StoredEvent | undefined {
    this.mind.changeAccounts((accounts) => accounts.takeBack(actor, deed, false));
    return this.takeOut(deed);
  }

  /** The deed is no longer tracked, and so will never be taken back. */
  release(deed: number, actor: string | undefined): void {
    this.mind.changeAccounts((accounts) => accounts.release(actor, deed));
  }

  /** Forgives the memories that match a checked filter, and these deeds. Returns how many memories. */
  forgive(filter: Fields, deeds: readonly Debt[], share: number, now: number): number {
    return forgive(this.mind, filter, share, now, deeds);
  }

  /** Makes ready for many copies at one time. Until `closePile`, it may only learn and take back. */
  openPile(now: number): void {
    this.mind.noteReading(now);
    this.pile = new Pile(this.mind, now);
  }

  closePile(): void {
    this.pile?.putAway();
    this.pile = undefined;
  }

  private takeOut(deed: number): StoredEvent | undefined {
    if (this.pile) return this.pile.takeOut(deed);
    const index = this.indexOf(deed);
    if (index < 0) return undefined;
    const memory = this.mind.ring.eventAt(index);
    this.mind.forget(index);
    return memory;
  }

  /** Where it holds its copy of a deed, or -1. */
  private indexOf(deed: number): number {
    const { ring } = this.mind;
    let index = ring.count - 1;
    while (index >= 0 && ring.detailsAt(index)?.deed !== deed) index--;
    return index;
  }
}

/** A copy that is marked as mentioned if the one that it replaces was. */
export function withMention(copy: StoredEvent, replaced: StoredEvent | undefined): StoredEvent {
  if (!replaced?.details?.mentioned) return copy;
  return { ...copy, details: createDetails({ ...copy.details, mentioned: true }) };
}
