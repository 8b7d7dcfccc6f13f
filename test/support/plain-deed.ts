import { millionths, rounded } from './plain-fade.js';
import { forgivenMore, sortedBy, type PlainNpc } from './plain-npc.js';
import type { PlainRules } from './plain-rules.js';

export interface PlainMember {
  id: string;
  factions: string[];
  npc: PlainNpc;
}

export const isSameStory = (a, b) => a.actor === b.actor && a.exaggeration === b.exaggeration;

/** The story that a `Belief` tells. What it leaves out is as in `otherwise`. */
export const storyOf = (belief: any = {}, otherwise) => ({
  actor: 'actor' in belief ? (belief.actor ?? undefined) : otherwise.actor,
  exaggeration: Math.min(100, belief.exaggeration ?? otherwise.exaggeration),
});

/** In whole millionths, and 0 only for none at all. */
export const credenceOf = ({ credence }) => credence && Math.max(1, millionths(credence));
const credibility = (copy) => [credenceOf(copy), -copy.hops, copy.origin];
/** Higher for the belief that wins. */
export const standing = (copy) => [Number(copy.actor !== undefined), ...credibility(copy)];
const beats = (a, b, keys) => sortedBy([a, b], keys)[0] === b;
const routeOf = ({ credence, hops, origin }) => ({ credence, hops, origin });

/** One deed: the truth, and what each member has had of it. */
export class PlainDeed {
  /** By member: the strongest copy of its present belief, with the route of the most credible. */
  had = new Map<PlainMember, any>();
  pardons: { actor?: string; faction?: string; share: number }[] = [];
  /** How many times it has been the subject of `inform` or `reveal`. */
  revisions = 0;

  constructor(
    public truth,
    public rules: PlainRules,
    public careOf: (member: PlainMember) => number,
    public asksCare: boolean,
    public witnessedAt: number,
  ) {}

  get id() {
    return this.truth.deed;
  }

  memoryOf({ npc }: PlainMember) {
    return npc.memories.find(({ deed }) => deed === this.id);
  }

  mayReach({ id }: PlainMember, story) {
    return id !== this.truth.actor && id !== story.actor;
  }

  /** The deed in one version, as this member would take it at first hand. */
  opinionOf(member: PlainMember, { actor, exaggeration }) {
    const care = this.careOf(member);
    const feelings = this.truth.feelings.map(({ name, amount }) => ({
      name,
      amount: amount * exaggeration * (this.rules.ofTotal(name).impartial ? 1 : care),
    }));
    const weight = rounded(this.truth.weight * exaggeration * care);
    const seen = { ...this.truth, actor, exaggeration, care, weight, feelings };
    return { ...seen, appraisal: member.npc.appraise(seen) };
  }

  /** What a member makes of a story that came by a route. It appraises each belief only once. */
  copyFor(member: PlainMember, story, route) {
    const had = this.had.get(member);
    return this.copyOf(had && isSameStory(had, story) ? had : this.opinionOf(member, story), route);
  }

  copyOf(opinion, { credence, hops, origin, toldBy }: any) {
    const { lossPerHop, passOn } = this.rules.hearsay(this.truth.type);
    const heard = (weight) => {
      const size = Math.abs(rounded(weight * credence)) - millionths(lossPerHop) * hops;
      return size > 0 ? Math.sign(weight) * size : 0;
    };
    // A copy of no weight still travels as far as the deed itself would, or its largest feeling.
    const { appraisal, care, exaggeration } = opinion;
    const isMessenger = appraisal === 0 && (passOn || care === 0 || exaggeration === 0);
    const carry = Math.max(
      isMessenger ? Math.abs(heard(this.truth.weight)) : 0,
      ...this.truth.feelings.map(({ amount }) => Math.max(1, rounded(Math.abs(amount) * credence))),
    );
    const weight = heard(appraisal ?? 0);
    const isCarried = appraisal !== null && carry > 0;
    const isAudible = weight !== 0 || isCarried;
    const route = { credence, hops, origin, toldBy };
    return {
      ...opinion,
      ...route,
      weight,
      isAudible,
      isCarried,
      carry: weight === 0 && isCarried ? carry : undefined,
    };
  }

  /** Whether its opinion of a new belief is unknown until the game is asked, so that any copy may matter. */
  isUnpredictable(member: PlainMember) {
    return member.npc.options.appraise !== undefined || (this.asksCare && !this.had.has(member));
  }

  isNews(member: PlainMember, copy, isAudible = copy.isAudible) {
    const had = this.had.get(member);
    if (copy.credence === 0 || !this.mayReach(member, copy)) return false;
    // One who shrugs a version off has had it all the same, unless it was nothing to begin with.
    if (!had) return isAudible || (!copy.appraisal && this.isUnpredictable(member));
    if (isSameStory(had, copy)) {
      return beats(copy, had, (it) => [Math.abs(it.weight), copy.isCarried ? credenceOf(it) : 0]);
    }
    const isShrugged = !copy.appraisal && (had.weight !== 0 || this.truth.weight !== 0);
    return (isAudible || isShrugged) && beats(copy, had, standing);
  }

  /** Hearsay that is news. Returns whether it had any effect. */
  hear(member: PlainMember, copy) {
    return this.take(member, copy, copy.isAudible ? undefined : () => false);
  }

  /** A copy takes the place of whatever the member had. Returns whether that had any effect. */
  take(member: PlainMember, copy, learn = (event, before) => this.learn(member, event, before)) {
    const { npc } = member;
    const had = this.had.get(member);
    const isSameCulprit = had !== undefined && had.actor === copy.actor;
    const startsAfresh = copy.hops === 0 && !this.isIn(npc.totals);
    const isSameBelief =
      isSameCulprit && !startsAfresh && isSameStory(had, copy) && had.appraisal === copy.appraisal;
    const forgiven = isSameCulprit ? had.forgiven : this.pardonOf(member, copy.actor);
    const best = copy.credit ?? (isSameBelief && beats(had, copy, credibility) ? had : copy);
    this.had.set(member, { ...copy, ...routeOf(best), credit: undefined, forgiven });

    const event = {
      ...copy,
      feltCredence: best.credence,
      forgiven: copy.weight < 0 ? forgiven : 0,
      mentioned: isSameCulprit
        ? npc.all.find(({ deed }) => deed === this.id)?.mentioned
        : undefined,
      redated: this.witnessedAt > npc.clock() ? npc.clock() : undefined,
    };
    const isConverted = had !== undefined && !isSameBelief;
    if (isConverted) npc.retract(this.id);
    const before = isSameBelief ? { ...had, feltCredence: had.credence } : undefined;
    return (copy.appraisal !== null && learn(event, before)) || isConverted;
  }

  /** A better copy replaces the weaker one, also in `evictInto`, unless it is stale. */
  learn({ npc }: PlainMember, event, before) {
    npc.noticeClock();
    if (before && !npc.isStale(event)) {
      npc.forget({ deed: this.id });
      if (!event.pool) for (const total of npc.pools) total.retract(this.id);
    }
    return npc.learn(event, before);
  }

  /** Gives a member another story by the route it had, in its memory or else in its totals alone. */
  reveal(member: PlainMember, story, origin) {
    const { npc } = member;
    const had = this.had.get(member);
    const memory = this.memoryOf(member);
    if (!(memory || this.isIn(npc.totals)) || !this.mayReach(member, story)) return;
    had.origin = origin;
    if (isSameStory(had, story)) return;
    const copy = { ...this.copyFor(member, story, { ...(memory ?? had), origin }), credit: had };
    const isInPool = this.isIn(npc.pools);
    const feel = (event) =>
      npc.learn(isInPool ? event : { ...event, weight: 0 }, undefined, (forgotten) =>
        npc.evict(forgotten),
      );
    this.take(member, copy, memory ? undefined : feel);
  }

  isIn(totals) {
    return totals.some(({ writes }) => writes.some(({ deed }) => deed === this.id));
  }

  pardonOf({ factions }: PlainMember, actor) {
    return this.pardons
      .filter(({ faction }) => !faction || factions.includes(faction))
      .filter((pardon) => (pardon.actor ?? actor) === actor)
      .reduce((forgiven, { share }) => forgivenMore(forgiven, share), 0);
  }

  /** Whether or not the member remembers it. */
  forgive(member: PlainMember, share) {
    const had = this.had.get(member);
    had.forgiven = forgivenMore(had.forgiven, share);
    for (const total of member.npc.pools) total.forgiveDeed(this.id, share);
  }
}
