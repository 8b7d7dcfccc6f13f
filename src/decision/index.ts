export { BOSS_RULES, BossAI, BossMove } from './boss-ai.js';
export type { BossAIOptions } from './boss-ai.js';
export type { DecisionRule, WeightAmount, WeightChanges } from './decision-rules.js';
export { createEnemyAIContext } from './enemy-ai-context.js';
export type { EnemyAIContext, EnemyAIContextOptions } from './enemy-ai-context.js';
export type { EnemyAI } from './enemy-ai.js';
export type { EnemyIntent } from './enemy-intent.js';
export { DecidedBy } from './explanation.js';
export type {
  DecisionExplanation,
  MoveExplanation,
  TacticianExplanation,
  TacticianMoveExplanation,
} from './explanation.js';
export { MoveLimit } from './moves.js';
export type { DecisionCondition, MoveOptions } from './moves.js';
export type { FightRecord } from './difficulty.js';
export { Tactician } from './tactician.js';
export type { FightResult, MoveScores, TacticianOptions, TacticianSave } from './tactician.js';
export type { ScoreErrors, SituationSave, WorthSave } from './worths.js';
export { WeightedAI } from './weighted-ai.js';
export type { WeightedAIOptions, WeightedIntent } from './weighted-ai.js';
