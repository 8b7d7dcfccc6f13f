import { createEnemyAIContext, WeightedAI } from 'grudgebook';
import { expect } from 'vitest';

/** The context after these moves, given as words. */
export const after = (moves = '') =>
  createEnemyAIContext({ history: moves.split(' ').filter(Boolean) });

/** Slay the Spire's Jaw Worm, computed from the game's rules and not observed in play, plus one rule. */
export const createWorm = () =>
  new WeightedAI({
    moves: {
      chomp: { weight: 25, maxInARow: 1 },
      thrash: { weight: 30, maxInARow: 2 },
      bellow: { weight: 45, maxInARow: 1 },
    },
    opener: 'chomp',
    rules: [
      {
        name: 'punish aggression',
        when: (c) => c.playerMemory.favoursAttack(),
        add: { bellow: 20 },
      },
    ],
  });

export function expectRefusal(action, kind, message) {
  expect(action).toThrow(kind);
  expect(action).toThrow(message);
}
