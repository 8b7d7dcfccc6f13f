import { createDetails, type StoredEvent } from '../npc/member.js';

/** How one member takes a deed. */
export interface View {
  /** The weight that it gives the original, in millionths. 0 if it ignores the deed. */
  readonly appraisal: number;
  /** The pool that its copies go into. */
  readonly pool: string | undefined;
}

/**
 * A witnessed event, and who has had it. This outlasts each member's memory of the deed, which is
 * what stops a rumour from counting twice.
 */
export class Deed {
  readonly id: number;
  readonly original: StoredEvent;
  /** For everyone who has appraised it: the weight of the strongest copy it has had, or 0. */
  readonly had = new Map<string, number>();
  /** Only for the members whose view is not the usual one. */
  readonly views = new Map<string, View>();
  private readonly usualView: View;

  constructor(id: number, original: StoredEvent) {
    this.id = id;
    this.original = original;
    this.usualView = { appraisal: original.weight, pool: original.details?.pool };
  }

  /** For a member in `had`. */
  viewOf(member: string): View {
    return this.views.get(member) ?? this.usualView;
  }

  record(member: string, weight: number, { appraisal, pool }: View): void {
    this.had.set(member, weight);
    const usual = this.usualView;
    if (appraisal === usual.appraisal && pool === usual.pool) this.views.delete(member);
    else this.views.set(member, { appraisal, pool });
  }

  /** The memory that one member has of this deed. A witness has no teller, 0 hops and credence 1. */
  copy(
    weight: number,
    pool: string | undefined,
    hops = 0,
    toldBy?: string,
    credence = 1,
  ): StoredEvent {
    const { type, timestamp, context, actor, details: { target, data } = {} } = this.original;
    const details = createDetails({ target, data, pool, deed: this.id, hops, toldBy, credence });
    return { type, timestamp, weight, context, actor, details };
  }

  /** The original, as a member is shown it to appraise. */
  asWitnessed(): StoredEvent {
    return this.copy(this.usualView.appraisal, this.usualView.pool);
  }
}
