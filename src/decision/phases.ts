import { refuse } from '../core/errors.js';
import { compileCondition, type CompiledCondition, type Condition } from './conditions.js';
import type { EnemyAIContext } from './enemy-ai-context.js';
import type { IntentPhase } from './enemy-intent.js';
import type { DecidedBy } from './explanation.js';
import type { CheckedMove } from './moves.js';

/** The step that stands for a roll. */
export const ROLL = '*';

/** One way out of a phase. */
export interface PhaseExit<Move extends string = string, Game = unknown, Phase = string> {
  /** Asked before each decision in the phase. */
  readonly when: Condition<Move, Game>;
  /** The phase to start, which may be the same one again. */
  readonly next: Phase;
}

/** One stage of a fight. A step is a move's name, or `'*'` for a roll. */
export interface PhaseOptions<Move extends string = string, Game = unknown, Phase = string> {
  /** Steps played once, each time the phase starts. A step whose move is barred is a roll. */
  readonly first?: readonly (Move | '*')[] | undefined;
  /** Steps played round and round after `first`. With none, each later decision is a roll. */
  readonly loop?: readonly (Move | '*')[] | undefined;
  /** Replace the moves' own weights in this phase, before rules apply. */
  readonly weights?: { readonly [Name in Move]?: number | undefined } | undefined;
  /** Before each decision, the first that holds starts its `next` phase, which then decides. */
  readonly until?: readonly PhaseExit<Move, Game, Phase>[] | undefined;
}

/** A phase, ready to play. It refers to moves and phases by their place in declared order. */
export interface CheckedPhase {
  readonly name: string;
  /** Undefined stands for a roll, here and in `loop`. */
  readonly first: readonly (number | undefined)[];
  readonly loop: readonly (number | undefined)[];
  /** For every move, before rules. */
  readonly weights: readonly number[];
  /** The moves that the phase itself sets to 0. */
  readonly dropped: ReadonlySet<number>;
  readonly exits: readonly { readonly when: CompiledCondition; readonly next: number }[];
}

/** How far a fight has come when a decision is due. */
export interface Progress {
  readonly phase: CheckedPhase;
  /** The decisions that came before, in this phase. */
  readonly turns: number;
  /** How many of those used a step. */
  readonly step: number;
  readonly historyLength: number;
}

/** In declared order. */
export function compilePhases(
  phases: Readonly<Record<string, PhaseOptions>>,
  moves: readonly CheckedMove[],
): CheckedPhase[] {
  const phaseNames = Object.keys(phases);
  const places = new Map(moves.map(({ name }, index) => [name, index]));
  return Object.entries(phases).map(([name, options]) => {
    const { first = [], loop = [], until = [] } = options;
    const weights = moves.map((move) => move.weight);
    const dropped = new Set<number>();
    for (const [move, weight] of Object.entries(options.weights ?? {})) {
      weights[places.get(move)!] = weight!;
      if (weight === 0) dropped.add(places.get(move)!);
    }
    return {
      name,
      first: first.map((step) => places.get(step)),
      loop: loop.map((step) => places.get(step)),
      weights,
      dropped,
      exits: until.map(({ when, next }, index) => ({
        when: compileCondition(`phases.${name}.until[${index}].when`, when),
        next: phaseNames.indexOf(next),
      })),
    };
  });
}

/** Where the decision that is due stands, after taking at most one exit. */
export function findProgress(
  phases: readonly CheckedPhase[],
  moveNames: readonly string[],
  context: EnemyAIContext,
): Progress {
  const { history, previousIntent } = context;
  // An enemy that has only been stunned so far has no intent to bring back.
  if (!previousIntent && history.some((move) => moveNames.includes(move))) {
    const rule =
      'the intent that decide last returned, since it says which phase the fight is in (start a new fight with an empty history)';
    refuse('previousIntent', rule, previousIntent, false);
  }
  const startOf = (phase: number): Progress => ({
    phase: phases[phase]!,
    turns: 0,
    step: 0,
    historyLength: history.length,
  });
  const progress = resume(phases, context) ?? startOf(0);
  const exit = progress.phase.exits.find(({ when }) => when(context, progress.turns));
  return exit ? startOf(exit.next) : progress;
}

/** The move of the step that is due, or undefined for a roll. */
export function scriptedMove({ phase: { first, loop }, step }: Progress): number | undefined {
  if (step < first.length) return first[step];
  return loop.length > 0 ? loop[(step - first.length) % loop.length] : undefined;
}

/** What an intent carries, for `findProgress` to go on from. */
export function toIntentPhase(progress: Progress, decidedBy: DecidedBy): IntentPhase {
  const { phase, turns, step, historyLength } = progress;
  return Object.freeze({
    name: phase.name,
    turns,
    step,
    forced: decidedBy === 'force',
    historyLength,
  });
}

/** Undefined at the start of a fight, and when a patch has removed the phase or brought phases in. */
function resume(
  phases: readonly CheckedPhase[],
  { history, previousIntent }: EnemyAIContext,
): Progress | undefined {
  const last = previousIntent?.phase;
  if (!last) return undefined;
  const historyLength = history.length;
  if (historyLength < last.historyLength) {
    const rule = `at least the ${last.historyLength} moves that previousIntent was decided after (keep all of it, and start a new fight without previousIntent)`;
    refuse('the length of history', rule, historyLength, true);
  }
  const phase = phases.find(({ name }) => name === last.name);
  if (!phase) return undefined;
  // An intent that was interrupted, or lost to a stun, uses no step.
  const wasPlayed = history.includes(previousIntent.move, last.historyLength);
  if (!wasPlayed) return { phase, turns: last.turns, step: last.step, historyLength };
  return {
    phase,
    turns: last.turns + 1,
    step: last.forced ? last.step : last.step + 1,
    historyLength,
  };
}
