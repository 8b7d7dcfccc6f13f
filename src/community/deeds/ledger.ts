import type { Deed } from './deed.js';

export const MAX_DEEDS = 100_000;
/** This many of the newest deeds are tracked whether or not anyone remembers them. */
const NEWEST_KEPT = 1000;
/** How many older deeds are looked at for each new one. Above 1, so that the review keeps up. */
const REVIEWED_AT_ONCE = 3;

/** How many retracted deeds wait for someone to come back. */
export const MAX_RETRACTED = 1000;

/** The tracked deeds: those that can still be retold, revealed, forgiven and retracted. */
export class Ledger {
  /** As the game gave it. */
  readonly maxDeeds: number | undefined;
  /** Ids are never used twice, even after a retraction. */
  nextId: number;
  /** The id of the deed that was reviewed last, or 0. */
  reviewed = 0;
  /** False only if no deed has a note of anyone who left. */
  hasDeparted = false;
  /** No longer tracked, but still believed by someone who has left. Earliest first. */
  retracted: Deed[] = [];
  /** In order of id. */
  private readonly deeds = new Map<number, Deed>();
  /** Rising. It may still have ids that are no longer tracked. */
  private ids: number[] = [];
  /** No tracked deed has this id or a lower one. */
  private letGoUpTo = 0;

  constructor(maxDeeds: number | undefined, nextId: number) {
    this.maxDeeds = maxDeeds;
    this.nextId = nextId;
  }

  find(id: number | undefined): Deed | undefined {
    return this.deeds.get(id!);
  }

  /** In order of id. */
  all(): Deed[] {
    return Array.from(this.deeds.values());
  }

  answersTo(deed: Deed): Deed[] {
    return deed.answers.map((id) => this.find(id)!);
  }

  /** Tracks a deed newer than all the rest. */
  add(deed: Deed): void {
    this.deeds.set(deed.id, deed);
    this.ids.push(deed.id);
    this.nextId = Math.max(this.nextId, deed.id + 1);
    this.hasDeparted ||= deed.departed !== undefined;
    const cause = this.find(deed.provokedBy);
    if (cause) cause.answers = [...cause.answers, deed.id];
  }

  remove({ id, provokedBy }: Deed): void {
    this.deeds.delete(id);
    if (this.ids.length > 2 * this.deeds.size) this.ids = Array.from(this.deeds.keys());
    const cause = this.find(provokedBy);
    if (cause) cause.answers = cause.answers.filter((answer) => answer !== id);
  }

  /** `remove`, for a deed that no present member believes any more. */
  retract(deed: Deed): void {
    this.remove(deed);
    if (deed.departed?.size) this.retracted = [...this.retracted, deed].slice(-MAX_RETRACTED);
  }

  /** Takes an id off the retracted deeds, and lets go of those that wait for nobody else. */
  stopWaitingFor(id: string): void {
    for (const { departed } of this.retracted) departed?.delete(id);
    this.retracted = this.retracted.filter(({ departed }) => departed?.size);
  }

  /**
   * Looks at the next few older deeds, and removes and returns those that may go. One stays while it
   * `isWanted`, or an answer to it is. Past `maxDeeds`, the oldest go whatever they are.
   */
  review(isWanted: (deed: Deed) => boolean): Deed[] {
    const isNeeded = (deed: Deed): boolean => this.isAmongNewest(deed) || isWanted(deed);
    const removed: Deed[] = [];
    for (let step = 0; step < REVIEWED_AT_ONCE; step++) {
      const deed = this.firstAfter(this.reviewed);
      if (!deed || this.isAmongNewest(deed)) {
        this.reviewed = 0;
        break;
      }
      this.reviewed = deed.id;
      if (isNeeded(deed) || this.answersTo(deed).some(isNeeded)) continue;
      this.remove(deed);
      removed.push(deed);
    }
    return removed.concat(this.removeExcess());
  }

  /** Removes and returns the oldest deeds past `maxDeeds`. */
  removeExcess(): Deed[] {
    const removed: Deed[] = [];
    while (this.deeds.size > (this.maxDeeds ?? MAX_DEEDS)) {
      const oldest = this.firstAfter(0)!;
      this.remove(oldest);
      removed.push(oldest);
    }
    return removed;
  }

  private isAmongNewest({ id }: Deed): boolean {
    return id >= this.nextId - NEWEST_KEPT;
  }

  private firstAfter(id: number): Deed | undefined {
    const { ids } = this;
    const after = Math.max(id, this.letGoUpTo);
    let at = 0;
    for (let end = ids.length; at < end;) {
      const middle = (at + end) >>> 1;
      if (ids[middle]! <= after) at = middle + 1;
      else end = middle;
    }
    while (at < ids.length && !this.deeds.has(ids[at]!)) at++;
    if (id === 0 && at > 0) this.letGoUpTo = Math.max(after, ids[at - 1]!);
    return this.find(ids[at]);
  }
}
