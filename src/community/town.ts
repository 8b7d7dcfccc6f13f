import { ChangeLog } from '../npc/mind/change-log.js';
import type { SharedOptions } from '../npc/mind/mind-options.js';
import type { NpcMemory } from '../npc/npc-memory.js';
import type { Rulebook } from '../npc/rulebook.js';
import type { Deed } from './deeds/deed.js';
import { hasLearnt } from './deeds/held-belief.js';
import type { Ledger } from './deeds/ledger.js';
import type { GameCallbacks } from './game-callbacks.js';
import { News } from './gossip/news.js';
import { Member } from './members/member.js';
import { Roster } from './members/roster.js';
import { Ties } from './members/ties.js';

/** Where a `Community` keeps its town. No field or method of a game's subclass can collide with it. */
export const TOWN: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.town');

/** A community's checked options, which outlast a load. */
export interface TownOptions extends SharedOptions {
  readonly game: GameCallbacks;
  readonly maxDeeds: number | undefined;
}

/**
 * All that a `Community` holds, and the changes that keep its parts in step. Input has been checked
 * and every callback has run before one of these is called, so none can fail halfway.
 */
export class Town {
  readonly options: TownOptions;
  readonly rules: Rulebook;
  readonly game: GameCallbacks;
  readonly roster = new Roster();
  readonly ties = new Ties();
  readonly ledger: Ledger;
  readonly news = new News();
  readonly changes = new ChangeLog();

  constructor(options: TownOptions, ledger: Ledger) {
    this.options = options;
    this.rules = options.rules;
    this.game = options.game;
    this.ledger = ledger;
  }

  /** One that has yet to be added. */
  createMember(id: string, factions: readonly string[], npc: NpcMemory<string>): Member {
    return new Member(id, this.roster.nextSeat(), factions, npc, this);
  }

  add(member: Member): void {
    this.roster.add(member);
    member.join();
  }

  /** Its beliefs have been taken off the deeds. */
  remove(member: Member): void {
    const longGone = this.roster.remove(member);
    if (longGone !== undefined) this.ledger.stopWaitingFor(longGone);
    this.news.clear(member.seat);
    this.ties.isolate(member.seat);
    member.leave();
  }

  setFactions(member: Member, factions: readonly string[]): void {
    this.roster.setFactions(member, factions);
    // It may now care about a deed that was too faint to take.
    this.noteNewsAround(member);
  }

  connect(from: Member, to: Member, trust: number): void {
    if (trust > (this.ties.trust(from.seat, to.seat) ?? 0)) this.news.note(from.seat);
    this.ties.connect(from.seat, to.seat, trust);
  }

  /** What a listener's neighbours know of a deed, or with none of any, may be news to it again. */
  noteNewsAround(listener: Member, deed?: number): void {
    this.ties.eachNeighbour(listener.seat, (seat) => this.news.note(seat, deed));
  }

  /** Anything that anyone remembers may be news again. */
  noteNewsForAll(): void {
    for (const { seat } of this.roster.list()) this.news.note(seat);
  }

  /** Lets a few of the deeds go that nobody needs any more. */
  reviewLedger(now: number): void {
    const isWanted = (deed: Deed): boolean =>
      this.isRemembered(deed, now) || this.isHiddenOffence(deed, now);
    this.release(this.ledger.review(isWanted));
  }

  /** Tells the members that these deeds, which have left the ledger, will never be taken back. */
  release(deeds: readonly Deed[]): void {
    for (const deed of deeds.filter((other) => other.entersTotals())) {
      deed.beliefs.forEach(({ actor }, seat) =>
        this.roster.at(seat).release({ deed: deed.id, actor }),
      );
    }
  }

  private isRemembered({ id, beliefs }: Deed, now: number): boolean {
    return beliefs.some((_, seat) => this.roster.at(seat).memoryOfDeed(id, now) !== undefined);
  }

  /** Whether it is an offence that has not run out, and that no present member has learnt of. */
  private isHiddenOffence({ event, beliefs }: Deed, now: number): boolean {
    if (event.weight >= 0 || this.rules.hasRunOut(event, now)) return false;
    return !beliefs.some((belief) => hasLearnt(belief) && belief.appraisal !== null);
  }
}
