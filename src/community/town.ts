import { checkList, checkName } from '../core/checks.js';
import type { Mind } from '../npc/mind.js';
import type { NpcMemory } from '../npc/npc-memory.js';
import type { Deed } from './deed.js';
import type { Hearing } from './gossip.js';
import type { Ledger } from './ledger.js';
import { Ties } from './ties.js';

export const MAX_MEMBERS = 1_000_000;
const MAX_FACTIONS = 256;

export interface Member {
  readonly id: string;
  npc: NpcMemory<string>;
  factions: readonly string[];
}

/** Frozen and sorted, with each name once. */
export function checkFactions(field: string, factions: unknown): readonly string[] {
  return Object.freeze([...new Set(checkList(field, factions, MAX_FACTIONS, checkName))].sort());
}

/**
 * A community's state, and the changes that keep its parts in step. Input has been checked and every
 * callback has run before one of these is called, so none can fail halfway.
 */
export class Town {
  readonly members = new Map<string, Member>();
  readonly factions = new Map<string, Set<string>>();
  readonly ties = new Ties();
  readonly ledger: Ledger;
  /**
   * The members who may have news, each with the lowest id of a deed that may be news. It only spares
   * a round the rest of the town: too much in here changes no result, so a save leaves it out.
   */
  news = new Map<string, number>();
  /** The time of the last round. */
  lastRound = -Infinity;

  constructor(ledger: Ledger) {
    this.ledger = ledger;
  }

  mindOf(id: string): Mind {
    return this.members.get(id)!.npc.mind;
  }

  add(id: string, npc: NpcMemory<string>, factions: readonly string[]): void {
    const member = { id, npc, factions: [] };
    npc.isMember = true;
    this.members.set(id, member);
    this.setFactions(member, factions);
  }

  remove(member: Member): void {
    const { id } = member;
    member.npc.isMember = false;
    this.setFactions(member, []);
    this.members.delete(id);
    this.news.delete(id);
    this.ties.isolate(id);
    this.ledger.forgetMember(id);
  }

  setFactions(member: Member, factions: readonly string[]): void {
    for (const name of member.factions) {
      const faction = this.factions.get(name)!;
      faction.delete(member.id);
      if (faction.size === 0) this.factions.delete(name);
    }
    for (const name of factions) {
      this.factions.set(name, (this.factions.get(name) ?? new Set<string>()).add(member.id));
    }
    member.factions = factions;
  }

  connect(from: string, to: string, trust: number): void {
    this.ties.connect(from, to, trust);
    this.noteNews(from, 0);
  }

  noteNews(id: string, deed: number): void {
    if (this.mindOf(id).count > 0) this.news.set(id, Math.min(deed, this.news.get(id) ?? deed));
  }

  noteAllAsNews(): void {
    for (const id of this.members.keys()) this.noteNews(id, 0);
  }

  track(deed: Deed): void {
    const dropped = this.ledger.add(deed);
    for (const id of dropped?.had.keys() ?? []) {
      this.mindOf(id).accounts?.release(dropped!.original.actor, dropped!.id);
    }
  }

  /** `appraisal` is null for a witness who ignores the deed, and has had it all the same. */
  see(deed: Deed, id: string, appraisal: number | null, now: number): void {
    const pool = deed.original.details?.pool;
    deed.record(id, appraisal ?? 0, { appraisal: appraisal ?? 0, pool });
    if (appraisal !== null && this.mindOf(id).learn(deed.copy(appraisal, pool), now, 0)) {
      this.noteNews(id, deed.id);
    }
  }

  /** Returns whether the listener took a copy. */
  hear({ deed, to, appraisal, best, weight }: Hearing, now: number): boolean {
    const mind = this.mindOf(to);
    // Nothing to note unless a copy is taken or `appraise` has had its one say.
    if (appraisal === undefined || !(best ?? mind.settings.appraise)) return false;
    const replaced = deed.had.get(to) ?? 0;
    const pool = replaced === 0 ? mind.poolOf(deed.original.type) : deed.viewOf(to).pool;
    deed.record(to, weight, { appraisal, pool });
    if (!best) return false;
    if (replaced !== 0) forgetDeed(mind, deed.id);
    const isTaken = mind.learn(
      deed.copy(weight, pool, best.hops, best.from, best.credence),
      now,
      replaced,
    );
    if (isTaken) this.noteNews(to, deed.id);
    return isTaken;
  }

  retract(id: number, now: number): boolean {
    const deed = this.ledger.remove(id);
    if (!deed) return false;
    for (const member of deed.had.keys()) {
      const mind = this.mindOf(member);
      forgetDeed(mind, id);
      mind.accounts?.refund(deed.original.actor, id, now);
    }
    return true;
  }
}

/** Where a mind holds its copy of a deed, or -1. */
export function indexOfDeed(mind: Mind, deed: number): number {
  let index = mind.count - 1;
  while (index >= 0 && mind.detailsAt(index)?.deed !== deed) index--;
  return index;
}

function forgetDeed(mind: Mind, deed: number): void {
  const index = indexOfDeed(mind, deed);
  if (index >= 0) mind.forget(index);
}
