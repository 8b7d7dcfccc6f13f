import {
  checkBoolean,
  checkInteger,
  checkList,
  checkName,
  checkObject,
  optional,
} from '../core/checks.js';
import { frozenJson } from '../core/json.js';

/** Bounds an AI's rules, and so the names that an intent lists. */
export const MAX_RULES = 1000;

/** Where in its phases an enemy was when it decided. The next decision goes on from here. */
export interface IntentPhase<Phase extends string = string> {
  /** The phase that the move belongs to. */
  readonly name: Phase;
  /** The decisions that came before in this phase: 0 when it has just started. */
  readonly turns: number;
  /** The step that was due, from 0, counted through `first` and on round `loop`. */
  readonly step: number;
  /** True when a rule forced the move, so that the same step is due next. */
  readonly forced: boolean;
  /** The length of the history. Until this move has been added to that, a new decision replaces this one. */
  readonly historyLength: number;
}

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
  /** Absent for an AI with no phases. The next context's `previousIntent` brings it back. */
  readonly phase?: IntentPhase;
}

/** Expects `data`, `rules` and `phase` to be frozen already. */
export function createIntent(
  move: string,
  data: unknown,
  rules: readonly string[],
  fallback: boolean,
  phase: IntentPhase | undefined,
): EnemyIntent {
  const intent = data === undefined ? { move, rules, fallback } : { move, data, rules, fallback };
  return Object.freeze(phase ? { ...intent, phase } : intent);
}

/** A frozen copy of an intent, which may have been through a store that drops empty lists. */
export function checkIntent(field: string, value: unknown): EnemyIntent {
  const intent = checkObject(field, value, ['move', 'data', 'rules', 'fallback', 'phase']);
  const { rules = [] } = intent;
  return createIntent(
    checkName(`${field}.move`, intent.move),
    intent.data === undefined ? undefined : frozenJson(`${field}.data`, intent.data),
    Object.freeze(checkList(`${field}.rules`, rules, MAX_RULES, checkName)),
    checkBoolean(`${field}.fallback`, intent.fallback),
    optional(checkIntentPhase, `${field}.phase`, intent.phase),
  );
}

function checkIntentPhase(field: string, value: unknown): IntentPhase {
  const phase = checkObject(field, value, ['name', 'turns', 'step', 'forced', 'historyLength']);
  const turns = checkInteger(`${field}.turns`, phase.turns);
  return Object.freeze({
    name: checkName(`${field}.name`, phase.name),
    turns,
    step: checkInteger(`${field}.step`, phase.step, 0, turns),
    forced: checkBoolean(`${field}.forced`, phase.forced),
    historyLength: checkInteger(`${field}.historyLength`, phase.historyLength),
  });
}
