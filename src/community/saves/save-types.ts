// Members are sorted by id, and a "place" is an index into that list. An empty name stands for an
// unknown culprit, because some stores drop nulls.
import type { SaveHeader } from '../../core/saves.js';
import type { CharacterSave, MemorySave, SaveConditions } from '../../npc/saves/save-types.js';
import type { Pardon } from '../deeds/pardons.js';

/** Where a belief about a deed differs from that of a plain listener who heard the truth, in a save. */
export interface BeliefSave {
  /** Whom it blames, if not the deed's actor. `''` is an unknown culprit. */
  readonly actor?: string | undefined;
  /** How many times as large it believes the deed to be. Default 1. */
  readonly exaggeration?: number | undefined;
  /** What it multiplies the deed by, for the target's sake. Default 1. */
  readonly care?: number | undefined;
  /** The weight that it gives the deed at first hand, or `false` if it ignores it. Default: from the above. */
  readonly appraisal?: number | false | undefined;
  /** Which `inform` or `reveal` of the deed it stems from, counted from 1. Default 0, for none. */
  readonly origin?: number | undefined;
  /** The `from` of that `inform`. */
  readonly firstTeller?: string | undefined;
  /** Absent if it took the deed in. Else it is shut to rumours, knows only whom to blame, or heard too little. */
  readonly state?: 'closed' | 'aside' | 'faint' | undefined;
  /** The share that it has forgiven. Default 0. */
  readonly forgiven?: number | undefined;
  /** The share that it excuses. Default 0. */
  readonly excused?: number | undefined;
  /** What a quota has cut off its weight. Default 0. */
  readonly trimmed?: number | undefined;
  /** The credence, hops and origin of a more credible copy of the same story. */
  readonly credit?: number[] | undefined;
  /** Those of a stronger copy of any story. */
  readonly best?: number[] | undefined;
}

/** The members who share a belief, however they came by it, in a save. */
export interface BelieversSave extends BeliefSave {
  /**
   * Groups, end to end. Each is a number of hops, a credence in billionths, how many members came by it
   * so, and then a step to each one's place: from the one before, or for the first from the first of the
   * group before.
   */
  readonly members: number[];
}

/** What a member believed when it left, in a save. */
export interface DepartedSave extends BeliefSave {
  /** The member's id. */
  readonly id: string;
  /** How many times the deed was retold on its way there. */
  readonly hops: number;
  /** The product of trust x retention over those hops. */
  readonly credence: number;
}

/** A pardon in a save. Its list is not readonly, since a store such as Redux refuses one that is. */
export interface PardonSave extends Pardon {
  /** The members who do not grant it, sorted. */
  readonly except?: string[] | undefined;
}

/** A tracked deed. It is written once, however many know it. */
export interface DeedSave extends Pick<
  MemorySave,
  'type' | 'timestamp' | 'weight' | 'context' | 'actor' | 'target' | 'data' | 'pool' | 'provokedBy'
> {
  /** What `witness` returned. */
  readonly id: number;
  /** What it adds to each feeling. */
  readonly feelings?:
    | {
        /** The feeling's name. */
        readonly name: string;
        /** At first hand. */
        readonly amount: number;
      }[]
    | undefined;
  /** The loss for each hop by which the weights of its `copies` follow from beliefs. Default 0. */
  readonly lossPerHop?: number | undefined;
  /** The target's factions when it was witnessed, if they have changed. `['']` is none. */
  readonly targetFactions?: string[] | undefined;
  /** How many times `inform` and `reveal` were called on it. */
  readonly revisions?: number | undefined;
  /** What is forgiven by those who have yet to hear of it. */
  readonly pardons?: PardonSave[] | undefined;
  /** In order of their first member. */
  readonly believers?: BelieversSave[] | undefined;
  /** Earliest first. */
  readonly departed?: DepartedSave[] | undefined;
}

/** A member's id and factions, in a save. */
export interface MembershipSave {
  /** The member's id. */
  readonly id: string;
  /** Sorted. */
  readonly factions?: string[] | undefined;
}

/** One member in a community's save. A list that would be empty is left out. */
export interface MemberSave extends MembershipSave, Partial<CharacterSave> {
  /** A listener's place and its trust, for each tie from this member. */
  readonly ties?: number[] | undefined;
  /**
   * Three numbers for each memory that follows from the member's belief about a tracked deed: the step
   * from the last such memory's id, the step from its deed's id, and twice the teller's place counted
   * from 1 (0 for none), plus 1 if it was mentioned. The other memories are written out.
   */
  readonly copies?: number[] | undefined;
}

/** What `Community.toJSON` returns. */
export interface CommunitySave extends SaveHeader<'Community', 3>, SaveConditions {
  /** The most deeds that are tracked, or 0 if the game gave no limit. */
  readonly maxDeeds: number;
  /** The id that the next deed will get. */
  readonly nextDeed: number;
  /** The id of the last deed that was looked at to see if it may go, or 0. */
  readonly reviewedDeed: number;
  /** In order of id. */
  readonly deeds: DeedSave[];
  /** Those that were retracted while someone who believed them was away, earliest first. */
  readonly retracted: DeedSave[];
  /** In order of id. */
  readonly members: MemberSave[];
  /** The last members to be removed, earliest first. */
  readonly removed: MembershipSave[];
}
