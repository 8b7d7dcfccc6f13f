import { createEnemyAIContext, createRandom, PlayerMemory } from 'grudgebook';
import type { EnemyIntent, WeightedAI } from 'grudgebook';
import { ensure } from './oracle.js';

const TURNS = 8;
/** The flags that the sample files ask for. */
const FLAGS = ['hit', 'modeShift'];

/**
 * The intents of one fight, in which the enemy's health runs down and each intent goes through JSON.
 * With `saved`, the fight goes on from that intent.
 */
export function fight(enemy: WeightedAI, seed: number, saved?: unknown): EnemyIntent[] {
  const random = createRandom(seed);
  const history = saved === undefined ? [] : [enemy.moves[0]!];
  let previousIntent = saved as EnemyIntent | undefined;
  return Array.from({ length: TURNS }, (_, turn) => {
    const context = createEnemyAIContext({
      enemyHealth: 100 - (100 * turn) / (TURNS - 1),
      enemyMaxHealth: 100,
      history,
      previousIntent,
      playerMemory: random() < 0.5 ? PlayerMemory.EMPTY : new PlayerMemory(9, 0, 6, 4),
      game: Object.fromEntries(FLAGS.map((flag) => [flag, random() < 0.3])),
    });
    const odds = enemy.odds(context);
    const total = Object.values(odds).reduce((sum, each) => sum + Math.abs(each), 0);
    ensure(Math.abs(total - 1) < 1e-9, 'the odds do not sum to 1');
    const intent = enemy.decide(context, random);
    ensure(odds[intent.move]! > 0, 'it made a move that had no odds');
    history.push(intent.move);
    previousIntent = JSON.parse(JSON.stringify(intent)) as EnemyIntent;
    return intent;
  });
}

/** Whether `decide` refuses weights that grow past the largest number, which only a fight can show. */
export function overflowsIn(enemy: WeightedAI, seed: number): boolean {
  try {
    fight(enemy, seed);
    return false;
  } catch (error) {
    if (/^RangeError: the (weight after|sum of the weights).* got Infinity$/.test(String(error)))
      return true;
    throw error;
  }
}
