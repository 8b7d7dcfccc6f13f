import type { Customs } from '../npc/member.js';
import type { Deed } from './deed.js';

/** How many departed members one deed keeps a note of. */
export const MAX_DEPARTED = 10_000;

/** The deeds that still spread and can be retracted: the newest, and the important ones. */
export class Ledger {
  readonly maxDeeds: number;
  /** Ids are never used twice, even after a retraction. */
  nextId: number;
  private readonly customs: Customs;
  /** Each in order of id. A deed is important if its type is `evictLast`. */
  private readonly ordinary = new Map<number, Deed>();
  private readonly important = new Map<number, Deed>();
  /** False only if no deed has a note of anyone who left. */
  private hasDeparted = false;

  constructor(customs: Customs, maxDeeds: number, nextId: number) {
    this.customs = customs;
    this.maxDeeds = maxDeeds;
    this.nextId = nextId;
  }

  find(id: number): Deed | undefined {
    return this.ordinary.get(id) ?? this.important.get(id);
  }

  /** In no fixed order. */
  all(): Deed[] {
    return Array.from(this.ordinary.values()).concat(Array.from(this.important.values()));
  }

  /** Tracks a deed newer than all the rest. */
  add(deed: Deed): void {
    const isImportant = this.customs.social.isImportant(deed.original.type);
    (isImportant ? this.important : this.ordinary).set(deed.id, deed);
    this.nextId = Math.max(this.nextId, deed.id + 1);
    this.hasDeparted ||= deed.departed !== undefined;
  }

  remove({ id }: Deed): void {
    if (!this.ordinary.delete(id)) this.important.delete(id);
  }

  isOverfull(): boolean {
    return this.ordinary.size + this.important.size > this.maxDeeds;
  }

  /** The deed to stop tracking: the oldest, but important ones last while they fill at most half. */
  leastNeeded(now: number): Deed {
    const ordinary: Deed | undefined = this.ordinary.values().next().value;
    const important: Deed | undefined = this.important.values().next().value;
    if (!important || (ordinary && ordinary.id < important.id)) return ordinary!;
    const hasFaded = (deed: Deed): boolean =>
      this.customs.social.strengthOf(deed.original, now) === 0;
    if (2 * this.important.size <= this.maxDeeds)
      return hasFaded(important) ? important : ordinary!;
    const others = Array.from(this.important.values()).slice(0, -1);
    return others.find(hasFaded) ?? important;
  }

  /** Frees a seat, and notes under the member's id which deeds it had. */
  noteDeparture(id: string, seat: number, isMember: (id: string) => boolean): void {
    for (const deed of this.all()) {
      const hadIt = !!deed.holders.get(seat)?.credence;
      deed.holders.delete(seat);
      if (!hadIt) continue;
      this.hasDeparted = true;
      const departed = (deed.departed ??= new Set<string>()).add(id);
      for (const earlier of departed) {
        if (departed.size <= MAX_DEPARTED) break;
        if (!isMember(earlier)) departed.delete(earlier);
      }
    }
  }

  /** An id has come back as someone new. */
  forgetDeparture(id: string): void {
    if (this.hasDeparted) for (const deed of this.all()) deed.departed?.delete(id);
  }
}
