import { giveMind, MEMBERSHIP, mindOf, publish, type Membership } from '../../npc/character.js';
import type { Filter } from '../../npc/filter.js';
import type { ChangeLog } from '../../npc/mind/change-log.js';
import type { Blame, Claim, Lesson, Offences } from '../../npc/mind/lesson.js';
import type { Mind } from '../../npc/mind/mind.js';
import type { NpcMemory } from '../../npc/npc-memory.js';
import { loadCharacter, saveCharacter, type MemberLoad } from '../../npc/saves/character-save.js';
import { loadNpcMemory } from '../../npc/saves/npc-memory-save.js';
import type { CharacterSave } from '../../npc/saves/save-types.js';
import type { Fields } from '../../core/checks.js';
import { forgiveMore, type StoredEvent, type StoredMemory } from '../../npc/stored-memory.js';
import type { Deed } from '../deeds/deed.js';
import { hasLearnt, reviseBelief, type HeldBelief } from '../deeds/held-belief.js';
import type { Ledger } from '../deeds/ledger.js';

/** A shorter list of deed ids is not worth going through. */
const MIN_PRUNED = 64;

/** The parts of a community that a member's own methods reach. */
interface TownParts {
  readonly ledger: Ledger;
  readonly changes: ChangeLog;
}

/** One character in a community, and the only thing in `community/` that touches a mind. Amounts are in millionths. */
export class Member implements Membership {
  readonly id: string;
  /** A small number that stands for it in ties and deeds. It is given out again after it leaves. */
  readonly seat: number;
  /** Frozen and sorted. Only the roster sets them. */
  factions: readonly string[];
  /** What the game holds. */
  npc: NpcMemory<string>;
  /** Whether it has an `appraise`, which may be asked only once about a story. */
  readonly appraises: boolean;
  private readonly town: TownParts;
  /** Every deed that it has a belief about, and some that are no longer tracked. Kept once it is asked for. */
  private deedIds: number[] | undefined = undefined;
  private pruneAt = MIN_PRUNED;

  constructor(
    id: string,
    seat: number,
    factions: readonly string[],
    npc: NpcMemory<string>,
    town: TownParts,
  ) {
    this.id = id;
    this.seat = seat;
    this.factions = factions;
    this.npc = npc;
    this.appraises = this.mind.options.appraise !== undefined;
    this.town = town;
  }

  // Coming and going

  /** Before it joins: takes in a traveller's `NpcMemory` save. */
  bring(save: unknown, hasOwnTemperament: boolean): void {
    giveMind(this.npc, loadNpcMemory(save, this.mind, hasOwnTemperament));
  }

  /** Before it joins: takes in its part of a community's save. */
  load(field: string, save: Fields, now: number, more: MemberLoad): void {
    giveMind(this.npc, loadCharacter(field, save, this.mind, now, more));
  }

  save(writtenOut: readonly StoredMemory[]): CharacterSave {
    return saveCharacter(this.mind, writtenOut);
  }

  join(): void {
    this.mind.log = this.town.changes;
    this.mind.memberId = this.id;
    this.npc[MEMBERSHIP] = this;
    this.town.changes.note(this.id, null);
  }

  /** Its `NpcMemory` is an ordinary one from now on. */
  leave(): void {
    this.mind.log = undefined;
    this.mind.memberId = '';
    this.npc[MEMBERSHIP] = undefined;
    this.town.changes.note(this.id, null);
  }

  /** Takes over the `NpcMemory` that the game holds from before a load. */
  takeOverFrom(before: Member): void {
    const { mind } = this;
    this.npc = before.npc;
    this.npc[MEMBERSHIP] = this;
    giveMind(this.npc, mind);
  }

  // Beliefs

  /** The tracked deeds that it has a belief about, in no fixed order. */
  deeds(): Deed[] {
    const { ledger } = this.town;
    const known = (this.deedIds?.map((id) => ledger.find(id)) ?? ledger.all()).filter(
      (deed): deed is Deed => deed?.beliefs.has(this.seat) === true,
    );
    this.deedIds = known.map(({ id }) => id);
    this.pruneAt = MIN_PRUNED + 2 * known.length;
    return known;
  }

  setBelief(deed: Deed, belief: HeldBelief): void {
    if (this.deedIds && !deed.beliefs.has(this.seat)) {
      if (this.deedIds.length >= this.pruneAt) this.deeds();
      this.deedIds.push(deed.id);
    }
    deed.setBelief(this.seat, belief);
  }

  findBlames(filter: Filter): Blame[] {
    const blames: Blame[] = [];
    const named = filter.deeds && Array.from(filter.deeds, (id) => this.town.ledger.find(id));
    for (const deed of filter.isAboutDeeds ? (named ?? this.deeds()) : []) {
      const belief = deed?.beliefs.get(this.seat);
      if (!hasLearnt(belief) || !deed!.matches(filter, belief!.actor)) continue;
      blames.push({ deed: deed!.id, actor: belief!.actor });
    }
    return blames;
  }

  // Questions

  /** Its attitude, or one of its feelings. */
  regard(actor: string | undefined, time: number, feeling: string | undefined): number {
    return this.mind.regard(actor, time, feeling);
  }

  /** Its memory of a deed, unless that has run out. */
  memoryOfDeed(deed: number, time: number): StoredMemory | undefined {
    return this.mind.memoryOfDeed(deed, time);
  }

  matchInOrder(time: number, filter?: Filter): StoredMemory[] {
    return this.mind.matchInOrder(time, filter);
  }

  /** Every memory, also any that have run out and wait for the next write. */
  storedInOrder(): readonly StoredMemory[] {
    return this.mind.storedInOrder();
  }

  isForgetful(): boolean {
    return this.mind.isForgetful();
  }

  appraise(event: StoredEvent): number | null {
    return this.mind.appraise(event);
  }

  isBarred(event: StoredEvent, now: number): boolean {
    return this.mind.isBarred(event, now);
  }

  allow(claim: Claim, now: number): number | null {
    return this.mind.allow(claim, now);
  }

  // Changes: see `Mind` for each

  learn(lesson: Lesson, now: number): boolean {
    return this.change((mind) => mind.learn(lesson, now));
  }

  takeBack(blame: Blame, now: number): void {
    this.change((mind) => mind.takeBack(blame, now));
  }

  excuse(blame: Blame, excused: number, now: number): void {
    this.change((mind) => mind.excuse(blame, excused, now));
  }

  forgive(offences: Offences, share: number, now: number): number {
    return this.change((mind) => mind.forgive(offences, share, now));
  }

  release(blame: Blame): void {
    this.mind.release(blame);
  }

  relink(
    revise: (memory: StoredMemory) => StoredMemory,
    isTracked: (blame: Blame) => boolean,
  ): void {
    this.change((mind) => mind.relink(revise, isTracked));
  }

  /** What it held against the alias goes, if that turns out to be itself. */
  mergeActor(alias: string, actor: string, now: number): void {
    this.change((mind) => {
      if (actor === this.id) mind.forgetActor(alias);
      mind.mergeActor(alias, actor, now);
    });
  }

  // What the game has done to its `NpcMemory`

  noteForgotten(deeds: ReadonlySet<number>): void {
    this.reviseBeliefs(deeds, () => ({ state: 'closed' }));
  }

  noteForgiven(deeds: ReadonlySet<number>, share: number): void {
    this.reviseBeliefs(deeds, ({ forgiven }) => ({ forgiven: forgiveMore(forgiven, share) }));
  }

  private get mind(): Mind {
    return mindOf(this.npc);
  }

  private change<Result>(make: (mind: Mind) => Result): Result {
    const result = make(this.mind);
    publish(this.npc);
    return result;
  }

  private reviseBeliefs(
    deeds: ReadonlySet<number>,
    changesTo: (belief: HeldBelief) => Partial<HeldBelief>,
  ): void {
    deeds.forEach((id) => {
      const deed = this.town.ledger.find(id);
      const belief = deed?.beliefs.get(this.seat);
      if (belief) deed!.setBelief(this.seat, reviseBelief(belief, changesTo(belief)));
    });
  }
}

/** By id, in UTF-16 code units, which is the same in every locale. No two ids are equal. */
export function byMemberId(a: { readonly id: string }, b: { readonly id: string }): number {
  return a.id < b.id ? -1 : 1;
}
