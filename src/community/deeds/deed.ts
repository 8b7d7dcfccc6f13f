import { clamp, MILLION, round, towardZero } from '../../core/millionths.js';
import type { CheckedEvent } from '../../npc/check-event.js';
import type { Filter } from '../../npc/filter.js';
import { MAX_WEIGHT } from '../../npc/limits.js';
import { USUAL_HEARSAY, type Hearsay, type Rulebook } from '../../npc/rulebook.js';
import { createDetails, withDetails } from '../../npc/stored-memory.js';
import type { Actor, Feelings, StoredEvent } from '../../npc/stored-memory.js';
import { BeliefTable } from './belief-table.js';
import { createBelief, hasStory, type HeldBelief, type Provenance } from './held-belief.js';
import type { Pardon } from './pardons.js';
import type { Story } from './story.js';

export const FIRST_HAND: Provenance = { credence: 1, hops: 0, origin: 0 };

/** What turns a belief into a memory. A save has its own, since the rules may be patched. */
export interface CopyTerms {
  readonly pool: string | undefined;
  /** In millionths. */
  readonly lossPerHop: number;
}

/** A witnessed event, and what each member believes of it. Weights are in millionths. */
export class Deed {
  readonly id: number;
  /** The truth. Only a merge of names changes it. */
  event: StoredEvent;
  readonly feelings: Feelings | undefined;
  readonly hearsay: Hearsay;
  readonly terms: CopyTerms;
  /** The target's factions when it was witnessed. */
  targetFactions: readonly string[] = [];
  /** Only `setBelief` adds to it. */
  readonly beliefs = new BeliefTable();
  /** What members believed when they left, by id and earliest first. */
  departed: Map<string, HeldBelief> | undefined = undefined;
  /** The ids of the tracked deeds that answered it. */
  answers: readonly number[] = [];
  pardons: readonly Pardon[] = [];
  /** How many times `inform` and `reveal` have been called on it. */
  revisions = 0;
  /** False only if nobody believes anything but the truth. */
  isDisputed = false;

  constructor(id: number, { event, feelings }: CheckedEvent, rules: Rulebook) {
    // A type that a patch dropped no longer spreads, and its copies go where they did.
    const type = rules.findType(event.type);
    this.id = id;
    this.event = event;
    this.feelings = feelings;
    this.hearsay = type?.hearsay ?? { ...USUAL_HEARSAY, maxHops: 0 };
    this.terms = { pool: (type ?? event.details).pool, lossPerHop: this.hearsay.lossPerHop };
  }

  /** The id of the deed that it answered. */
  get provokedBy(): number | undefined {
    return this.event.details.provokedBy;
  }

  get truth(): Story {
    return { actor: this.event.actor, exaggeration: 1 };
  }

  /** Whether it has a pool, under today's rules or those of its day, or feelings. */
  entersTotals(): boolean {
    return (this.terms.pool ?? this.event.details.pool ?? this.feelings) !== undefined;
  }

  /** Nobody holds a belief about a deed that they did, or one that blames them. */
  mayReach(id: string, story: Story): boolean {
    return id !== this.event.actor && id !== story.actor;
  }

  /** Whom anyone blames, also of those who have left. */
  suspects(): Set<Actor> {
    const suspects = new Set<Actor>();
    const note = (belief: HeldBelief): void => {
      if (hasStory(belief)) suspects.add(belief.actor);
    };
    if (this.isDisputed) this.beliefs.forEach(note);
    else if (this.beliefs.some(hasStory)) suspects.add(this.event.actor);
    this.departed?.forEach(note);
    return suspects;
  }

  /** Whether a filter that is about deeds matches it, if this actor is taken to have done it. */
  matches(filter: Filter, actor: Actor): boolean {
    if (filter.actors && !filter.actors.has(actor)) return false;
    return filter.matches({ ...withDetails(this.event, { deed: this.id }), id: 0, actor });
  }

  /** The event whose cooldowns and quotas a story uses: the named culprit's, or if it names none, the true one's. */
  chargedAs({ actor }: Story): StoredEvent {
    return actor === undefined || actor === this.event.actor
      ? this.event
      : { ...this.event, actor };
  }

  /** A member's first belief about a deed goes through `Member.setBelief`. */
  setBelief(seat: number, belief: HeldBelief): void {
    this.isDisputed ||= belief.actor !== this.event.actor || belief.exaggeration !== 1;
    this.beliefs.set(seat, belief);
  }

  /** Nobody minds what someone does to themselves. */
  careIn(story: Story, care: number): number {
    return story.actor !== undefined && story.actor === this.event.details.target ? 0 : care;
  }

  /** The weight of a story at first hand, before anyone's `appraise`. */
  firstHandWeight(story: Story, care: number): number {
    const most = MAX_WEIGHT * MILLION;
    const weight = this.event.weight * story.exaggeration * this.careIn(story, care);
    return round(clamp(weight, -most, most));
  }

  /** What is left of a first-hand weight in a copy that has come some way. */
  afterHearsay(weight: number | null, { credence, hops }: Provenance, terms = this.terms): number {
    return towardZero(round((weight ?? 0) * credence), terms.lossPerHop * hops);
  }

  /** The weight of the memory that a belief makes. */
  memoryWeight(belief: HeldBelief, terms = this.terms): number {
    const weight = this.afterHearsay(belief.appraisal, belief, terms);
    return weight > 0 ? Math.max(0, weight - belief.trimmed) : weight;
  }

  /** The memory that a belief makes. */
  memoryOf(belief: HeldBelief, toldBy: string | undefined, terms = this.terms): StoredEvent {
    const { type, timestamp, context, weight: trueWeight, details } = this.event;
    const { actor, hops, exaggeration, forgiven, excused } = belief;
    const weight = this.memoryWeight(belief, terms);
    const isWeightless = weight === 0 && trueWeight !== 0;
    const own = createDetails({
      target: details.target,
      data: details.data,
      pool: terms.pool,
      deed: this.id,
      provokedBy: details.provokedBy,
      hops,
      toldBy: hops > 0 ? toldBy : undefined,
      exaggeration: exaggeration === 1 ? undefined : exaggeration,
      forgiven: (weight < 0 && forgiven) || undefined,
      excused: excused || undefined,
      fadesAs: isWeightless
        ? Math.abs(this.afterHearsay(trueWeight, belief, terms)) || 1
        : undefined,
    });
    return { type, timestamp, weight, context, actor, details: own };
  }

  /** What a belief adds to each feeling. */
  feelingsOf(belief: HeldBelief, rules: Rulebook): Feelings | undefined {
    if (!this.feelings) return undefined;
    const size = belief.exaggeration * (belief.mostCredible ?? belief).credence;
    const care = this.careIn(belief, belief.care);
    const scaled = new Map<string, number>();
    this.feelings.forEach((amount, name) => {
      scaled.set(name, amount * size * (rules.isImpartial(name) ? 1 : care));
    });
    return scaled;
  }

  /** A story at first hand, as a member is shown it to appraise. */
  asSeen(story: Story, care: number): StoredEvent {
    const appraisal = this.firstHandWeight(story, care);
    const belief = createBelief({ ...story, ...FIRST_HAND }, { care, appraisal }, 'taken', {});
    return this.memoryOf(belief, undefined);
  }
}
