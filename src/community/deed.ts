import { clamp, MILLION, round } from '../core/millionths.js';
import { createDetails, forgiveMore, MAX_WEIGHT } from '../npc/member.js';
import type { Details, StoredEvent } from '../npc/member.js';
import { isSameVersion, roundCredence, type Version } from './belief.js';
import { Holders, type Holding, type Opinion, type View } from './holders.js';

/** Forgiveness that waits for the members who have yet to hear of a deed. It is saved as it is. */
export interface Pardon {
  /** Whom it is for. Absent: whoever is blamed. */
  readonly actor?: string | undefined;
  /** Who grants it. Absent: everyone. */
  readonly faction?: string | undefined;
  /** From 0 to 1. */
  readonly share: number;
}

/**
 * A witnessed event, and who has had it. This outlasts each member's memory of the deed, which is
 * what stops a rumour from counting twice.
 */
export class Deed {
  readonly id: number;
  /** The truth, with its feelings. */
  readonly original: StoredEvent;
  readonly holders = new Holders();
  /** That of a member who believes the truth, and has no feelings of its own about it. */
  readonly usualView: View;
  /** The target's factions when the deed was witnessed. */
  targetFactions: readonly string[] = [];
  /** The clock when it was witnessed, or its timestamp if that is earlier. */
  witnessedAt: number;
  /** How many times `inform` and `reveal` have been called on it. */
  revisions = 0;
  /** False only if nobody believes anything but the truth. */
  isDisputed = false;
  pardons: readonly Pardon[] = [];
  /** Those who had it and then left, earliest first. With its old memory, such an id takes no copy. */
  departed: Set<string> | undefined = undefined;

  constructor(id: number, original: StoredEvent) {
    const { actor, weight: appraisal, details, timestamp } = original;
    this.id = id;
    this.original = original;
    this.witnessedAt = timestamp;
    this.usualView = {
      actor,
      exaggeration: 1,
      care: 1,
      appraisal,
      pool: details?.pool,
      forgiven: 0,
      origin: 0,
    };
  }

  /** Nobody is told of a deed that they did, or in a version that blames them, or twice over. */
  mayReach(id: string, version: Version): boolean {
    return id !== this.original.actor && id !== version.actor && !this.departed?.has(id);
  }

  /** The weight of a version before anyone's `appraise`, in millionths. */
  weightOf({ exaggeration }: Version, care: number): number {
    const most = MAX_WEIGHT * MILLION;
    return round(clamp(this.original.weight * exaggeration * care, -most, most));
  }

  /** The opinion of a member with no `appraise`. */
  plainOpinion(version: Version, care: number): Opinion {
    if (care === 1 && isSameVersion(version, this.usualView)) return this.usualView;
    const { actor, exaggeration } = version;
    return { actor, exaggeration, care, appraisal: this.weightOf(version, care) };
  }

  /** The share that a member of these factions forgives from the start. */
  pardonOf(actor: string | undefined, factions: readonly string[]): number {
    let forgiven = 0;
    for (const pardon of this.pardons) {
      const isGranted = pardon.faction === undefined || factions.includes(pardon.faction);
      if (isGranted && (pardon.actor ?? actor) === actor)
        forgiven = forgiveMore(forgiven, pardon.share);
    }
    return forgiven;
  }

  /** Notes what a member has had, and returns the view as it is kept. */
  record(seat: number, view: View, weight: number, credence: number, hops: number): View {
    this.isDisputed ||= !isSameVersion(view, this.usualView);
    // Feelings need the exact figure. A rounded one mostly follows from the weight, and so is not saved.
    const kept = this.original.feelings ? credence : roundCredence(credence);
    return this.holders.set(seat, view, weight, kept, hops);
  }

  forgive(seat: number, { view, weight, credence, hops }: Holding, share: number): void {
    this.record(
      seat,
      { ...view, forgiven: forgiveMore(view.forgiven, share) },
      weight,
      credence,
      hops,
    );
  }

  /** A memory of this deed. `details` are those in which one memory can differ from another. */
  copy(
    actor: string | undefined,
    weight: number,
    details: Details,
    feelings?: StoredEvent['feelings'],
  ): StoredEvent {
    const { type, timestamp, context, details: { target, data } = {} } = this.original;
    const all = createDetails({ target, data, deed: this.id, ...details });
    return { type, timestamp, weight, context, actor, details: all, feelings };
  }

  /** A version at first hand, as a member is shown it to appraise. */
  asWitnessed(version: Version = this.usualView, care = 1): StoredEvent {
    const exaggeration = version.exaggeration === 1 ? undefined : version.exaggeration;
    const details = { pool: this.usualView.pool, hops: 0, credence: 1, exaggeration };
    return this.copy(version.actor, this.weightOf(version, care), details);
  }
}
