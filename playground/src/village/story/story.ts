import type { Prologue } from './prologue.js';

/** These keep a replay, which runs on every keystroke in the editor, quick. */
export const MAX_DAYS = 1000;
export const MAX_STEPS = 1000;

export interface Witness {
  readonly name: string;
}

export interface DeedStep {
  readonly kind: 'deed';
  readonly type: string;
  readonly actor: string;
  readonly target?: string | undefined;
  readonly context?: string | undefined;
  readonly witnesses: readonly Witness[];
}

/** Each day that passes has one round of gossip. */
export interface WaitStep {
  readonly kind: 'wait';
  readonly days: number;
}

export interface ExposeStep {
  readonly kind: 'expose';
  /** The `number` of a `DeedRecord`. */
  readonly deed: number;
}

export type Step = DeedStep | WaitStep | ExposeStep;

/**
 * What was done in the village. A stored memory keeps its weight when the rules change, so the page
 * keeps the steps and plays them again: that way an edit changes the past too.
 */
export interface Story {
  readonly prologue?: Prologue | undefined;
  readonly steps: readonly Step[];
}

export function fitsLimits(steps: readonly Step[]): boolean {
  const days = steps.reduce((sum, step) => sum + (step.kind === 'wait' ? step.days : 0), 0);
  return days <= MAX_DAYS && steps.length <= MAX_STEPS;
}
