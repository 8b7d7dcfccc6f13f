/**
 * Which members may have something to tell, by seat. It only spares a round the rest of the town:
 * too much in here changes no result, so a save leaves it out.
 */
export class News {
  /** For each such member, the lowest id of a deed that may be news. */
  private readonly firstDeeds = new Map<number, number>();
  /** Members who kept quiet about a deed that was too old, each with the last time at which it was not. */
  private readonly dormant = new Map<number, number>();
  private latestDormant = -Infinity;
  private lastRound = -Infinity;

  note(seat: number, deed: number): void {
    if (deed < (this.firstDeeds.get(seat) ?? Infinity)) this.firstDeeds.set(seat, deed);
  }

  noteDormant(seat: number, until: number): void {
    this.dormant.set(seat, Math.max(until, this.dormant.get(seat) ?? until));
    this.latestDormant = Math.max(this.latestDormant, until);
  }

  /** Notes the time of a round. A clock that went back revives old deeds, which may then be news. */
  noteTime(now: number): void {
    if (now < this.lastRound && now <= this.latestDormant) {
      this.latestDormant = -Infinity;
      this.dormant.forEach((until, seat) => {
        if (until < now) return this.noteDormant(seat, until);
        this.dormant.delete(seat);
        this.note(seat, 0);
      });
    }
    this.lastRound = now;
  }

  seats(): number[] {
    return Array.from(this.firstDeeds.keys());
  }

  /** Undefined for a member with no news. */
  firstDeedOf(seat: number): number | undefined {
    return this.firstDeeds.get(seat);
  }

  noteTold(seat: number): void {
    this.firstDeeds.delete(seat);
  }

  forget(seat: number): void {
    this.firstDeeds.delete(seat);
    this.dormant.delete(seat);
  }
}
