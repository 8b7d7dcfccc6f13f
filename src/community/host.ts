import { checkBoolean, checkFunction, checkInteger, checkNumber } from '../core/checks.js';
import { checkObject, checkRecord, optional } from '../core/checks.js';
import { Customs, MAX_DEEDS, MAX_FACTOR, Member, toMemoryEvent } from '../npc/member.js';
import type { StoredEvent } from '../npc/member.js';
import { BELIEF_KEYS, checkVersion, type Version } from './belief.js';
import type { CommunityOptions } from './community-options.js';
import type { Deed } from './deed.js';
import type { Resident } from './resident.js';

const OPTION_KEYS = ['rules', 'clock', 'member', 'willTell', 'retell', 'care', 'maxDeeds'];

/**
 * The game, as a community sees it: checked options, and callbacks whose answers are checked.
 * While the game is being asked, the community refuses to change.
 */
export class Host {
  readonly customs: Customs;
  /** As given: if it is undefined here, it comes from the save, or else the default. */
  readonly maxDeeds: number | undefined;
  readonly asksBeforeTelling: boolean;
  readonly retells: boolean;
  private readonly callbacks: CommunityOptions<string>;
  private isAsking = false;

  constructor(options: unknown) {
    const given = checkObject('options', options, OPTION_KEYS) as CommunityOptions<string>;
    this.customs = new Customs(given.rules, given.clock);
    this.callbacks = {
      member: optional(checkFunction, 'options.member', given.member),
      willTell: optional(checkFunction, 'options.willTell', given.willTell),
      retell: optional(checkFunction, 'options.retell', given.retell),
      care: optional(checkFunction, 'options.care', given.care),
    };
    this.asksBeforeTelling = this.callbacks.willTell !== undefined;
    this.retells = this.callbacks.retell !== undefined;
    this.maxDeeds = optional(checkInteger, 'options.maxDeeds', given.maxDeeds, 1, MAX_DEEDS);
  }

  refuseIfAsking(): void {
    if (this.isAsking) throw new TypeError('a community cannot be changed by its own callbacks');
  }

  /** Runs code that calls the game. */
  ask<Answer>(question: () => Answer): Answer {
    this.isAsking = true;
    try {
      return question();
    } finally {
      this.isAsking = false;
    }
  }

  now(): number {
    return this.ask(() => this.customs.now());
  }

  createMember(id: string): Member {
    const { member } = this.callbacks;
    return new Member(this.customs.createCharacter(member?.(id)));
  }

  willTell(from: string, to: string, deed: number): boolean {
    const { willTell } = this.callbacks;
    return !willTell || checkBoolean("willTell's result", willTell(from, to, deed));
  }

  /** The version that a teller passes on, where it believes `own`. */
  retell(from: string, to: string, memory: StoredEvent, own: Version): Version {
    const { retell } = this.callbacks;
    const field = "retell's result";
    const told: unknown = retell?.(from, to, toMemoryEvent(memory));
    const fields =
      told === undefined ? {} : checkObject(field, checkRecord(field, told), BELIEF_KEYS);
    return checkVersion(field, fields, own, Infinity);
  }

  /** Whether the game has a say in what a member makes of a deed. */
  hasOpinions(resident: Resident, deed: Deed): boolean {
    return resident.appraises || this.knownCare(resident, deed) === undefined;
  }

  /** How much a member cares about a deed's target, unless the game has to be asked. */
  knownCare(resident: Resident, deed: Deed): number | undefined {
    if (deed.original.details?.target === undefined) return 1;
    return this.callbacks.care ? undefined : this.careFromRules(resident, deed);
  }

  askCare(resident: Resident, deed: Deed): number {
    const { care } = this.callbacks;
    const fromRules = this.careFromRules(resident, deed);
    const answer = care?.(resident.id, deed.original.details!.target!, fromRules);
    return optional(checkNumber, "care's result", answer, -MAX_FACTOR, MAX_FACTOR) ?? fromRules;
  }

  private careFromRules({ id, factions }: Resident, { original, targetFactions }: Deed): number {
    return this.customs.social.careOf(factions, targetFactions, id === original.details!.target);
  }
}
