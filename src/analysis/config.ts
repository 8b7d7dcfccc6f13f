import type { MatchFacts, MatchRuleId, MatchWeapon } from './match.js';
import type { FindingSeverity } from './severity.js';

/** The most that a player may enter. Each is a whole number of at least 1, and is itself allowed. */
export interface MatchLimits {
  /** Default 200. */
  readonly maxKills: number;
  /** Default 200. */
  readonly maxDeaths: number;
  /** In percent. Default 100. */
  readonly maxAccuracy: number;
  /** Characters in one field, padding included. Longer text is refused unread. Default 256. */
  readonly maxTextLength: number;
}

/** The numbers that the rules compare with. Accuracies are in percent. None may be negative. */
export interface MatchThresholds {
  /** Fewer kills plus deaths than this is a small sample. At least 1; default 5. */
  readonly minSampleSize: number;
  /** Aim is poor under this. Default 20. */
  readonly poorAccuracy: number;
  /** Aim is good from this up. At least `poorAccuracy`; default 40. */
  readonly goodAccuracy: number;
  /** The sniper and assault rules ask for more than this. Default 50. */
  readonly expertAccuracy: number;
  /** A kd under this is weak. Default 1. */
  readonly weakKd: number;
  /** A kd from this up is strong. At least `weakKd`; default 2. */
  readonly strongKd: number;
}

/** Words of 1 to 256 characters, or a function that picks them for a match. */
export type MatchText<Weapon extends string = MatchWeapon> =
  string | ((match: MatchFacts<Weapon>, thresholds: MatchThresholds) => string);

/** When a finding is made, and what it says. */
export interface MatchRule<Weapon extends string = MatchWeapon> {
  /** Whether the finding is made. It is not asked when the rule is skipped. */
  readonly when: (match: MatchFacts<Weapon>, thresholds: MatchThresholds) => boolean;
  /** A warning or an error makes the finding's `passed` false. */
  readonly severity: FindingSeverity;
  /** What happened. */
  readonly message: MatchText<Weapon>;
  /** What to try next time. */
  readonly suggestion?: MatchText<Weapon>;
  /** Makes this a weapon rule: tried only for that weapon, and never on a small sample. */
  readonly weapon?: Weapon;
  /** Whether a general rule, too, is skipped on a small sample. Default false. */
  readonly needsSample?: boolean;
}

/** Everything that `analyzeMatch` goes by, as `DEFAULT_MATCH_CONFIG` holds it. */
export interface MatchConfig {
  /** The most that a player may enter. */
  readonly limits: MatchLimits;
  /** The numbers that the rules compare with. */
  readonly thresholds: MatchThresholds;
  /** Each weapon's aliases. */
  readonly weapons: Readonly<Record<MatchWeapon, readonly string[]>>;
  /** By id, in the order they are tried. */
  readonly rules: Readonly<Record<MatchRuleId, MatchRule>>;
}

/**
 * A game's changes to `DEFAULT_MATCH_CONFIG`; whatever is left out stays. `Weapon` and `RuleId`
 * are the game's own names, and are inferred from the keys of `weapons` and `rules`.
 */
export interface MatchOptions<Weapon extends string = never, RuleId extends string = never> {
  /** Only the limits to change. */
  readonly limits?: Partial<MatchLimits>;
  /** Only the thresholds to change. */
  readonly thresholds?: Partial<MatchThresholds>;
  /** Each weapon's aliases, in place of those it had. `null` removes a built-in weapon. */
  readonly weapons?: { readonly [Name in MatchWeapon]?: readonly string[] | null } & {
    readonly [Name in Weapon]: Name extends MatchWeapon ? unknown : readonly string[];
  };
  /** New rules, and changes to the fields of built-in ones. `null` removes a built-in rule. */
  readonly rules?: {
    readonly [Id in MatchRuleId]?: Partial<MatchRule<MatchWeapon | NoInfer<Weapon>>> | null;
  } & {
    readonly [Id in RuleId]: Id extends MatchRuleId
      ? unknown
      : MatchRule<MatchWeapon | NoInfer<Weapon>>;
  };
}

/** The default config with a game's changes in it. What the game removed is `null`. */
export interface Settings extends Pick<MatchConfig, 'limits' | 'thresholds'> {
  readonly weapons: Readonly<Record<string, readonly string[] | null>>;
  readonly rules: Readonly<Record<string, MatchRule | null>>;
}
