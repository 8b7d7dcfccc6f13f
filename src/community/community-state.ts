import type { Customs, Member } from '../npc/member.js';
import { ChangeLog } from './change-log.js';
import type { Deed } from './deed.js';
import type { Outcome } from './hearing.js';
import { takeIn } from './intake.js';
import { Ledger } from './ledger.js';
import { News } from './news.js';
import { Resident } from './resident.js';
import { Roster } from './roster.js';
import { Ties } from './ties.js';

/** Where a `Community` keeps its state. No field or method of a game's subclass can collide with it. */
export const STATE: unique symbol = /* @__PURE__ */ Symbol.for('grudgebook.state');

/** From this many copies at one time, a member with a long memory takes them in as a pile. */
const PILE = 32;

/**
 * All that a `Community` holds, and the changes that keep its parts in step. Input has been checked
 * and every callback has run before one of these is called, so none can fail halfway.
 */
export class CommunityState {
  readonly customs: Customs;
  readonly roster = new Roster();
  readonly ties = new Ties();
  readonly ledger: Ledger;
  readonly news = new News();
  readonly changes = new ChangeLog(this.roster);

  constructor(customs: Customs, maxDeeds: number, nextDeed: number) {
    this.customs = customs;
    this.ledger = new Ledger(customs, maxDeeds, nextDeed);
  }

  add(id: string, member: Member, factions: readonly string[]): Resident {
    const resident = new Resident(id, this.roster.nextSeat(), member, factions, this);
    this.roster.add(resident);
    member.moveTo(resident);
    resident.noteChange();
    return resident;
  }

  remove(resident: Resident): void {
    const { id, seat } = resident;
    resident.noteChange();
    resident.member.moveTo(undefined);
    this.ledger.noteDeparture(id, seat, (other) => this.roster.find(other) !== undefined);
    this.roster.remove(resident);
    this.news.forget(seat);
    this.ties.isolate(seat);
  }

  setFactions(resident: Resident, factions: readonly string[]): void {
    this.roster.setFactions(resident, factions);
    // It may now care about a deed that was too faint to take.
    if (this.customs.social.caresByFaction) this.askAround(resident, 0);
  }

  connect(from: Resident, to: Resident, trust: number): void {
    const isStronger = trust > (this.ties.trust(from.seat, to.seat) ?? 0);
    this.ties.connect(from.seat, to.seat, trust);
    if (isStronger && from.member.hasMemories()) this.news.note(from.seat, 0);
  }

  /** Stops tracking deeds until `maxDeeds` holds. */
  trimLedger(now: number): void {
    const { ledger } = this;
    while (ledger.isOverfull()) {
      const deed = ledger.leastNeeded(now);
      ledger.remove(deed);
      // Without rules there are no totals to tell.
      if (this.customs.rules)
        this.eachHolder(deed, (member, actor) => member.release(deed.id, actor));
    }
  }

  retract(deed: Deed): void {
    this.ledger.remove(deed);
    this.eachHolder(deed, (member, actor) => member.takeBack(deed.id, actor));
  }

  /** Carries out what was decided, in order, and returns the outcomes that had an effect. */
  apply(outcomes: readonly Outcome[], now: number, mayBeRetold: boolean): Outcome[] {
    const piled = this.openPiles(outcomes, now);
    const taken = outcomes.filter((outcome) => {
      const { to, copy } = outcome;
      const { deed, rule } = copy.source;
      const isTaken = takeIn(outcome, this.customs, now);
      if (isTaken && copy.hops < rule.maxHops) this.news.note(to.seat, deed.id);
      // Among several versions, a copy that lost to its old belief may beat the new one.
      if (deed.isDisputed || mayBeRetold) this.askAround(to, deed.id);
      return isTaken;
    });
    for (const member of piled) member.closePile();
    return taken;
  }

  private openPiles(outcomes: readonly Outcome[], now: number): Member[] {
    const piled: Member[] = [];
    const counts = new Map<number, number>();
    for (const { to, kind } of outcomes) {
      if (kind !== 'learnt') continue;
      counts.set(to.seat, (counts.get(to.seat) ?? 0) + 1);
      if (counts.get(to.seat) === PILE && to.member.hasLongMemory()) piled.push(to.member);
    }
    for (const member of piled) member.openPile(now);
    return piled;
  }

  /** What a listener's neighbours know, from `firstDeed` on, may be news to it again. */
  private askAround(listener: Resident, firstDeed: number): void {
    this.ties.eachNeighbour(listener.seat, (seat) => this.news.note(seat, firstDeed));
  }

  /** Visits each member who has had a deed, with the actor that it blames. */
  private eachHolder(deed: Deed, visit: (member: Member, actor: string | undefined) => void): void {
    for (const { holding, seats } of deed.holders.groups()) {
      for (const seat of seats) visit(this.roster.at(seat).member, holding.view.actor);
    }
  }
}
