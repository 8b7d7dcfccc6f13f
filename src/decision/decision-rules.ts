import {
  checkChoice,
  checkList,
  checkName,
  checkNumber,
  checkObject,
  optional,
} from '../core/checks.js';
import type { EnemyAIContext } from './enemy-ai-context.js';
import { MAX_RULES } from './enemy-intent.js';
import { checkCondition, type DecisionCondition } from './moves.js';

/** A finite number, or a function that returns one. */
export type WeightAmount<Move extends string = string, Game = unknown> =
  number | ((context: EnemyAIContext<Move, Game>) => number);

/** An amount for each move that a rule touches. */
export type WeightChanges<Move extends string = string, Game = unknown> = {
  readonly [Name in Move]?:
    WeightAmount<Move, Game> | undefined;
    // The second half is `unknown` for any real Move. It is there because TypeScript infers Game
    // from a branch of a conditional type, but not through keys that it may not infer.
} & ([Move] extends [never] ? Record<string, WeightAmount<Move, Game>> : unknown);

/** How an AI answers a situation. A rule with both adds first and then multiplies. */
export interface DecisionRule<Move extends string = string, Game = unknown> {
  /** How intents and explanations refer to it. */
  readonly name: string;
  /** The rule fires when this returns true, or always if it is left out. */
  readonly when?: DecisionCondition<Move, Game> | undefined;
  /** Added to weights, which stop at 0. */
  readonly add?: WeightChanges<Move, Game> | undefined;
  /** Multiplies weights, which stop at 0. */
  readonly multiply?: WeightChanges<Move, Game> | undefined;
  /** Played whatever the weights, unless it is barred or the opener or an earlier `force` wins. */
  readonly force?: Move | undefined;
}

/** A rule, checked and copied. It refers to moves by their place in declared order. */
export interface CheckedRule {
  readonly name: string;
  readonly when: DecisionCondition | undefined;
  readonly changes: readonly WeightChange[];
  readonly force: number | undefined;
}

interface WeightChange {
  readonly move: number;
  readonly apply: (weight: number, context: EnemyAIContext) => number;
}

/** The place of the named move, or undefined if none is named. */
export function findMove(
  field: string,
  name: unknown,
  names: readonly string[],
): number | undefined {
  return name === undefined ? undefined : names.indexOf(checkChoice(field, name, names));
}

export function checkRules(value: unknown, names: readonly string[]): CheckedRule[] {
  return checkList('rules', value, MAX_RULES, (field, options) => {
    const rule = checkObject(field, options, ['name', 'when', 'add', 'multiply', 'force']);
    return {
      name: checkName(`${field}.name`, rule.name),
      when: optional(checkCondition, `${field}.when`, rule.when),
      changes: [
        ...checkChanges(`${field}.add`, rule.add, names, (weight, amount) => weight + amount),
        ...checkChanges(`${field}.multiply`, rule.multiply, names, (weight, by) => weight * by),
      ],
      force: findMove(`${field}.force`, rule.force, names),
    };
  });
}

function checkChanges(
  field: string,
  value: unknown = {},
  names: readonly string[],
  combine: (weight: number, amount: number) => number,
): WeightChange[] {
  const changes: WeightChange[] = [];
  for (const [name, amount] of Object.entries(checkObject(field, value))) {
    const move = findMove(`a key of ${field}`, name, names)!;
    if (amount === undefined) continue;
    const isComputed = typeof amount === 'function';
    const source = `${field}.${name}${isComputed ? '()' : ''}`;
    const outcome = `the weight after ${source}`;
    const fixed = isComputed ? 0 : checkNumber(source, amount);
    changes.push({
      move,
      apply: (weight, context) => {
        const changed = combine(weight, isComputed ? checkNumber(source, amount(context)) : fixed);
        return checkNumber(outcome, Math.max(0, changed));
      },
    });
  }
  return changes;
}
