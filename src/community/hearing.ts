import { compareBeliefs, isSameVersion, type Version } from './belief.js';
import { compareCopies, isAudible, isNews, type Copy, type Source } from './copies.js';
import type { Deed } from './deed.js';
import type { Holding, Opinion } from './holders.js';
import type { Host } from './host.js';
import type { Resident } from './resident.js';

/** A change to what one member has of a deed, decided and still to be made. */
export interface Outcome {
  readonly to: Resident;
  readonly copy: Copy;
  readonly opinion: Opinion;
  /**
   * - `seen`: a memory is made, as far as cooldowns and quotas allow.
   * - `learnt`: a memory is made.
   * - `felt`: only totals change, for a member who has forgotten the deed.
   * - `shrugged`: the version is believed, but is nothing to this member.
   * - `faint`: too little arrived to believe. Only the opinion is noted.
   */
  readonly kind: 'seen' | 'learnt' | 'felt' | 'shrugged' | 'faint';
  /** For `reveal`: the most credible copy that the member has had, which may not be its memory. */
  readonly credit?: Holding;
}

/** One member making up its mind about one deed. It asks the game each thing once, and changes nothing. */
export class Hearing {
  readonly to: Resident;
  readonly had: Holding | undefined;
  private readonly deed: Deed;
  private readonly host: Host;
  private care: number | undefined;
  private asked: Opinion[] | undefined = undefined;

  constructor(host: Host, deed: Deed, to: Resident, had = deed.holders.get(to.seat)) {
    this.host = host;
    this.deed = deed;
    this.to = to;
    this.had = had;
    this.care = had ? had.view.care : host.knownCare(to, deed);
  }

  /** Its opinion of a version, if that can be had without asking the game. */
  knownOpinion(version: Version): Opinion | undefined {
    const { had, care } = this;
    if (had && isSameVersion(had.view, version)) return had.view;
    if (care === undefined) return undefined;
    if (!this.to.appraises) return this.deed.plainOpinion(version, care);
    return this.asked?.find((opinion) => isSameVersion(opinion, version));
  }

  opinionOf(version: Version): Opinion {
    return this.knownOpinion(version) ?? this.appraise(version);
  }

  /** Asks for a fresh opinion. An ignored version gets only its care. */
  appraise(version: Version, isIgnored = false): Opinion {
    const { deed, to } = this;
    const care = (this.care ??= this.host.askCare(to, deed));
    if (!isIgnored && !to.appraises) return deed.plainOpinion(version, care);
    const appraisal = isIgnored ? null : to.member.appraise(deed.asWitnessed(version, care));
    const opinion = { actor: version.actor, exaggeration: version.exaggeration, care, appraisal };
    (this.asked ??= []).push(opinion);
    return opinion;
  }

  mayTake(copy: Copy): boolean {
    return this.deed.mayReach(this.to.id, copy) && isNews(copy, this.had, this.knownOpinion(copy));
  }

  /** What comes of hearing a copy. Undefined if that is nothing. */
  hear(copy: Copy): Outcome | undefined {
    if (!this.deed.mayReach(this.to.id, copy)) return undefined;
    const { to, had } = this;
    if (!isNews(copy, had, undefined)) return undefined;
    const opinion = this.opinionOf(copy);
    if (isNews(copy, had, opinion)) {
      return { to, copy, opinion, kind: isAudible(copy, opinion) ? 'learnt' : 'shrugged' };
    }
    // What the game has said is noted, so that it is not asked again.
    if (!this.host.hasOpinions(to, this.deed) || had?.credence) return undefined;
    if (!opinion.appraisal) return { to, copy, opinion, kind: 'shrugged' };
    return had ? undefined : { to, copy, opinion, kind: 'faint' };
  }

  /** The place of the copy to try first: the best one of the version that wins. Ties go to the first. */
  placeOfBest(copies: readonly Copy<Source>[]): number {
    let best = 0;
    for (let at = 1; at < copies.length; at++) {
      if (compareBeliefs(copies[at]!, copies[best]!) > 0) best = at;
    }
    const lead = copies[best]!;
    const { appraisal } = this.knownOpinion(lead) ?? this.deed.plainOpinion(lead, this.care ?? 1);
    best = -1;
    copies.forEach((copy, at) => {
      if (
        isSameVersion(copy, lead) &&
        (best < 0 || compareCopies(copy, copies[best]!, appraisal) > 0)
      )
        best = at;
    });
    return best;
  }
}
