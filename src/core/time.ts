/**
 * How early an inexact clock may show the end of a `span` near `time`, such as 31 / 24 for one day
 * after 7 / 24. It is never over a millionth, so a clock of whole milliseconds gains nothing.
 */
export function slack(span: number, time: number): number {
  return Math.min(1e-6, span / 2, span * 1e-9 + Math.abs(time) * 1e-15);
}

/** The first reading of the clock at which a `span` that began at `start` is over. */
export function endOf(start: number, span: number): number {
  return start + (span - slack(span, start));
}
