import { checkRecord } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { clamp } from '../core/millionths.js';
import { checkInput } from './check-input.js';
import { readClock } from './clock.js';
import type { StoredEvent } from './event.js';
import { NpcMemory } from './npc-memory.js';
import { checkOptions, type CharacterSettings, type MemoryRules } from './options.js';
import { USUAL_HEARSAY, type SocialRules } from './policy.js';

const NO_SOCIAL_RULES: SocialRules = {
  hearsayOf: () => USUAL_HEARSAY,
  careOf: () => 1,
  caresByFaction: false,
  isImpartial: () => false,
  isImportant: () => false,
  strengthOf: (event) => event.weight,
  isStale: () => false,
  lastTimeOf: () => Infinity,
};

/** The rules and the clock that all members share, so that a deed has one meaning everywhere. */
export class Customs {
  readonly social: SocialRules;
  readonly rules: MemoryRules | undefined;
  private readonly settings: CharacterSettings;

  constructor(rules: MemoryRules | undefined, clock: (() => number) | undefined) {
    this.settings = checkOptions({ rules, clock });
    this.rules = rules;
    this.social = this.settings.policy.social ?? NO_SOCIAL_RULES;
  }

  now(): number {
    return readClock(this.settings.clock);
  }

  /** The time of a read. The clock is left alone where the answer cannot depend on it. */
  readTime(): number {
    return this.settings.policy.needsTime ? this.now() : 0;
  }

  /** The attitude of someone with no memories, in millionths. */
  baseline(): number {
    const { baseline, min, max } = this.settings.policy;
    return clamp(baseline, min, max);
  }

  checkInput(input: unknown, now: number): StoredEvent {
    return checkInput(this.settings.policy, input, now);
  }

  checkFeeling(field: string, name: unknown): string {
    return this.settings.policy.checkFeeling(field, name);
  }

  /** The present name of a type, which may have been renamed. */
  nameOf(type: string): string {
    return this.settings.policy.nameOf(type);
  }

  /** `nameOf`, which also refuses a type that the rules do not list. */
  checkType(type: string): string {
    const name = this.nameOf(type);
    this.settings.policy.defaultsOf(name);
    return name;
  }

  /** Where a new copy of a deed goes under today's rules. One of a dropped type goes where it did. */
  poolOf({ type, details }: StoredEvent): string | undefined {
    return this.social.hearsayOf(type) ? this.settings.policy.defaultsOf(type).pool : details?.pool;
  }

  /** `options` is what the game's `member` callback returned. */
  createCharacter(options: unknown): NpcMemory<string> {
    const { rules } = this;
    const { clock } = this.settings;
    const own = checkRecord("member's result", options ?? {});
    if ((own.rules ?? rules) !== rules || (own.clock ?? clock) !== clock) {
      refuse("a member's rules and clock", "left to the community's", own, true);
    }
    return new NpcMemory({ ...own, rules, clock });
  }
}
