import {
  credenceOf,
  isSameStory,
  PlainDeed,
  standing,
  storyOf,
  type PlainMember,
} from './plain-deed.js';
import { faded, rounded } from './plain-fade.js';
import { matches, PlainNpc, shown, sortedBy } from './plain-npc.js';
import type { PlainRules } from './plain-rules.js';

const FIRST_HAND = { credence: 1, hops: 0, origin: 0 };

/** A sorted copy, highest first. Ties keep their order. */
const bestFirst = (items, keys) => sortedBy(items, (item) => keys(item).map((key) => -key));

/** The slow, obvious Community: in each round, every member offers everything over every tie. */
export class PlainCommunity {
  /** Sorted by id. */
  members: PlainMember[] = [];
  ties: { from: string; to: string; trust: number }[] = [];
  /** Those that are tracked. */
  deeds: PlainDeed[] = [];
  nextId = 1;

  constructor(
    public rules: PlainRules,
    public options,
  ) {}

  get(id) {
    return this.members.find((member) => member.id === id);
  }

  find(id) {
    return this.deeds.find((deed) => deed.id === id);
  }

  add(id, factions) {
    const { member, clock } = this.options;
    const npc = new PlainNpc(member(id), this.rules, clock, (deed) => !!this.find(deed));
    this.members = [...this.members, { id, factions, npc }].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  remove(id) {
    for (const deed of this.deeds) deed.had.delete(this.get(id));
    this.members = this.members.filter((member) => member.id !== id);
    this.ties = this.ties.filter(({ from, to }) => from !== id && to !== id);
  }

  /** One way. With no trust, it unties them. Returns whether there was a tie. */
  tie(from, to, trust?) {
    const others = this.ties.filter((tie) => tie.from !== from || tie.to !== to);
    const hadTie = others.length < this.ties.length;
    this.ties = trust === undefined ? others : [...others, { from, to, trust }];
    return hadTie;
  }

  witness(input, witnesses) {
    const now = this.options.clock();
    const truth = {
      ...this.rules.complete(input, now),
      deed: this.nextId++,
      hops: 0,
      exaggeration: 1,
    };
    const { target } = truth;
    const targetFactions = this.get(target)?.factions ?? [target];
    const careOf = ({ id, factions }) => {
      if (target === undefined) return 1;
      const fromRules = this.rules.care(id === target, factions, targetFactions);
      return this.options.care?.(id, target, fromRules) ?? fromRules;
    };
    const deed = new PlainDeed(
      truth,
      this.rules,
      careOf,
      target !== undefined && !!this.options.care,
      Math.min(now, truth.timestamp),
    );
    this.deeds.push(deed);
    if (this.deeds.length > this.options.maxDeeds) this.untrack(this.leastNeeded());

    for (const { id, ...belief } of witnesses) {
      const member = this.get(id);
      const { diary } = member.npc;
      const seen = deed.opinionOf(member, storyOf(belief, truth));
      const appraisal = seen.appraisal === null ? null : diary.allow(seen, seen.appraisal);
      const copy = deed.copyOf({ ...seen, appraisal }, FIRST_HAND);
      if (deed.take(member, copy)) diary.note(copy, now);
    }
    return deed.id;
  }

  /** The oldest, but `evictLast` deeds with strength left stay while they fill at most half. */
  leastNeeded() {
    const { maxDeeds, clock } = this.options;
    const important = this.deeds.filter(({ truth }) => this.rules.of(truth.type).evictLast);
    const hasFaded = ({ truth: { type, weight, timestamp } }) =>
      rounded(faded(weight, this.rules.of(type).fade, clock() - timestamp)) === 0;
    const [oldest] = this.deeds;
    if (oldest !== important[0] || hasFaded(oldest)) return oldest;
    if (important.length > maxDeeds / 2) return important.slice(0, -1).find(hasFaded) ?? oldest;
    return this.deeds.find((deed) => !important.includes(deed));
  }

  untrack(deed) {
    this.deeds = this.deeds.filter((other) => other !== deed);
    for (const { npc } of this.members) for (const total of npc.totals) total.release(deed.id);
  }

  inform(id, members, { from, trust = 1, ...belief }: any) {
    const deed = this.find(id);
    if (!deed) return false;
    const story = storyOf(belief, deed.truth);
    const route = { credence: trust, hops: from ? 1 : 0, origin: ++deed.revisions, toldBy: from };
    for (const member of members.map((member) => this.get(member))) {
      const copy = deed.copyFor(member, story, route);
      if (from && deed.isNews(member, copy)) deed.hear(member, copy);
      if (from || !deed.mayReach(member, story)) continue;
      // Evidence gets a fresh look from one who ignored the deed, as a cooldown may have made it do.
      deed.take(member, copy.appraisal ? copy : deed.copyOf(deed.opinionOf(member, story), route));
    }
    return true;
  }

  reveal(id, belief) {
    const deed = this.find(id);
    if (!deed) return false;
    const origin = ++deed.revisions;
    for (const member of deed.had.keys()) deed.reveal(member, storyOf(belief, deed.truth), origin);
    return true;
  }

  /** All offer what they remembered when the round began, and each listener takes the best of each deed. */
  round(ties, only?) {
    const deeds = this.deeds.filter(({ id }) => only === undefined || id === only);
    return sortedBy(deeds, ({ truth }) => [truth.timestamp])
      .flatMap((deed) =>
        this.members.map((to) => ({
          deed,
          to,
          copy: this.choose(deed, to, this.offers(deed, to, ties)),
        })),
      )
      .filter(({ deed, to, copy }) => copy && deed.hear(to, copy))
      .map(({ deed, to, copy }) => ({ from: copy.toldBy, to: to.id, deed: deed.id }));
  }

  gossip() {
    return this.round(this.ties);
  }

  gossipFrom(ids) {
    return this.round(this.ties.filter(({ from }) => ids.includes(from)));
  }

  tell(from, to) {
    return this.tellDeed(from, to, undefined);
  }

  tellDeed(from, to, only) {
    const tie = this.ties.find((it) => it.from === from && it.to === to);
    return this.round([tie ?? { from, to, trust: 1 }], only);
  }

  offers(deed: PlainDeed, to: PlainMember, ties) {
    const { clock, willTell } = this.options;
    const { retention, maxHops, maxAge } = this.rules.hearsay(deed.truth.type);
    if (clock() - deed.truth.timestamp > maxAge) return [];
    return this.members.flatMap((from) => {
      const tie = ties.find((it) => it.from === from.id && it.to === to.id);
      const told = tie && deed.memoryOf(from);
      if (!told || told.hops >= maxHops || willTell?.(from.id, to.id, deed.id) === false) return [];
      const credence = told.credence * tie.trust * retention;
      const { origin } = deed.had.get(from);
      const copy = deed.copyFor(to, told, {
        credence,
        hops: told.hops + 1,
        origin,
        toldBy: from.id,
      });
      const mayMatter = copy.isAudible || deed.isUnpredictable(to);
      return deed.isNews(to, copy, mayMatter) ? [{ ...copy, told }] : [];
    });
  }

  /** The strongest copy of the belief that wins. If `retell` spoils that, the most credible other. */
  choose(deed: PlainDeed, to: PlainMember, offers) {
    const ranked = bestFirst(offers, standing);
    const strength = (copy) => {
      const countsCredence = copy.weight === 0 || copy.feelings.length > 0;
      return [
        Math.abs(copy.weight),
        countsCredence ? credenceOf(copy) : 0,
        -copy.hops,
        copy.origin,
      ];
    };
    const best = bestFirst(
      offers.filter((copy) => isSameStory(copy, ranked[0])),
      strength,
    ).slice(0, 1);
    return [...best, ...ranked]
      .map(({ told, ...copy }) => {
        const story = storyOf(this.options.retell?.(copy.toldBy, to.id, shown(told)), copy);
        return deed.copyFor(to, story, copy);
      })
      .find((copy) => deed.isNews(to, copy));
  }

  retract(id) {
    const deed = this.find(id);
    if (deed) for (const { npc } of this.members) npc.retract(id);
    this.deeds = this.deeds.filter((other) => other !== deed);
    return deed !== undefined;
  }

  /** A member's own `forgive`, which reaches the offences that it has forgotten too. */
  forgiveAs(member: PlainMember, filter, share) {
    for (const deed of this.deeds) {
      const belief = deed.memoryOf(member) ?? deed.had.get(member);
      if (belief?.weight < 0 && matches(filter, belief)) deed.forgive(member, share);
    }
    return member.npc.forgive(filter, share);
  }

  forgive(filter, { faction, share }) {
    const { actor, ...facts } = filter;
    const forgivers = this.members.filter(({ factions }) => !faction || factions.includes(faction));
    for (const deed of this.deeds.filter(({ truth }) => matches(facts, truth))) {
      const suspects = [deed.truth, ...deed.had.values()].map((belief) => belief.actor);
      if (!actor || suspects.includes(actor)) deed.pardons.push({ actor, faction, share });
      for (const [member, belief] of deed.had) {
        if (forgivers.includes(member) && matches(filter, belief)) deed.forgive(member, share);
      }
    }
    return forgivers.reduce((count, { npc }) => count + npc.forgive(filter, share), 0);
  }
}
