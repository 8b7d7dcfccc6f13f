import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkName,
  checkNumber,
  checkObject,
  optional,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { frozenJson } from '../core/json.js';
import type { EnemyAIContext } from './enemy-ai-context.js';

export const MAX_MOVES = 1000;

/** A question about the fight. It must return true or false, and should change nothing. */
export type DecisionCondition<Move extends string = string, Game = unknown> = (
  context: EnemyAIContext<Move, Game>,
) => boolean;

/** One move of a `WeightedAI`. While a limit bars it, no rule can give it a chance. */
export interface MoveOptions<Move extends string = string, Game = unknown, Data = unknown> {
  /** Its share of the odds before rules, from 0 up. At 0 it waits for a rule, or to be named. */
  readonly weight: number;
  /** How many times running it may be played, from 1. */
  readonly maxInARow?: number | undefined;
  /** How many decisions it sits out after each use. */
  readonly cooldownTurns?: number | undefined;
  /** How many times it may be played in one combat. */
  readonly maxUses?: number | undefined;
  /** It is barred while this returns false. */
  readonly when?: DecisionCondition<Move, Game> | undefined;
  /** The game's own JSON. Intents carry a frozen copy. */
  readonly data?: Data;
}

/** The limits that can bar a move, by the name of their option. */
export const MoveLimit = /* @__PURE__ */ Object.freeze({
  /** It has been played as many times running as it may be. */
  MaxInARow: 'maxInARow',
  /** It is sitting out the decisions after its last use. */
  CooldownTurns: 'cooldownTurns',
  /** It has no uses left in this combat. */
  MaxUses: 'maxUses',
  /** Its `when` returned false. */
  When: 'when',
} as const);

/** `'maxInARow'`, `'cooldownTurns'`, `'maxUses'` or `'when'`. */
export type MoveLimit = (typeof MoveLimit)[keyof typeof MoveLimit];

/** A move's options, checked and copied. */
export interface CheckedMove extends MoveOptions {
  readonly name: string;
}

/** In declared order. */
export function checkMoves(value: unknown): CheckedMove[] {
  const entries = Object.entries(checkObject('moves', value));
  if (entries.length < 1 || entries.length > MAX_MOVES) {
    refuse('the number of moves', `from 1 to ${MAX_MOVES}`, entries.length, true);
  }
  return entries.map(([name, options]) => {
    if (/^-?\d+$/.test(checkName('a move name', name))) {
      refuse(
        'a move name',
        'more than an integer, which JavaScript would reorder (add a prefix)',
        name,
        true,
      );
    }
    const field = `moves.${name}`;
    const keys = ['weight', 'maxInARow', 'cooldownTurns', 'maxUses', 'when', 'data'];
    const move = checkObject(field, options, keys);
    return {
      name,
      weight: checkNumber(`${field}.weight`, move.weight, 0),
      maxInARow: optional(checkInteger, `${field}.maxInARow`, move.maxInARow, 1),
      cooldownTurns: optional(checkInteger, `${field}.cooldownTurns`, move.cooldownTurns),
      maxUses: optional(checkInteger, `${field}.maxUses`, move.maxUses),
      when: optional(checkCondition, `${field}.when`, move.when),
      data: optional(frozenJson, `${field}.data`, move.data),
    };
  });
}

/** Refuses an answer that is no boolean, which catches a missing `return` or `()`. */
export function checkCondition(field: string, value: unknown): DecisionCondition {
  const when = checkFunction(field, value as DecisionCondition);
  const result = `${field}()`;
  return (context) => checkBoolean(result, when(context));
}

/** Whether a move suits as the default fallback, which may be played any number of times. */
export function isEverydayMove(move: CheckedMove): boolean {
  return move.weight > 0 && !move.cooldownTurns && move.maxUses === undefined && !move.when;
}

/**
 * Whether any limit bars the move. Adds each one that does to `found`, if that is given.
 * `lastMove` is the history's last, or '' if there is none.
 */
export function isBarred(
  move: CheckedMove,
  context: EnemyAIContext,
  lastMove: string,
  found?: MoveLimit[],
): boolean {
  const { name, maxInARow, cooldownTurns, maxUses, when } = move;
  const { history } = context;
  const repeated =
    name === lastMove && maxInARow !== undefined && endsWithRun(name, history, maxInARow);
  const resting = cooldownTurns !== undefined && countUses(name, history, cooldownTurns) > 0;
  const spent = maxUses !== undefined && countUses(name, history, history.length) >= maxUses;
  const unfit = when !== undefined && !when(context);
  if (repeated) found?.push('maxInARow');
  if (resting) found?.push('cooldownTurns');
  if (spent) found?.push('maxUses');
  if (unfit) found?.push('when');
  return repeated || resting || spent || unfit;
}

/** For a history whose last move is known to be `name`. */
function endsWithRun(name: string, history: readonly string[], length: number): boolean {
  for (let back = 2; back <= length; back++) {
    if (back > history.length || history[history.length - back] !== name) return false;
  }
  return true;
}

function countUses(name: string, history: readonly string[], lastDecisions: number): number {
  let uses = 0;
  for (let index = Math.max(0, history.length - lastDecisions); index < history.length; index++) {
    if (history[index] === name) uses++;
  }
  return uses;
}
