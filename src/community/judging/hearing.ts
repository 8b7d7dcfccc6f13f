import { FIRST_HAND, type Deed } from '../deeds/deed.js';
import { compareProvenance, compareStories, createBelief } from '../deeds/held-belief.js';
import { hasLearnt, hasStory } from '../deeds/held-belief.js';
import type { BeliefState, Copy, HeldBelief, Opinion, Provenance } from '../deeds/held-belief.js';
import { isSameStory, type Story } from '../deeds/story.js';
import type { Member } from '../members/member.js';
import type { Town } from '../town.js';
import { beatsBelief, isAudible, isShruggedOff } from './is-news.js';

/** A belief that a member has decided on, and that `believe` has yet to put in place. */
export interface Verdict {
  readonly member: Member;
  readonly deed: Deed;
  /** What is forgiven, excused and trimmed is still to be worked out. */
  readonly belief: HeldBelief;
  readonly toldBy: string | undefined;
  /**
   * - `seen`: a memory is made, as far as cooldowns and quotas allow.
   * - `told`: a memory is made, as far as a quota's gain allows.
   * - `noted`: no memory is made. Only what the deed has already left in the mind changes.
   */
  readonly way: 'seen' | 'told' | 'noted';
}

/** One member making up its mind about one deed. It asks the game each thing once, and changes nothing. */
export class Hearing {
  readonly member: Member;
  /** What it believes, with all that it has decided so far. */
  belief: HeldBelief | undefined;
  /** Whether it has turned a rumour down in a way that its belief does not show, so it may be told again. */
  isUnsettled = false;
  private verdict: Verdict | undefined = undefined;
  /** The belief that the last rumour offered would give, if that could be known. */
  private foreseen: HeldBelief | undefined = undefined;
  private readonly town: Town;
  private readonly deed: Deed;
  private readonly now: number;
  private care: number | undefined;
  private asked: (Story & Opinion)[] | undefined = undefined;

  constructor(town: Town, deed: Deed, member: Member, now: number) {
    const had = deed.beliefs.get(member.seat);
    this.town = town;
    this.deed = deed;
    this.member = member;
    this.now = now;
    this.belief = had;
    this.care = had && had.state !== 'aside' ? had.care : undefined;
  }

  /** What it has decided since this was last asked, if anything. */
  popVerdict(): Verdict | undefined {
    const { verdict } = this;
    this.verdict = undefined;
    return verdict;
  }

  /** A witness sees the deed. */
  see(story: Story): void {
    const opinion = this.member.isBarred(this.deed.chargedAs(story), this.now)
      ? { care: this.askCare(), appraisal: null }
      : this.opinionOf(story);
    const belief = createBelief({ ...story, ...FIRST_HAND }, opinion, 'taken', {});
    this.decide(belief, undefined, 'seen');
  }

  /** Evidence replaces any belief. */
  takeEvidence(copy: Copy): void {
    // Whatever made it ignore the deed, such as a cooldown, may be over.
    const known = this.knownOpinion(copy);
    const opinion = known?.appraisal ? known : this.askOpinion(copy);
    this.decide(createBelief(copy, opinion, 'taken', {}), undefined, 'told');
  }

  /** Whether a rumour may be news, as far as that shows without asking the game. */
  mayTake(offered: Copy): boolean {
    this.foreseen = undefined;
    if (!this.isOpenTo(offered)) return false;
    const copy = this.underAside(offered);
    const opinion = this.knownOpinion(copy);
    if (!opinion) return true;
    this.foreseen = this.beliefIn(copy, opinion, 'taken');
    return this.isWorthTaking(this.foreseen);
  }

  /** Hears the rumour that `mayTake` has just let through, with the story that its teller gives it. */
  hear(offered: Copy, story: Story): void {
    if (this.foreseen && isSameStory(offered, story)) {
      return this.decide(this.foreseen, offered.toldBy, 'told');
    }
    const told = { ...offered, actor: story.actor, exaggeration: story.exaggeration };
    if (!this.isOpenTo(told)) {
      this.isUnsettled = true;
      return;
    }
    const copy = this.underAside(told);
    const belief = this.beliefIn(copy, this.opinionOf(copy), 'taken');
    if (this.isWorthTaking(belief)) this.decide(belief, copy.toldBy, 'told');
    else if (this.belief) this.isUnsettled = true;
    // What the game has said is noted, so that it is not asked again.
    else if (isShruggedOff(this.deed, belief)) this.decide(belief, copy.toldBy, 'noted');
    else this.decide(this.beliefIn(copy, belief, 'faint'), copy.toldBy, 'noted');
  }

  /** Whether being told only whom to blame would change its mind. */
  mayTakeAside(copy: Copy): boolean {
    const had = this.belief;
    if (copy.credence === 0 || !this.isReachedBy(copy)) return false;
    return !hasStory(had) || (had!.actor !== copy.actor && compareStories(copy, had!) > 0);
  }

  /** Is told only whom to blame. That makes no memory. */
  takeAside(copy: Copy): void {
    const belief = hasLearnt(this.belief)
      ? this.beliefIn(copy, this.opinionOf(copy), this.belief!.state)
      : createBelief(copy, { care: 1, appraisal: null }, 'aside', {});
    this.decide(belief, copy.toldBy, 'noted');
  }

  /** Takes a story as firmly as the best copy that it has ever had. It has a belief. */
  takeRevelation(story: Story, from: string | undefined, origin: number): void {
    const had = this.belief!;
    const { credence, hops } = had.strongest ?? had;
    const opinion = hasLearnt(had) ? this.opinionOf(story) : had;
    const mostCredible =
      had.mostCredible && had.mostCredible.credence > credence
        ? { ...had.mostCredible, origin }
        : undefined;
    const belief = createBelief({ ...story, credence, hops, origin }, opinion, had.state, {
      mostCredible,
    });
    const isCorrected = !isSameStory(had, story);
    const teller = this.member.memoryOfDeed(this.deed.id, this.now)?.details.toldBy;
    const toldBy = isCorrected ? (from ?? teller) : (teller ?? from);
    // A weak rumour may have faded where the best copy would not have, so the memory can come back.
    const isNew = had.strongest !== undefined || isCorrected;
    const mayRemember = isNew && had.state === 'taken' && !this.member.isForgetful();
    this.decide(belief, toldBy, mayRemember ? 'told' : 'noted');
  }

  private decide(belief: HeldBelief, toldBy: string | undefined, way: Verdict['way']): void {
    this.belief = belief;
    this.verdict = { member: this.member, deed: this.deed, belief, toldBy, way };
  }

  private isOpenTo(copy: Copy): boolean {
    return this.isReachedBy(copy) && beatsBelief(this.deed, copy, this.belief);
  }

  /** A liar is not taken in when its own lie comes round again. */
  private isReachedBy(copy: Copy): boolean {
    const { id } = this.member;
    const isEcho = copy.firstTeller === id && copy.hops > 1;
    return !isEcho && this.deed.mayReach(id, copy);
  }

  /** One who was only told whom to blame keeps to that, if the deed's own news has less to it. */
  private underAside(copy: Copy): Copy {
    const had = this.belief;
    if (had?.state !== 'aside' || had.actor === copy.actor || compareStories(copy, had) > 0)
      return copy;
    return { ...copy, actor: had.actor, ...provenanceOf(had) };
  }

  /** A story that it shrugs off still replaces another. One that is too faint does not. */
  private isWorthTaking(belief: HeldBelief): boolean {
    const had = this.belief;
    if (isAudible(this.town.rules, this.deed, belief, this.now)) return true;
    return hasLearnt(had) && !isSameStory(had!, belief) && isShruggedOff(this.deed, belief);
  }

  /** The belief that a rumour would give, with what is worth keeping of the copies before it. */
  private beliefIn(copy: Copy, opinion: Opinion, state: BeliefState): HeldBelief {
    const had = this.belief;
    if (!had || !hasLearnt(had)) return createBelief(copy, opinion, state, {});
    const mostCredible = had.mostCredible ?? had;
    const strongest = had.strongest ?? had;
    const sizeOf = (provenance: Provenance): number =>
      Math.abs(this.deed.afterHearsay(this.deed.event.weight, provenance));
    const isLessCredible = isSameStory(had, copy) && compareProvenance(mostCredible, copy) > 0;
    const isWeaker = (sizeOf(strongest) - sizeOf(copy) || strongest.credence - copy.credence) > 0;
    return createBelief(copy, opinion, state, {
      mostCredible: isLessCredible ? provenanceOf(mostCredible) : undefined,
      strongest: isWeaker ? provenanceOf(strongest) : undefined,
    });
  }

  /** Its opinion of a story, if that can be had without asking the game. */
  private knownOpinion(story: Story): Opinion | undefined {
    const { belief, deed, member } = this;
    if (belief && belief.state !== 'aside' && isSameStory(belief, story)) return belief;
    const isCareKnown =
      this.care !== undefined || !this.town.game.hasCare || !deed.event.details.target;
    if (!member.appraises && isCareKnown) return this.plainOpinion(story);
    return this.asked?.find((opinion) => isSameStory(opinion, story));
  }

  private opinionOf(story: Story): Opinion {
    return this.knownOpinion(story) ?? this.askOpinion(story);
  }

  /** That of a member with no `appraise`. */
  private plainOpinion(story: Story): Opinion {
    const care = this.askCare();
    return { care, appraisal: this.deed.firstHandWeight(story, care) };
  }

  private askOpinion(story: Story): Opinion {
    const { deed, member } = this;
    if (!member.appraises) return this.plainOpinion(story);
    const care = this.askCare();
    const appraisal = member.appraise(deed.asSeen(story, care));
    const opinion = { actor: story.actor, exaggeration: story.exaggeration, care, appraisal };
    (this.asked ??= []).push(opinion);
    return opinion;
  }

  /** The game is asked only if it has a `care`, and only once. */
  private askCare(): number {
    if (this.care !== undefined) return this.care;
    const { target } = this.deed.event.details;
    if (target === undefined) return 1;
    const { id, factions } = this.member;
    const fromRules = this.town.rules.careOf(factions, this.deed.targetFactions, id === target);
    return (this.care = this.town.game.care(id, target, fromRules));
  }
}

function provenanceOf({ credence, hops, origin }: Provenance): Provenance {
  return { credence, hops, origin };
}
