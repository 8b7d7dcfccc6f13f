import type { EnemyAIContext } from './enemy-ai-context.js';
import type { EnemyIntent } from './enemy-intent.js';

/** Anything that chooses an enemy's move. An AI holds no state, so one serves many enemies. */
export interface EnemyAI<Move extends string = string, Game = unknown, Data = unknown> {
  /** `random` returns a roll from 0 to 1, and defaults to `Math.random`. */
  decide(context: EnemyAIContext<Move, Game>, random?: () => number): EnemyIntent<Move, Data>;
}
