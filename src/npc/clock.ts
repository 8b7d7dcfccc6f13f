import { checkNumber } from '../core/checks.js';

/** The game's time. Without a clock it stays 0. */
export function readClock(clock: (() => number) | undefined): number {
  return clock === undefined ? 0 : checkTime(clock());
}

function checkTime(time: number): number {
  return Number.isFinite(time) ? time + 0 : checkNumber("the clock's time", time);
}
