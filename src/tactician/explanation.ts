import type { DecisionExplanation, MoveExplanation } from '../decision/explanation.js';

/** How one move came by its odds under a `Tactician`. Only `odds` differs from the AI's own. */
export interface TacticianMoveExplanation<
  Move extends string = string,
> extends MoveExplanation<Move> {
  /** What it should bring, now and later, in the game's unit. `null` with no score and no guess. */
  readonly worth: number | null;
}

/** What a tactician's `explain` returns. Frozen, plain JSON. */
export interface TacticianExplanation<
  Move extends string = string,
> extends DecisionExplanation<Move> {
  /** The skill in effect, from -1 to 1. Under a `lead` it is within ±0.95, unless `skill` is past that. */
  readonly skill: number;
  /** In declared order. */
  readonly moves: readonly TacticianMoveExplanation<Move>[];
}
