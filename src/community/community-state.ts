import type { Customs, Member } from '../npc/member.js';
import type { Deed } from './deed.js';
import type { Hearing } from './gossip.js';
import type { Ledger } from './ledger.js';
import { Roster } from './roster.js';
import { Ties } from './ties.js';

/**
 * All that a `Community` holds, and the changes that keep its parts in step. Input has been checked
 * and every callback has run before one of these is called, so none can fail halfway.
 */
export class CommunityState {
  readonly customs: Customs;
  readonly roster = new Roster();
  readonly ties = new Ties();
  readonly ledger: Ledger;
  /**
   * The members who may have news, each with the lowest id of a deed that may be news. It only spares
   * a round the rest of the town: too much in here changes no result, so a save leaves it out.
   */
  news = new Map<string, number>();
  /** The time of the last round. */
  lastRound = -Infinity;

  constructor(customs: Customs, ledger: Ledger) {
    this.customs = customs;
    this.ledger = ledger;
  }

  remove(member: Member): void {
    const { id } = member;
    member.leave();
    this.roster.remove(member);
    this.news.delete(id);
    this.ties.isolate(id);
    this.ledger.forgetMember(id);
  }

  connect(from: Member, to: Member, trust: number): void {
    this.ties.connect(from.id, to.id, trust);
    this.noteNews(from, 0);
  }

  noteNews(member: Member, deed: number): void {
    const { id } = member;
    if (member.hasMemories()) this.news.set(id, Math.min(deed, this.news.get(id) ?? deed));
  }

  noteAllAsNews(): void {
    for (const member of this.roster.list()) this.noteNews(member, 0);
  }

  track(deed: Deed): void {
    const dropped = this.ledger.add(deed);
    for (const id of dropped?.had.keys() ?? []) {
      this.roster.find(id)!.release(dropped!.id, dropped!.original.actor);
    }
  }

  /** `appraisal` is null for a witness who ignores the deed, and has had it all the same. */
  see(deed: Deed, member: Member, appraisal: number | null, now: number): void {
    const pool = deed.original.details?.pool;
    deed.record(member.id, appraisal ?? 0, { appraisal: appraisal ?? 0, pool });
    if (appraisal !== null && member.learn(deed.copy(appraisal, pool), now, 0)) {
      this.noteNews(member, deed.id);
    }
  }

  /** Returns whether the listener took a copy. */
  hear({ deed, to, appraisal, best, weight }: Hearing, now: number): boolean {
    const listener = this.roster.find(to)!;
    // Nothing to note unless a copy is taken or `appraise` has had its one say.
    if (appraisal === undefined || !(best ?? listener.hasOpinions())) return false;
    const replaced = deed.had.get(to) ?? 0;
    const pool = replaced === 0 ? this.customs.poolOf(deed.original.type) : deed.viewOf(to).pool;
    deed.record(to, weight, { appraisal, pool });
    if (!best) return false;
    const copy = deed.copy(weight, pool, best.hops, best.from, best.credence);
    const isTaken = listener.learn(copy, now, replaced);
    if (isTaken) this.noteNews(listener, deed.id);
    return isTaken;
  }

  retract(id: number, now: number): boolean {
    const deed = this.ledger.remove(id);
    if (!deed) return false;
    for (const member of deed.had.keys()) {
      this.roster.find(member)!.takeBack(id, deed.original.actor, now);
    }
    return true;
  }
}
