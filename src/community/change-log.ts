/** What the log marks on a member, so that it lists each one once between two readings. */
export interface Logged {
  readonly id: string;
  loggedAt: number;
}

/**
 * The members whose minds changed, or who came or went, for watchers to read. It knows nothing of its
 * readers, so one that is discarded costs nothing.
 */
export class ChangeLog {
  private ids: string[] = [];
  /** How many ids were dropped from the front. */
  private dropped = 0;
  /** Counts readings. */
  private reading = 1;
  private readonly town: { readonly size: number };

  constructor(town: { readonly size: number }) {
    this.town = town;
  }

  note(member: Logged): void {
    if (member.loggedAt === this.reading) return;
    member.loggedAt = this.reading;
    // A reader that is this far behind loses nothing by looking at everyone.
    if (this.ids.push(member.id) > 2 * this.town.size + 16) {
      this.dropped += this.ids.length;
      this.ids = [];
    }
  }

  /** The ids since a `place` that an earlier reading gave, or undefined if the log has lost them. */
  readFrom(place: number): { ids: string[] | undefined; place: number } {
    const end = this.dropped + this.ids.length;
    // With nothing noted since the last reading, no member is marked with this one.
    if (end !== place) this.reading++;
    return {
      ids: place < this.dropped ? undefined : this.ids.slice(place - this.dropped),
      place: end,
    };
  }
}
