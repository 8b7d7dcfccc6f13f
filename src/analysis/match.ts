import type { FindingSeverity } from './severity.js';

/** The built-in weapons. A game adds its own through `MatchOptions.weapons`. */
export type MatchWeapon = 'sniper' | 'smg' | 'assault' | 'lmg' | 'shotgun';

/** The ids of the built-in rules. They never change, so a game can key translations on them. */
export type MatchRuleId =
  | 'small-sample'
  | 'perfect-survival'
  | 'aim-poor'
  | 'aim-average'
  | 'strong-performance'
  | 'kd-strong'
  | 'survival-issue'
  | 'positioning-weak'
  | 'passive'
  | 'sniper-specialist'
  | 'assault-rusher'
  | 'lmg-anchor'
  | 'shotgun-warning'
  | 'smg-overextended'
  | 'even-match';

/** A match line, as numbers or as the text a player typed. A missing value is a bad field. */
export interface MatchInput {
  /** A whole number from 0 to the `maxKills` limit, 200 by default. */
  readonly kills: number | string | null | undefined;
  /** A whole number from 0 to the `maxDeaths` limit, 200 by default. */
  readonly deaths: number | string | null | undefined;
  /** In percent: `45`, `'45%'` or `'45,5'`. */
  readonly accuracy: number | string | null | undefined;
  /** A weapon's name or one of its aliases, in any letter case. */
  readonly weapon: string | null | undefined;
}

/** A match line, checked and tidied. */
export interface MatchStats<Weapon extends string = MatchWeapon> {
  /** A whole number from 0. */
  readonly kills: number;
  /** A whole number from 0. */
  readonly deaths: number;
  /** In percent. */
  readonly accuracy: number;
  /** The weapon's own name, never an alias. */
  readonly weapon: Weapon;
}

/** What follows from the kills and deaths. */
export interface MatchMetrics {
  /** Kills for each death, unrounded. With no deaths it is the kills. */
  readonly kd: number;
  /** Kills plus deaths. */
  readonly sampleSize: number;
  /** Whether `sampleSize` is under the `minSampleSize` threshold. */
  readonly smallSample: boolean;
}

/** What a rule is shown: the stats and the metrics in one frozen object. */
export interface MatchFacts<Weapon extends string = MatchWeapon>
  extends MatchStats<Weapon>, MatchMetrics {}

/** One thing that a rule noticed. */
export interface MatchFinding<RuleId extends string = MatchRuleId> {
  /** The rule's id: its key in the config's `rules`. */
  readonly rule: RuleId;
  /** How much it matters, for choosing a colour or an icon. */
  readonly severity: FindingSeverity;
  /** What happened. */
  readonly message: string;
  /** What to try next time. Absent when the rule has no advice. */
  readonly suggestion?: string;
  /** False for a warning or an error. */
  readonly passed: boolean;
}

/** A field that could not be read. */
export interface MatchFieldError {
  /** The input to mark on the form. */
  readonly field: keyof MatchInput;
  /** Says what is allowed and what arrived, of which long text is cut short. */
  readonly message: string;
}

/** The result for a good match line. */
export interface MatchReport<
  Weapon extends string = MatchWeapon,
  RuleId extends string = MatchRuleId,
> {
  /** True: every field could be read. */
  readonly ok: true;
  /** The line as it was understood. */
  readonly stats: MatchStats<Weapon>;
  /** What follows from its kills and deaths. */
  readonly metrics: MatchMetrics;
  /** Those of general rules, then those of the weapon's. */
  readonly findings: readonly MatchFinding<RuleId>[];
  /** One line for a results screen: the figures, then the main finding. */
  readonly summary: string;
}

/** The result for a match line that could not be read. */
export interface MatchRefusal {
  /** False: at least one field was bad. */
  readonly ok: false;
  /** One for each bad field, in the order kills, deaths, accuracy, weapon. */
  readonly errors: readonly [MatchFieldError, ...MatchFieldError[]];
}

/** What `analyzeMatch` returns. Test `ok` to tell which. */
export type MatchAnalysis<
  Weapon extends string = MatchWeapon,
  RuleId extends string = MatchRuleId,
> = MatchReport<Weapon, RuleId> | MatchRefusal;
