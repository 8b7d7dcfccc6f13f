import { checkBoolean, checkList, checkName, checkObject } from '../core/checks.js';
import { frozenJson } from '../core/json.js';

/** Bounds an AI's rules, and so the names that an intent lists. */
export const MAX_RULES = 1000;

/** What an enemy means to do next, for the game to show and carry out. Frozen, plain JSON. */
export interface EnemyIntent<Move extends string = string, Data = unknown> {
  /** The chosen move. Add it to the enemy's history when it is carried out. */
  readonly move: Move;
  /** The move's payload. Absent when it has none. */
  readonly data?: Data;
  /** The names of the rules whose `when` held, in order, whichever moves they touched. */
  readonly rules: readonly string[];
  /** True when no move had a chance, so that this one is played despite its limits. */
  readonly fallback: boolean;
}

/** Expects `data` and `rules` to be frozen already. */
export function createIntent(
  move: string,
  data: unknown,
  rules: readonly string[],
  fallback: boolean,
): EnemyIntent {
  return Object.freeze(
    data === undefined ? { move, rules, fallback } : { move, data, rules, fallback },
  );
}

/** A frozen copy of an intent, which may have been through a store that drops empty lists. */
export function checkIntent(field: string, value: unknown): EnemyIntent {
  const intent = checkObject(field, value, ['move', 'data', 'rules', 'fallback']);
  const { rules = [] } = intent;
  return createIntent(
    checkName(`${field}.move`, intent.move),
    intent.data === undefined ? undefined : frozenJson(`${field}.data`, intent.data),
    Object.freeze(checkList(`${field}.rules`, rules, MAX_RULES, checkName)),
    checkBoolean(`${field}.fallback`, intent.fallback),
  );
}
