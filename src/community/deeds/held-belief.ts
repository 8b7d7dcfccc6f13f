import { isSameStory, type Story } from './story.js';

/** How a story reached someone. */
export interface Provenance {
  /** The product of trust x retention over the hops: 1 at first hand. */
  readonly credence: number;
  readonly hops: number;
  /** Which of the deed's `inform`s and `reveal`s it stems from, counted from 1. 0 for none. */
  readonly origin: number;
}

/** A story, and the way that it has come. */
export interface Rumour extends Story, Provenance {
  /** The `from` of the `inform` that it stems from. Gossip never brings it back to that name. */
  readonly firstTeller?: string | undefined;
}

/** A story on its way to one member. */
export interface Copy extends Rumour {
  /** Undefined at first hand. */
  readonly toldBy: string | undefined;
}

/** What one member makes of a story. */
export interface Opinion {
  /** How much it cares about the deed's target. Asked once, whatever it comes to believe. */
  readonly care: number;
  /** The weight that it would give the story at first hand, in millionths. Null if it ignores it. */
  readonly appraisal: number | null;
}

/**
 * - `taken`: it has taken the deed in. It may since have faded, or been evicted.
 * - `closed`: it was made to forget the deed, or a cooldown or quota barred it. No rumour brings it back.
 * - `aside`: it was only told whom to blame, by someone who excused an answer to the deed.
 * - `faint`: too little arrived to believe. Its opinion is noted, so that the game is not asked again.
 */
export type BeliefState = 'taken' | 'closed' | 'aside' | 'faint';

/**
 * What one member believes of one deed. It outlasts the memory, which is what stops a rumour from
 * counting twice. It is never changed, so members may share one.
 */
export interface HeldBelief extends Rumour, Opinion {
  readonly state: BeliefState;
  /** Shares, from 0 to 1. */
  readonly forgiven: number;
  readonly excused: number;
  /** What a quota has cut off its weight, in millionths. No later copy adds that back. */
  readonly trimmed: number;
  /** A more credible copy of this story that weighed less, by `lossPerHop`. A rival has to beat it. */
  readonly mostCredible: Provenance | undefined;
  /** A stronger copy that it once had, of any story. A `reveal` goes back to it. */
  readonly strongest: Provenance | undefined;
}

/** Gives all beliefs the same fields in the same order. */
export function createBelief(
  copy: Rumour,
  opinion: Opinion,
  state: BeliefState,
  more: Partial<HeldBelief>,
): HeldBelief {
  return {
    actor: copy.actor,
    exaggeration: copy.exaggeration,
    credence: copy.credence,
    hops: copy.hops,
    origin: copy.origin,
    firstTeller: copy.firstTeller,
    care: opinion.care,
    appraisal: opinion.appraisal,
    state,
    forgiven: more.forgiven ?? 0,
    excused: more.excused ?? 0,
    trimmed: more.trimmed ?? 0,
    mostCredible: more.mostCredible,
    strongest: more.strongest,
  };
}

export function reviseBelief(belief: HeldBelief, changes: Partial<HeldBelief>): HeldBelief {
  const revised = { ...belief, ...changes };
  return createBelief(revised, revised, revised.state, revised);
}

/** Whether a member has had the deed itself, and not just a word about it. */
export function hasLearnt(belief: HeldBelief | undefined): boolean {
  return belief?.state === 'taken' || belief?.state === 'closed';
}

/** Whether a member has taken a deed in, and has neither ignored it nor been made to forget it. */
export function isHeeded(belief: HeldBelief | undefined): boolean {
  return belief?.state === 'taken' && belief.appraisal !== null;
}

/** Whether a member holds anyone, named or not, to blame. */
export function hasStory(belief: HeldBelief | undefined): boolean {
  return belief !== undefined && belief.state !== 'faint';
}

export function isSameBelief(a: HeldBelief, b: HeldBelief): boolean {
  return (
    compareProvenance(a, b) === 0 &&
    isSameStory(a, b) &&
    a.firstTeller === b.firstTeller &&
    a.care === b.care &&
    a.appraisal === b.appraisal &&
    a.state === b.state &&
    a.forgiven === b.forgiven &&
    a.excused === b.excused &&
    a.trimmed === b.trimmed &&
    a.mostCredible === b.mostCredible &&
    a.strongest === b.strongest
  );
}

/** To nine places, which keeps a save short and moves no weight under 500. Only 0 gives 0. */
export function roundCredence(credence: number): number {
  return credence > 0 ? Math.max(1, Math.round(credence * 1e9)) / 1e9 : 0;
}

/** Above 0 if `a` is the more credible. */
export function compareProvenance(a: Provenance, b: Provenance): number {
  return a.credence - b.credence || b.hops - a.hops || a.origin - b.origin;
}

/**
 * Above 0 if `a` wins. A story is only ever replaced by one that wins over it, and there are only so
 * many provenances, which is why gossip comes to rest.
 */
export function compareStories(a: Rumour, b: HeldBelief | Copy): number {
  const mostCredible = ('mostCredible' in b && b.mostCredible) || b;
  return (
    Number(a.actor !== undefined) - Number(b.actor !== undefined) ||
    compareProvenance(a, mostCredible)
  );
}
