import {
  BossAI,
  Tactician,
  type BossMove,
  type EnemyAIContext,
  type TacticianOptions,
} from 'grudgebook';
import type { Balance } from './balance.js';

/** A boss with no favourite move, which learns one. Pass it to each `CardFight` as `tactician`. */
export function createLearningBoss(
  difficulty: Omit<TacticianOptions<BossMove>, 'ai'> = {},
): Tactician<BossMove> {
  const ai = new BossAI({ weights: { attack: 50, defend: 50, damageOnCardPlay: 50 } });
  return new Tactician({ ai, ...difficulty });
}

/** A tactician's `lead`: the share of health that the player has left, less the boss's. */
export function healthLead({ playerHealth }: Balance): (context: EnemyAIContext) => number {
  return (now) => now.playerHealth / playerHealth - now.enemyHealth / now.enemyMaxHealth;
}
