import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkObject,
  optional,
} from '../core/checks.js';
import { Customs, MAX_DEEDS, type Member } from '../npc/member.js';
import type { CommunityOptions } from './community-options.js';

/**
 * The game, as a community sees it: checked options, and callbacks whose answers are checked.
 * While the game is being asked, the community refuses to change.
 */
export class Host {
  readonly customs: Customs;
  /** As given: if it is undefined here, it comes from the save, or else the default. */
  readonly maxDeeds: number | undefined;
  private readonly callbacks: CommunityOptions<string>;
  private isAsking = false;

  constructor(options: unknown) {
    checkObject('options', options, ['rules', 'clock', 'member', 'willTell', 'maxDeeds']);
    const { rules, clock, member, willTell, maxDeeds } = options as CommunityOptions<string>;
    this.customs = new Customs(rules, clock);
    this.callbacks = {
      member: optional(checkFunction, 'options.member', member),
      willTell: optional(checkFunction, 'options.willTell', willTell),
    };
    this.maxDeeds = optional(checkInteger, 'options.maxDeeds', maxDeeds, 1, MAX_DEEDS);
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
    return this.customs.createMember(id, member?.(id));
  }

  willTell(from: string, to: string, deed: number): boolean {
    const { willTell } = this.callbacks;
    return !willTell || checkBoolean("willTell's result", willTell(from, to, deed));
  }
}
