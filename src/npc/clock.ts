import { checkNumber } from '../core/checks.js';

/** The game's time. Without a clock it stays 0. */
export function readClock(clock: (() => number) | undefined): number {
  if (clock === undefined) return 0;
  const time = clock();
  return Number.isFinite(time) ? time + 0 : checkNumber("the clock's time", time);
}
