import { checkNumber, checkObject } from '../core/checks.js';

/** Where the verdicts of a `PlayerMemory` tip. Each is a finite number of at least 0. */
export interface Thresholds {
  /** The fewest attacks at which the player can favour attack. */
  readonly attackFavour: number;
  /** To favour attack, attacks must be strictly more than this many times the skills. */
  readonly attackToSkillRatio: number;
  /** The fewest turns running without block that leave the player undefended. */
  readonly undefendedTurns: number;
  /** The fewest cards that make a turn busy. */
  readonly busyTurnCards: number;
}

/** The thresholds that hold wherever a game gives none of its own. */
export const DEFAULT_THRESHOLDS: Thresholds = /* @__PURE__ */ Object.freeze({
  attackFavour: 4,
  attackToSkillRatio: 2,
  undefendedTurns: 3,
  busyTurnCards: 4,
});

export const THRESHOLD_NAMES = /* @__PURE__ */ Object.keys(
  DEFAULT_THRESHOLDS,
) as (keyof Thresholds)[];

/** `base` with checked `changes` laid over it, frozen. It is `base` itself if nothing differs. */
export function overrideThresholds(base: Thresholds, changes: unknown = {}): Thresholds {
  const fields = checkObject('thresholds', changes, THRESHOLD_NAMES);
  let thresholds = base;
  for (const name of THRESHOLD_NAMES) {
    const value = fields[name];
    if (value !== undefined && value !== base[name]) {
      thresholds = { ...thresholds, [name]: checkNumber(`thresholds.${name}`, value, 0) };
    }
  }
  return Object.freeze(thresholds);
}
