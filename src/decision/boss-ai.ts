import { checkNumber, checkObject } from '../core/checks.js';
import type { EnemyAIContext } from './enemy-ai-context.js';
import { WeightedAI } from './weighted-ai.js';

/** The moves of `BossAI`. What each does is up to the game. */
export const BossMove = /* @__PURE__ */ Object.freeze({
  Attack: 'attack',
  Defend: 'defend',
  DamageOnCardPlay: 'damageOnCardPlay',
} as const);

/** `'attack'`, `'defend'` or `'damageOnCardPlay'`. */
export type BossMove = (typeof BossMove)[keyof typeof BossMove];

/** The rules of `BossAI`, each under its own name. Each fits any AI with the move it adds to. */
export const BOSS_RULES = /* @__PURE__ */ Object.freeze({
  /** +20 defend while the player favours attack. */
  guardAgainstAttacks: /* @__PURE__ */ Object.freeze({
    name: 'guardAgainstAttacks',
    when: (context: EnemyAIContext): boolean => context.playerMemory.favoursAttack(),
    add: /* @__PURE__ */ Object.freeze({ defend: 20 }),
  }),
  /** +20 attack while the player is undefended. */
  strikeUndefended: /* @__PURE__ */ Object.freeze({
    name: 'strikeUndefended',
    when: (context: EnemyAIContext): boolean => context.playerMemory.isUndefended(),
    add: /* @__PURE__ */ Object.freeze({ attack: 20 }),
  }),
  /** +15 damageOnCardPlay after a busy turn. */
  punishBusyTurn: /* @__PURE__ */ Object.freeze({
    name: 'punishBusyTurn',
    when: (context: EnemyAIContext): boolean => context.playerMemory.hadBusyTurn(),
    add: /* @__PURE__ */ Object.freeze({ damageOnCardPlay: 15 }),
  }),
});

/** What `new BossAI` takes. */
export interface BossAIOptions {
  /** Base weights, from 0 up. Those left out stay at attack 50, defend 50, damageOnCardPlay 0. */
  readonly weights?: { readonly [Move in BossMove]?: number | undefined } | undefined;
}

/**
 * A ready boss that answers the player through `BOSS_RULES`. With no weight left, it attacks.
 *
 * @example
 * ```ts
 * import { BossAI, createEnemyAIContext, PlayerMemory } from 'grudgebook';
 *
 * const playerMemory = PlayerMemory.from({ attackCardsPlayed: 6 });
 * const intent = new BossAI().decide(createEnemyAIContext({ playerMemory }));
 * intent.rules; // => ['guardAgainstAttacks']
 * ```
 */
export class BossAI extends WeightedAI<BossMove> {
  /** A weight below 0 is a RangeError, and one for any other move a TypeError. */
  constructor(options: BossAIOptions = {}) {
    const { weights = {} } = checkObject('options', options, ['weights']);
    const given = checkObject('weights', weights, Object.values(BossMove));
    const { attack = 50, defend = 50, damageOnCardPlay = 0 } = given;
    super({
      moves: {
        attack: { weight: checkNumber('weights.attack', attack, 0) },
        defend: { weight: checkNumber('weights.defend', defend, 0) },
        damageOnCardPlay: { weight: checkNumber('weights.damageOnCardPlay', damageOnCardPlay, 0) },
      },
      rules: Object.values(BOSS_RULES),
      fallback: 'attack',
    });
  }
}
