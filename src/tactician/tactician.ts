import {
  checkBoolean,
  checkChoice,
  checkFunction,
  checkName,
  checkNumber,
  checkObject,
  checkSavedList,
  optional,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { frozenRecord } from '../core/json.js';
import { openSave, type SaveHeader } from '../core/saves.js';
import { checkContext, type EnemyAIContext } from '../decision/enemy-ai-context.js';
import type { EnemyAI } from '../decision/enemy-ai.js';
import { NO_HISTORY } from '../decision/missing-history.js';
import type { Weighing } from '../decision/weighing.js';
import type { WeightedAI, WeightedIntent } from '../decision/weighted-ai.js';
import { checkFightRecord, Difficulty, type FightRecord } from './difficulty.js';
import type { TacticianExplanation } from './explanation.js';
import { HistorySlips } from './history-slips.js';
import { lean } from './lean.js';
import { readScene, type Scene } from './scene.js';
import {
  checkScore,
  checkScores,
  checkSettings,
  loadSettings,
  overlaySettings,
  saveSettings,
  type Settings,
  type TacticianSettingsSave,
} from './settings.js';
import { tactician1To2 } from './tactician-v1.js';
import { Worths, type WorthsSave } from './worths.js';

/**
 * A number for any of the moves, in any one unit, within ±1e100. Higher is better for the enemy,
 * and 0 is worth nothing: 5 and 5.01 are a near tie, while 0 and 0.01 are not.
 */
export type MoveScores<Move extends string = string> = {
  readonly [Name in Move]?: number | undefined;
};

/**
 * What `new Tactician` and `Tactician.fromJSON` take. A save keeps `skill`, `winRate` and
 * `worths` for a load that leaves them out. Giving `skill` or `winRate` replaces both, and
 * another `winRate` starts the steering afresh.
 */
export interface TacticianOptions<
  Move extends string = string,
  Game = unknown,
  Payloads = Record<Move, unknown>,
  Phase extends string = string,
> {
  /** Gives the odds to lean from. Only its rolls are leaned, and its limits always hold. */
  readonly ai: WeightedAI<Move, Game, Payloads, Phase>;
  /**
   * How far the odds lean from the AI's own (0) toward better moves (1) or worse (-1). Defaults
   * to 0.95, since at 1 a move that began badly waits long for another try. With `winRate` it is
   * only where the skill starts, and defaults to `winRate - 0.5`.
   */
  readonly skill?: number | undefined;
  /** The share of fights that the enemy should win, from 0 to 1. `endFight` steers toward it. */
  readonly winRate?: number | undefined;
  /**
   * How far the player is ahead, clamped to -1..1. The enemy presses while it is above 0 and eases
   * off while it is below, which makes for close finishes.
   */
  readonly lead?: ((context: EnemyAIContext<NoInfer<Move>, Game>) => number) | undefined;
  /**
   * Names a situation whose worths are learned apart, starting from the general ones, which
   * `undefined` and `null` stand for. The 256 most recently scored are kept.
   */
  readonly situation?:
    ((context: EnemyAIContext<NoInfer<Move>, Game>) => string | null | undefined) | undefined;
  /** First guesses, in the unit of the scores. Each counts as one score, and fades like one. */
  readonly worths?: MoveScores<NoInfer<Move>> | undefined;
}

/** What `endTurn` takes. */
export interface TurnResult<Move extends string = string> {
  /** The move that the enemy carried out. Do not report a turn whose move never happened. */
  readonly move: Move;
  /** How much the whole turn changed the fight in the enemy's favour, in any one unit, within ±1e100. */
  readonly swing: number;
}

/** What `endFight` takes. */
export interface FightResult {
  /** Whether the tactician's side won. For a draw, do not call `endFight`. */
  readonly enemyWon: boolean;
}

/** A `Tactician` as plain JSON. */
export interface TacticianSave<Move extends string = string>
  extends SaveHeader<'Tactician', 2>, TacticianSettingsSave<Move>, WorthsSave<Move> {
  /** One once a fight has ended under a `winRate`, and until then none. */
  readonly record: FightRecord[];
}

const CHOSEN_IN = 'the one that the move was chosen in';

// prettier-ignore
const SAVE_KEYS = [
  'difficulty', 'guesses', 'record',
  'stats', 'base', 'midFight', 'moves', 'rules', 'situations', 'lastTurn',
];

/**
 * Wraps a `WeightedAI`, learns what each move is worth against one player, and uses that to play
 * as hard as you ask. Keep it from fight to fight, and save it with the game.
 *
 * @example
 * ```ts
 * import { BossAI, createEnemyAIContext, Tactician } from 'grudgebook';
 *
 * const boss = new Tactician({ ai: new BossAI() });
 * const context = createEnemyAIContext({ history: [] });
 * boss.endTurn({ move: 'attack', swing: 12 }, context);
 * boss.endTurn({ move: 'defend', swing: -4 }, context);
 * boss.odds(context).attack > boss.odds(context).defend; // => true
 * ```
 */
export class Tactician<
  Move extends string = string,
  Game = unknown,
  Payloads = Record<Move, unknown>,
  Phase extends string = string,
> implements EnemyAI<Move, Game> {
  /** The AI's move names, in declared order. */
  readonly moves: readonly Move[];
  private readonly ai: WeightedAI<Move, Game, Payloads, Phase>;
  private readonly lead: TacticianOptions['lead'];
  private readonly situation: TacticianOptions['situation'];
  private readonly given: Settings;
  /** Those that were given, and the rest from the last save that was loaded. */
  private settings: Settings;
  private worths: Worths;
  private difficulty: Difficulty;
  private readonly slips = new HistorySlips();

  /** Until a move has a score or a guess, it keeps the AI's own odds. */
  constructor(options: TacticianOptions<Move, Game, Payloads, Phase>) {
    if ('rollWeighing' in checkObject('options', options)) {
      refuse('options', 'an object with the AI in it: new Tactician({ ai })', options, false);
    }
    const keys = ['ai', 'skill', 'winRate', 'lead', 'situation', 'worths'];
    const fields = checkObject('options', options, keys);
    const { ai, lead, situation } = options as unknown as TacticianOptions;
    // Not instanceof, which is false between the ESM and CJS copies.
    if (typeof ai?.rollWeighing !== 'function') refuse('ai', 'a WeightedAI', ai, false);
    this.ai = options.ai;
    this.moves = options.ai.moves;
    this.lead = optional(checkFunction, 'lead', lead);
    this.situation = optional(checkFunction, 'situation', situation);
    this.given = this.settings = checkSettings(fields, ai.moves);
    this.worths = new Worths(ai.moves, this.settings.guesses ?? []);
    this.difficulty = new Difficulty(this.settings, lead !== undefined);
  }

  /** Loads what `toJSON` wrote, dropping the worths of moves that the AI no longer has. */
  static fromJSON<
    Move extends string = string,
    Game = unknown,
    Payloads = Record<Move, unknown>,
    Phase extends string = string,
  >(
    data: unknown,
    options: TacticianOptions<Move, Game, Payloads, Phase>,
  ): Tactician<Move, Game, Payloads, Phase> {
    const tactician = new Tactician(options);
    tactician.restore(data);
    return tactician;
  }

  /** From -1 to 1, before any `lead`: the option, or where `winRate` has steered it. */
  get skill(): number {
    return this.difficulty.skill;
  }

  /**
   * True from when the skill reaches either end and recent fights still miss `winRate`, until the
   * rate is held again. The enemy is too weak (`skill` is above 0) or too strong to hold it.
   */
  get isAtLimit(): boolean {
    return this.difficulty.isAtLimit;
  }

  /** Chooses a move. It draws exactly one roll, and changes nothing. */
  decide(
    context: EnemyAIContext<Move, Game>,
    random: () => number = Math.random,
  ): WeightedIntent<Move, Payloads, Phase> {
    checkFunction('random', random);
    const { weighing, odds } = this.consider(context);
    return this.ai.rollWeighing({ ...weighing, weights: odds, total: 1 }, random);
  }

  /** Each move's chance, from 0 to 1, of being what `decide` returns. Draws no roll. */
  odds(context: EnemyAIContext<Move, Game>): Readonly<Record<Move, number>> {
    const { odds } = this.consider(context);
    return frozenRecord(this.moves.map((name, index) => [name, odds[index]!]));
  }

  /** The AI's explanation with these odds, the skill in effect and each move's worth. */
  explain(context: EnemyAIContext<Move, Game>): TacticianExplanation<Move> {
    const { weighing, scene, skill, odds } = this.consider(context);
    const explanation = this.ai.explainWeighing(weighing);
    const worths = this.worths.expected(scene);
    const moves = explanation.moves.map((move, index) =>
      Object.freeze({ ...move, odds: odds[index]!, worth: worths[index] ?? null }),
    );
    return Object.freeze({ ...explanation, skill, moves: Object.freeze(moves) });
  }

  /**
   * Tells it how a turn went. It works out how much of that was this move's doing, and how much
   * was that of the last 16 moves in the context's `history`.
   *
   * @param context - The one that the move was chosen in. The AI's rules are asked about it again.
   */
  endTurn(result: TurnResult<Move>, context: EnemyAIContext<Move, Game>): void {
    const { move, swing } = checkObject('result', result, ['move', 'swing']);
    const played = this.moves.indexOf(checkChoice('result.move', move, this.moves));
    const checkedSwing = checkScore('result.swing', swing);
    const checked = checkTurnContext(context);
    const { scene } = this.look(checked);
    this.slips.check(this.moves[played]!, checked);
    this.worths.endTurn(played, checkedSwing, scene);
  }

  /**
   * For a game that knows what moves were worth, or would have been, with all their later effects.
   * Scoring only the move that was played works too, more slowly.
   *
   * @param context - The one that the move was chosen in. It is needed with a `situation`. Without
   * it, only averages are learned, and nothing of the rules that fired.
   */
  score(scores: MoveScores<Move>, context?: EnemyAIContext<Move, Game>): void {
    const checked = checkScores('scores', scores, this.moves);
    if (context === undefined && this.situation) {
      refuse('context', `${CHOSEN_IN}, since this tactician has a situation`, context, false);
    }
    const scene = context === undefined ? context : this.look(checkContext(context)).scene;
    if (checked.some((score) => score !== undefined)) this.worths.score(checked, scene);
  }

  /** Steers the skill toward `winRate`. Without that option it does nothing. */
  endFight(result: FightResult): void {
    const { enemyWon } = checkObject('result', result, ['enemyWon']);
    this.difficulty.endFight(checkBoolean('result.enemyWon', enemyWon));
  }

  /** A fresh plain object with all that it has learned. */
  toJSON(): TacticianSave<Move> {
    const { record } = this.difficulty;
    return {
      kind: 'Tactician',
      version: 2,
      ...saveSettings(this.settings, this.moves),
      record: record ? [{ ...record }] : [],
      ...this.worths.toJSON(),
    } as TacticianSave<Move>;
  }

  /** As `fromJSON`, in place, with this tactician's options. A bad save changes nothing. */
  restore(data: unknown): void {
    const save = openSave(data, 'Tactician', SAVE_KEYS, [tactician1To2]);
    const saved = loadSettings(save, this.moves);
    const settings = overlaySettings(saved, this.given);
    const [record] = checkSavedList('save.record', save.record, 1, checkFightRecord);
    this.worths = Worths.fromJSON(save, this.moves, settings.guesses ?? []);
    this.settings = settings;
    // A player who has just chosen an easier game should not have to lose many more fights to get it.
    const isNewGoal =
      saved.winRate !== undefined &&
      settings.winRate !== undefined &&
      saved.winRate !== settings.winRate;
    const kept = isNewGoal ? undefined : record;
    this.difficulty = new Difficulty(settings, this.lead !== undefined, kept);
  }

  private consider(given: EnemyAIContext): {
    weighing: Weighing;
    scene: Scene;
    skill: number;
    odds: number[];
  } {
    const context = checkContext(given);
    const { lead } = this;
    const skill = this.difficulty.skillAt(lead ? checkNumber('lead()', lead(context)) : 0);
    const { weighing, scene } = this.look(context);
    const odds = lean(scene.odds, this.worths.ranks(scene, Math.sign(skill)), Math.abs(skill));
    return { weighing, scene, skill, odds };
  }

  private look(context: EnemyAIContext): { weighing: Weighing; scene: Scene } {
    const { situation } = this;
    const name = optional(checkName, 'situation()', situation?.(context) ?? undefined);
    const weighing = this.ai.weigh(context);
    return { weighing, scene: readScene(context, weighing, name) };
  }
}

function checkTurnContext(given: EnemyAIContext | undefined): EnemyAIContext {
  if (given === undefined) refuse('context', `${CHOSEN_IN}, with its history`, given, false);
  const context = checkContext(given);
  if (context.history === NO_HISTORY) {
    const rule =
      "the enemy's earlier moves in this fight, which endTurn credits ([] on its first turn)";
    refuse('context.history', rule, undefined, false);
  }
  return context;
}
