import { clamp, round } from '../core/millionths.js';
import type { Fade } from './fade.js';

/** The most that one write can change, in millionths: from one end of a total to the other. */
export const MAX_AMOUNT = 2e15;

/** The rules of a pool or a feeling. Limits are in millionths. */
export interface TotalEntry {
  readonly name: string;
  /** One that a patch dropped is kept, and counts for nothing. */
  readonly kind: 'pool' | 'feeling' | 'dropped';
  readonly min: number;
  readonly max: number;
  readonly fade: Fade;
  readonly isImpartial: boolean;
}

/**
 * A total as it stood at its last write, in millionths. It is rounded only when read, so that
 * frequent writes cannot stall its fade.
 */
export interface Level {
  value: number;
  time: number;
}

export function saturate(amount: number): number {
  return clamp(amount, -MAX_AMOUNT, MAX_AMOUNT);
}

/** Holds a value within the limits, and drops a residue that would read as 0. */
export function settle({ min, max }: TotalEntry, value: number): number {
  return round(value) === 0 ? 0 : clamp(value, min, max);
}

export function levelAt({ min, max, fade }: TotalEntry, level: Level, time: number): number {
  // A patch may have narrowed the limits since the last write.
  return fade.apply(clamp(level.value, min, max), level.time, time);
}

/**
 * Fades a level to `time` and adds an amount. Returns how much of that the limits let in. After a
 * rewind this restarts the fade, so that a total cannot stay frozen.
 */
export function write(entry: TotalEntry, level: Level, amount: number, time: number): number {
  const before = settle(entry, levelAt(entry, level, time));
  level.value = settle(entry, before + amount);
  level.time = time;
  return level.value - before;
}
