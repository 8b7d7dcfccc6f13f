import { checkInteger, checkName, checkNumber, checkObject, optional } from '../core/checks.js';
import { slack } from '../core/time.js';
import type { StoredEvent } from '../npc/event.js';
import type { QuotaSave } from '../npc/save-types.js';
import { MAX_AMOUNT, saturate } from './level.js';
import type { QuotaEntry, RuleTables } from './rule-tables.js';

/** Quotas in use for one actor. One more drops the one that had least time left. */
export const MAX_QUOTA_USES = 256;
/** A use is kept this many periods past its own, so that a short rewind wins nothing back. */
const PERIODS_KEPT = 2;

/** How much of a quota one actor has used on one target. It is saved as it is. */
export type QuotaUse = QuotaSave;

function periodOf({ period }: QuotaEntry, time: number): number {
  return Math.floor((time + slack(period, time)) / period);
}

/** When a use may be dropped. Worked out from today's rules, so that a patch applies to it. */
export function quotaEnd(tables: RuleTables, { quota, time, usedAt = time }: QuotaUse): number {
  const entry = tables.quotas.get(quota);
  return entry ? (periodOf(entry, usedAt) + 1 + PERIODS_KEPT) * entry.period : -Infinity;
}

/** How much of a weight a quota lets through, or null if it ignores the event. */
export function allowedByQuota(
  entry: QuotaEntry,
  uses: readonly QuotaUse[],
  event: StoredEvent,
  weight: number,
): number | null {
  const used = usedSoFar(entry, uses[placeOf(entry, uses, event)], event);
  if (entry.count < Infinity && used.count >= entry.count) return null;
  if (weight <= 0 || entry.gain === Infinity) return weight;
  return used.gain < entry.gain ? Math.min(weight, entry.gain - used.gain) : null;
}

/** Counts an event against a quota, and returns when that may be dropped. */
export function useQuota(
  tables: RuleTables,
  entry: QuotaEntry,
  uses: QuotaUse[],
  event: StoredEvent,
  now: number,
): number {
  let place = placeOf(entry, uses, event);
  const { count, gain } = usedSoFar(entry, uses[place], event);
  if (count === Infinity) return Infinity;
  if (place < 0 && uses.length === MAX_QUOTA_USES) {
    const ends = uses.map((use) => quotaEnd(tables, use));
    place = ends.indexOf(Math.min(...ends));
  }
  const use = {
    quota: entry.name,
    target: event.details?.target,
    time: event.timestamp,
    // Or a run of events dated long ago would find the use dropped each time.
    usedAt: periodOf(entry, now) > periodOf(entry, event.timestamp) ? now : undefined,
    count: Math.min(count + 1, Number.MAX_SAFE_INTEGER),
    gain: saturate(gain + Math.max(0, event.weight)),
  };
  uses[place < 0 ? uses.length : place] = use;
  return quotaEnd(tables, use);
}

export function loadQuotaUse(field: string, data: unknown): QuotaUse {
  const save = checkObject(field, data, ['quota', 'target', 'time', 'usedAt', 'count', 'gain']);
  return {
    quota: checkName(field + '.quota', save.quota),
    target: optional(checkName, field + '.target', save.target),
    time: checkNumber(field + '.time', save.time),
    usedAt: optional(checkNumber, field + '.usedAt', save.usedAt),
    count: checkInteger(field + '.count', save.count),
    gain: checkNumber(field + '.gain', save.gain, 0, MAX_AMOUNT),
  };
}

function placeOf({ name }: QuotaEntry, uses: readonly QuotaUse[], event: StoredEvent): number {
  return uses.findIndex((use) => use.quota === name && use.target === event.details?.target);
}

/** What is used up in the event's period. An earlier period is no longer known, and counts as full. */
function usedSoFar(
  entry: QuotaEntry,
  use: QuotaUse | undefined,
  event: StoredEvent,
): Pick<QuotaUse, 'count' | 'gain'> {
  const period = periodOf(entry, event.timestamp);
  if (!use || periodOf(entry, use.time) < period) return { count: 0, gain: 0 };
  return periodOf(entry, use.time) === period ? use : { count: Infinity, gain: Infinity };
}
