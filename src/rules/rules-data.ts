import type { HearsayRule } from '../npc/policy.js';

/** Strength halves every `halfLife` time units. It never quite runs out. */
export interface HalfLifeFade {
  readonly halfLife: number;
}

/** Strength moves toward 0 by `rate` for each time unit. */
export interface RateFade {
  readonly rate: number;
}

/** Strength is flat until the age `hold` (default 0), then falls straight to 0 at `duration`. */
export interface DurationFade {
  readonly duration: number;
  readonly hold?: number | undefined;
}

/** Repeats of one type by one actor count for less and less. */
export interface StackRule {
  /** Past this many, the weakest is forgotten. Default: no limit. */
  readonly limit?: number | undefined;
  /** The i-th strongest, from 0, counts `multiplier`^i. From 0 to 1; default 1. */
  readonly multiplier?: number | undefined;
}

/** The rules of one event type. A key set here replaces that of `defaults` whole; `null` is off. */
export interface TypeRule<Pool extends string = string> {
  /** The weight of an event that names none. Default 1. */
  readonly weight?: number | undefined;
  readonly fade?: HalfLifeFade | RateFade | DurationFade | null | undefined;
  readonly stack?: StackRule | null | undefined;
  /** A repeat by the same actor on the same target is ignored for this long. */
  readonly cooldown?: number | null | undefined;
  /** The pool that takes the weight. A pooled type has no `fade` or `stack`. */
  readonly pool?: Pool | null | undefined;
  readonly hearsay?: HearsayRule | undefined;
}

/** Lasting regard: one running total for each actor, which eviction cannot touch. */
export interface PoolRule {
  /** At most 0. Default -1e9. */
  readonly min?: number | undefined;
  /** At least 0. Default 1e9. */
  readonly max?: number | undefined;
  readonly fade?: HalfLifeFade | RateFade | null | undefined;
}

/** On each read, `baseline` is added and the sum is then held within [min, max]. */
export interface AttitudeRule {
  readonly baseline?: number | undefined;
  readonly min?: number | undefined;
  readonly max?: number | undefined;
}

/** The contents of a rules file. Times are in the unit of the game's clock. */
export interface NpcRulesData<Type extends string = string, Pool extends string = string> {
  /** For editors; ignored here. */
  readonly $schema?: string | undefined;
  readonly defaults?: TypeRule<NoInfer<Pool>> | undefined;
  /** When given, remembering a type that is not listed is a RangeError. */
  readonly types?: { readonly [Name in Type]: TypeRule<NoInfer<Pool>> } | undefined;
  readonly pools?: { readonly [Name in Pool]: PoolRule } | undefined;
  readonly attitude?: AttitudeRule | undefined;
}

/** One thing wrong with a set of rules. */
export interface RulesMistake {
  /** Such as `types.insult.fade.halflife`. Empty for the file as a whole. */
  readonly path: string;
  /** A whole sentence, which names the path. */
  readonly message: string;
  /** Where a syntax error is, counted from 1. */
  readonly line?: number;
  readonly column?: number;
}

/** What bad rules throw: a SyntaxError, TypeError or RangeError that also lists its mistakes. */
export interface RulesError extends Error {
  readonly mistakes: readonly RulesMistake[];
}
