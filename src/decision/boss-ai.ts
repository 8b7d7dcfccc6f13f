import { checkNumber, checkObject } from '../core/checks.js';
import type { EnemyAIContext } from './enemy-ai-context.js';
import { WeightedAI } from './weighted-ai.js';

/** The moves of `BossAI`. What each does is up to the game. */
export const BossMove = /* @__PURE__ */ Object.freeze({
  /** Weight 50 by default, and 20 more while the player is undefended. */
  Attack: 'attack',
  /** Weight 50 by default, and 20 more while the player favours attack. */
  Defend: 'defend',
  /** Weight 0 by default, and 15 more after a busy turn. */
  DamageOnCardPlay: 'damageOnCardPlay',
} as const);

/** `'attack'`, `'defend'` or `'damageOnCardPlay'`. */
export type BossMove = (typeof BossMove)[keyof typeof BossMove];

/** The rules of `BossAI`, each under its own name. Each fits any AI with the move it adds to. */
export const BOSS_RULES = /* @__PURE__ */ Object.freeze({
  /** +20 defend while the player favours attack. */
  guardAgainstAttacks: /* @__PURE__ */ Object.freeze({
    /** Listed in an intent's `rules` when it fires. */
    name: 'guardAgainstAttacks',
    /** Asks `playerMemory.favoursAttack()`. */
    when: (context: EnemyAIContext): boolean => context.playerMemory.favoursAttack(),
    /** Added to the weights while it fires. */
    add: /* @__PURE__ */ Object.freeze({
      /** On top of a base weight that defaults to 50. */
      defend: 20,
    }),
  }),
  /** +20 attack while the player is undefended. */
  strikeUndefended: /* @__PURE__ */ Object.freeze({
    /** Listed in an intent's `rules` when it fires. */
    name: 'strikeUndefended',
    /** Asks `playerMemory.isUndefended()`. */
    when: (context: EnemyAIContext): boolean => context.playerMemory.isUndefended(),
    /** Added to the weights while it fires. */
    add: /* @__PURE__ */ Object.freeze({
      /** On top of a base weight that defaults to 50. */
      attack: 20,
    }),
  }),
  /** +15 damageOnCardPlay after a busy turn. */
  punishBusyTurn: /* @__PURE__ */ Object.freeze({
    /** Listed in an intent's `rules` when it fires. */
    name: 'punishBusyTurn',
    /** Asks `playerMemory.hadBusyTurn()`. */
    when: (context: EnemyAIContext): boolean => context.playerMemory.hadBusyTurn(),
    /** Added to the weights while it fires. */
    add: /* @__PURE__ */ Object.freeze({
      /** On top of a base weight that defaults to 0. */
      damageOnCardPlay: 15,
    }),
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
