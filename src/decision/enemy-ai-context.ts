import { hasCounters, PlayerMemory, type PlayerMemoryCounters } from '../combat/player-memory.js';
import {
  checkInteger,
  checkList,
  checkName,
  checkNumber,
  checkObject,
  checkPositive,
  optional,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { checkIntent, type EnemyIntent } from './enemy-intent.js';
import { NO_HISTORY } from './missing-history.js';

const MAX_HISTORY = 100_000;

const KEYS = [
  'playerHealth',
  'enemyHealth',
  'enemyMaxHealth',
  'enemyAttack',
  'enemyArmour',
  'turnNumber',
  'history',
  'previousIntent',
  'playerMemory',
  'game',
];

/** Not enumerable, so that a context can still be spread, cloned and logged. */
const UNKNOWN_MAX_HEALTH: PropertyDescriptor = {
  get: () => refuse('enemyMaxHealth', 'given with enemyHealth, since it is read', undefined, false),
};

/** All that one enemy knows when it decides. Frozen, apart from `game`. */
export interface EnemyAIContext<Move extends string = string, Game = unknown> {
  /** Any finite number. Defaults to 100. */
  readonly playerHealth: number;
  /** Any finite number. Defaults to `enemyMaxHealth`. */
  readonly enemyHealth: number;
  /** Above 0. Defaults to 100. If only `enemyHealth` was given, it is unknown, and reading it throws. */
  readonly enemyMaxHealth: number;
  /** Any finite number. Defaults to 0. */
  readonly enemyAttack: number;
  /** Any finite number. Defaults to 0. */
  readonly enemyArmour: number;
  /** A whole number from 0. Defaults to the history's length plus 1. */
  readonly turnNumber: number;
  /** This enemy's moves in this combat, oldest first. Limits, the opener and phases read it. */
  readonly history: readonly Move[];
  /** The last intent that this enemy was given. An AI with phases goes on from it. */
  readonly previousIntent?: EnemyIntent<Move>;
  /** Defaults to `PlayerMemory.EMPTY`. */
  readonly playerMemory: PlayerMemory;
  /** The game's own value, such as habits, a prediction or statuses. Not copied or frozen. */
  readonly game: Game;
}

/** What `createEnemyAIContext` takes: any of a context's fields. `playerMemory` may be plain data. */
export type EnemyAIContextOptions<Move extends string = string, Game = unknown> = {
  readonly [Key in keyof EnemyAIContext]?:
    | (Key extends 'playerMemory' ? PlayerMemoryCounters : EnemyAIContext<Move, Game>[Key])
    | undefined;
};

/**
 * Checks and copies the fields given, fills in the rest, and freezes the result.
 *
 * @example
 * ```ts
 * import { createEnemyAIContext } from 'grudgebook';
 *
 * const context = createEnemyAIContext({ enemyHealth: 40, history: ['bite', 'howl'] });
 * context.turnNumber; // => 3
 * context.playerHealth; // => 100
 * ```
 */
export function createEnemyAIContext<Move extends string = never, Game = undefined>(
  options: EnemyAIContextOptions<Move, Game> = {},
): EnemyAIContext<NoInfer<Move>, NoInfer<Game>> {
  checkObject('context', options, KEYS);
  const maxHealth = optional(checkPositive, 'enemyMaxHealth', maxHealthOf(options));
  const {
    playerHealth = 100,
    enemyHealth = maxHealth,
    enemyAttack = 0,
    enemyArmour = 0,
    history: played = NO_HISTORY,
    playerMemory = PlayerMemory.EMPTY,
  } = options;
  const history =
    played === NO_HISTORY
      ? played
      : Object.freeze(checkList('history', played, MAX_HISTORY, checkName));
  const { turnNumber = history.length + 1, previousIntent, game } = options;
  const context: { -readonly [Key in keyof EnemyAIContext]?: EnemyAIContext[Key] } = {
    playerHealth: checkNumber('playerHealth', playerHealth),
    enemyHealth: checkNumber('enemyHealth', enemyHealth),
    enemyAttack: checkNumber('enemyAttack', enemyAttack),
    enemyArmour: checkNumber('enemyArmour', enemyArmour),
    turnNumber: checkInteger('turnNumber', turnNumber),
    history,
    playerMemory: checkPlayerMemory(playerMemory),
  };
  if (maxHealth === undefined) Object.defineProperty(context, 'enemyMaxHealth', UNKNOWN_MAX_HEALTH);
  else context.enemyMaxHealth = maxHealth;
  if (previousIntent !== undefined) {
    context.previousIntent = checkIntent('previousIntent', previousIntent);
  }
  if (game !== undefined) context.game = game;
  return Object.freeze(context) as EnemyAIContext<Move, Game>;
}

/** A finished context as it is. Any other, such as a spread copy, is checked and filled in. */
export function checkContext(context: EnemyAIContext): EnemyAIContext {
  checkObject('context', context);
  // A copy is extensible, and asking that takes half the time of asking whether it is frozen.
  const finished =
    !Object.isExtensible(context) &&
    'enemyMaxHealth' in context &&
    isPlayerMemory(context.playerMemory) &&
    Array.isArray(context.history);
  return finished ? context : createEnemyAIContext(context);
}

/** Undefined if it is unknown. `options` may be a context, whose unknown maximum cannot be read. */
function maxHealthOf(options: EnemyAIContextOptions): unknown {
  if (Object.getOwnPropertyDescriptor(options, 'enemyMaxHealth')?.enumerable === false) return;
  const { enemyHealth, enemyMaxHealth = enemyHealth === undefined ? 100 : undefined } = options;
  return enemyMaxHealth;
}

function checkPlayerMemory(memory: unknown): PlayerMemory {
  if (isPlayerMemory(memory)) return memory;
  if (hasCounters(memory)) return PlayerMemory.fromJSON(memory);
  const rule = "a PlayerMemory, such as a tracker's getMemory(), or the plain data of one";
  return refuse('playerMemory', rule, memory, false);
}

/** Not instanceof, which is false between the ESM and CJS copies. */
function isPlayerMemory(memory: unknown): memory is PlayerMemory {
  return typeof (memory as PlayerMemory | undefined)?.favoursAttack === 'function';
}
