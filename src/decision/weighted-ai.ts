import { checkFunction, checkNumber, checkObject } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { frozenRecord } from '../core/json.js';
import { checkRules, findMove, type CheckedRule, type DecisionRule } from './decision-rules.js';
import { checkContext, type EnemyAIContext } from './enemy-ai-context.js';
import type { EnemyAI } from './enemy-ai.js';
import { createIntent, type EnemyIntent } from './enemy-intent.js';
import type { DecidedBy, DecisionExplanation } from './explanation.js';
import {
  checkMoves,
  isBarred,
  isEverydayMove,
  type CheckedMove,
  type MoveLimit,
  type MoveOptions,
} from './moves.js';
import { createRuleNamer } from './rule-namer.js';
import { oddsOf, pick, type Weighing } from './weighing.js';

/**
 * `Move` is inferred from the keys of `moves` and nothing else, `Game` from any callback whose
 * parameter is annotated, and `Payloads`, each move's type of `data`, from the payloads.
 */
export interface WeightedAIOptions<
  Move extends string = string,
  Game = unknown,
  Payloads = Record<Move, unknown>,
> {
  /** The moves by name. Their order decides which roll picks which. */
  readonly moves: { readonly [Name in Move]: MoveOptions<NoInfer<Move>, Game> } & {
    readonly [Name in keyof Payloads]: {
      /** Its share of the odds before rules, from 0 up. At 0 it waits for a rule, or to be named. */
      readonly weight: number;
      /** The game's own JSON. Intents carry a frozen copy. */
      readonly data?: Payloads[Name];
    };
  };
  /** Run in order at every decision. */
  readonly rules?: readonly DecisionRule<NoInfer<Move>, Game>[] | undefined;
  /** Played on an empty history, unless it is barred. */
  readonly opener?: NoInfer<Move> | undefined;
  /**
   * Played despite its limits when no move has a chance. Defaults to the first move with a weight
   * above 0 and no limit but `maxInARow`, and is required if there is none.
   */
  readonly fallback?: NoInfer<Move> | undefined;
}

/** An `EnemyIntent` on which checking `move` narrows `data` to that move's payload. */
export type WeightedIntent<Move extends string, Payloads> = Move extends keyof Payloads
  ? unknown extends Payloads[Move]
    ? EnemyIntent<Move>
    : EnemyIntent<Move, Payloads[Move]> & {
        /** A frozen copy of the move's `data`. */
        readonly data: Payloads[Move];
      }
  : EnemyIntent<Move>;

/** Stands in for the weight of a barred move while the rules run. */
const BARRED = -1;
const NONE_FIRED: readonly CheckedRule[] = [];

/**
 * Picks moves by weight, within their limits, under rules that answer the player.
 *
 * @example
 * ```ts
 * import { createEnemyAIContext, WeightedAI } from 'grudgebook';
 *
 * const wolf = new WeightedAI({
 *   moves: { bite: { weight: 3, maxInARow: 2 }, howl: { weight: 1 } },
 *   rules: [{ name: 'cornered', when: (c) => c.enemyHealth < 20, add: { howl: 8 } }],
 * });
 * wolf.odds(createEnemyAIContext({ enemyHealth: 10 })); // => { bite: 0.25, howl: 0.75 }
 * wolf.decide(createEnemyAIContext({ history: ['bite', 'bite'] })).move; // => 'howl'
 * ```
 */
export class WeightedAI<
  Move extends string = string,
  Game = unknown,
  Payloads = Record<Move, unknown>,
> implements EnemyAI<Move, Game> {
  /** The move names in declared order. `(typeof ai.moves)[number]` is their type. */
  readonly moves: readonly Move[];
  private readonly checkedMoves: readonly CheckedMove[];
  private readonly rules: readonly CheckedRule[];
  private readonly namesOf = createRuleNamer();
  private readonly opener: number | undefined;
  private readonly fallback: number;

  /** Checks and copies the options. Naming a move that is not in `moves` is a RangeError. */
  constructor(options: WeightedAIOptions<Move, Game, Payloads>) {
    const keys = ['moves', 'rules', 'opener', 'fallback'];
    const { moves, rules = [], opener, fallback } = checkObject('options', options, keys);
    this.checkedMoves = checkMoves(moves);
    this.moves = Object.freeze(this.checkedMoves.map((move) => move.name as Move));
    this.rules = checkRules(rules, this.moves);
    this.opener = findMove('opener', opener, this.moves);
    this.fallback =
      findMove('fallback', fallback, this.moves) ?? this.checkedMoves.findIndex(isEverydayMove);
    if (this.fallback < 0) {
      const rule = 'named, since each move has weight 0 or a limit other than maxInARow';
      refuse('fallback', rule, fallback, false);
    }
  }

  /**
   * Chooses a move. It draws exactly one roll, even when the move is certain, so that a change to
   * one enemy's rules does not shift later rolls. If a callback throws, it draws none.
   */
  decide(
    context: EnemyAIContext<Move, Game>,
    random: () => number = Math.random,
  ): WeightedIntent<Move, Payloads> {
    checkFunction('random', random);
    return this.rollWeighing(this.weigh(context), random);
  }

  /** Each move's chance, from 0 to 1, of being what `decide` returns. Draws no roll. */
  odds(context: EnemyAIContext<Move, Game>): Readonly<Record<Move, number>> {
    const weighing = this.weigh(context);
    return frozenRecord(this.moves.map((name, index) => [name, oddsOf(weighing, index)]));
  }

  /** How the odds came about, move by move. Draws no roll. */
  explain(context: EnemyAIContext<Move, Game>): DecisionExplanation<Move> {
    const limits = this.moves.map((): MoveLimit[] => []);
    return this.explainWeighing(this.weigh(context, limits), limits);
  }

  /** @internal Draws the roll. */
  rollWeighing(weighing: Weighing, random: () => number): WeightedIntent<Move, Payloads> {
    const roll = checkNumber('random()', random(), 0, 1);
    const { name, data } = this.checkedMoves[pick(weighing, roll)]!;
    const { fired, decidedBy } = weighing;
    const intent = createIntent(name, data, this.namesOf(fired), decidedBy === 'fallback');
    return intent as WeightedIntent<Move, Payloads>;
  }

  /** @internal Takes over `limits`, as `weigh` filled them. */
  explainWeighing(weighing: Weighing, limits: MoveLimit[][]): DecisionExplanation<Move> {
    const { weights, fired, decidedBy } = weighing;
    const moves = this.checkedMoves.map(({ name, weight }, index) => {
      const touching = fired.filter(
        (rule) => rule.force === index || rule.changes.some((change) => change.move === index),
      );
      return Object.freeze({
        move: name as Move,
        baseWeight: weight,
        rules: Object.freeze(touching.map((rule) => rule.name)),
        limits: Object.freeze(limits[index]!),
        weight: weights[index]!,
        odds: oddsOf(weighing, index),
      });
    });
    return Object.freeze({
      decidedBy,
      rules: this.namesOf(fired),
      moves: Object.freeze(moves),
    });
  }

  /** @internal Calls each callback at most once. A callback may use this AI too. */
  weigh(given: EnemyAIContext, limits?: MoveLimit[][]): Weighing {
    const context = checkContext(given);
    const { checkedMoves, opener } = this;
    const { history } = context;
    // Read once, because engines are slow to index a frozen array.
    const lastMove = history.length > 0 ? history[history.length - 1]! : '';
    const weights = new Array<number>(checkedMoves.length);
    for (let index = 0; index < weights.length; index++) {
      const move = checkedMoves[index]!;
      weights[index] = isBarred(move, context, lastMove, limits?.[index]) ? BARRED : move.weight;
    }

    let fired: CheckedRule[] | undefined;
    let forced: number | undefined;
    for (const rule of this.rules) {
      if (rule.when && !rule.when(context)) continue;
      if (fired) fired.push(rule);
      else fired = [rule];
      for (const { move, apply } of rule.changes) {
        const changed = apply(Math.max(0, weights[move]!), context);
        if (weights[move] !== BARRED) weights[move] = changed;
      }
      if (rule.force !== undefined && weights[rule.force] !== BARRED) forced ??= rule.force;
    }
    const opens = history.length === 0 && opener !== undefined && weights[opener] !== BARRED;

    let total = 0;
    for (let index = 0; index < weights.length; index++) {
      if (weights[index] === BARRED) weights[index] = 0;
      total += weights[index]!;
    }
    if (total === Infinity) checkNumber('the sum of the weights', total);

    let decidedBy: DecidedBy = 'roll';
    let certain: number | undefined;
    if (opens) {
      decidedBy = 'opener';
      certain = opener;
    } else if (forced !== undefined) {
      decidedBy = 'force';
      certain = forced;
    } else if (total === 0) {
      decidedBy = 'fallback';
      certain = this.fallback;
    }
    return { weights, total, fired: fired ?? NONE_FIRED, decidedBy, certain };
  }
}
