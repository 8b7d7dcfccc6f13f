import type { Home, Member, StoredEvent } from '../npc/member.js';
import type { ChangeLog, Logged } from './change-log.js';
import type { Ledger } from './ledger.js';

/** The parts of a community that a member's own methods reach. */
export interface Records {
  readonly ledger: Ledger;
  readonly changes: ChangeLog;
}

/** A member's place in a community. */
export class Resident implements Home, Logged {
  readonly id: string;
  /** A small number that stands for it in ties and deeds. It is given out again after it leaves. */
  readonly seat: number;
  readonly member: Member;
  /** Frozen and sorted. Only the roster sets them. */
  factions: readonly string[];
  /** Whether it has an `appraise`. Kept here, so that a round can plan without reaching into its mind. */
  readonly appraises: boolean;
  loggedAt = 0;
  private readonly records: Records;

  constructor(
    id: string,
    seat: number,
    member: Member,
    factions: readonly string[],
    records: Records,
  ) {
    this.id = id;
    this.seat = seat;
    this.member = member;
    this.appraises = member.hasOpinions();
    this.factions = factions;
    this.records = records;
  }

  noteChange(): void {
    this.records.changes.note(this);
  }

  tracks(deed: number): boolean {
    return this.records.ledger.find(deed) !== undefined;
  }

  noteForgiven(
    memories: StoredEvent[],
    isMatch: (memory: StoredEvent) => boolean,
    share: number,
    now: number,
  ): StoredEvent[] {
    const remembered = new Set<number | undefined>();
    this.member.eachCopy(0, Infinity, now, ({ details }) => remembered.add(details!.deed));
    const forgotten = this.offencesHad().filter(
      (copy) => !remembered.has(copy.details!.deed) && isMatch(copy),
    );
    const debts = memories.concat(forgotten);
    for (const { details } of debts) {
      const deed = this.records.ledger.find(details?.deed ?? 0);
      deed?.forgive(this.seat, deed.holders.get(this.seat)!, share);
    }
    return debts;
  }

  /** The tracked offences that it has had, remembered or not, as it took them. */
  private offencesHad(): StoredEvent[] {
    const copies = [];
    const offences = this.records.ledger
      .all()
      .filter((deed) => (deed.holders.get(this.seat)?.weight ?? 0) < 0);
    for (const deed of offences.sort((a, b) => a.id - b.id)) {
      const had = deed.holders.get(this.seat)!;
      const { actor, exaggeration, pool, forgiven } = had.view;
      const marks = {
        exaggeration: exaggeration === 1 ? undefined : exaggeration,
        forgiven: forgiven || undefined,
      };
      copies.push(deed.copy(actor, had.weight, { pool, hops: had.hops, ...marks }));
    }
    return copies;
  }
}

/** By id, in UTF-16 code units, which is the same in every locale. No two ids are equal. */
export function byId(a: { readonly id: string }, b: { readonly id: string }): number {
  return a.id < b.id ? -1 : 1;
}
