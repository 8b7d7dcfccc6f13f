import type { MoveLimit } from './moves.js';

/** What settles a decision: the first of these that applies. */
export const DecidedBy = /* @__PURE__ */ Object.freeze({
  Opener: 'opener',
  Force: 'force',
  Roll: 'roll',
  Fallback: 'fallback',
} as const);

/** `'opener'`, `'force'`, `'roll'` or `'fallback'`. */
export type DecidedBy = (typeof DecidedBy)[keyof typeof DecidedBy];

/** How one move came by its odds. */
export interface MoveExplanation<Move extends string = string> {
  readonly move: Move;
  /** The weight it was declared with. */
  readonly baseWeight: number;
  /** The fired rules that add to it, multiply it or force it, in order. */
  readonly rules: readonly string[];
  /** Every limit that bars it now. */
  readonly limits: readonly MoveLimit[];
  /** After the rules, or 0 when it is barred. */
  readonly weight: number;
  /** From 0 to 1. It follows `weight` only when the roll decides. */
  readonly odds: number;
}

/** What `explain` returns. Frozen, plain JSON. */
export interface DecisionExplanation<Move extends string = string> {
  /** Unless this is `'roll'`, one move has odds of 1. */
  readonly decidedBy: DecidedBy;
  /** The names of the rules that fired, as the intent would list them. */
  readonly rules: readonly string[];
  /** In declared order. */
  readonly moves: readonly MoveExplanation<Move>[];
}
