// The `had`, `rowsByHops`, `credences`, `lossPerHop` and `views` of a deed's save.
import { checkArray, checkInteger, checkName, checkNumber, checkObject } from '../core/checks.js';
import { checkSavedList, optional, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { MILLION } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import { checkWeight, MAX_EXAGGERATION, MAX_FACTOR, MAX_HOPS } from '../npc/member.js';
import { roundCredence } from './belief.js';
import type { Deed } from './deed.js';
import { isSameView, type View } from './holders.js';
import { MAX_MEMBERS } from './roster.js';
import type { DeedSave, ViewSave } from './save-types.js';

export const HOLDERS_KEYS = ['had', 'rowsByHops', 'credences', 'lossPerHop', 'views'];

interface Row {
  readonly hops: number;
  readonly weight: number;
  /** -1 where it follows from the weight. */
  readonly credence: number;
  readonly places: number[];
}

/** The credence that would give this weight. All are in millionths but the result. */
function impliedCredence(
  weight: number,
  hops: number,
  { appraisal }: View,
  lossPerHop: number,
): number {
  if (hops === 0) return 1;
  if (weight === 0 || !appraisal) return 0;
  return roundCredence(Math.min(1, (Math.abs(weight) + lossPerHop * hops) / Math.abs(appraisal)));
}

/** `places` is by seat. */
export function saveHolders(
  deed: Deed,
  places: readonly number[],
  lossPerHop: number,
): Partial<DeedSave> {
  const views: ViewSave[] = [];
  const sorted = deed.holders
    .groups()
    .map(({ holding: { view, weight, hops, credence }, seats }): Row => {
      const group = seats;
      for (let at = 0; at < seats.length; at++) group[at] = places[seats[at]!]!;
      if (!isSameView(view, deed.usualView))
        for (const place of group) views.push(saveView(place, view, deed));
      const isImplied = credence === impliedCredence(weight, hops, view, lossPerHop);
      return { hops, weight, credence: isImplied ? -1 : credence, places: group };
    })
    // eslint-disable-next-line old-engines/sort-breaks-ties -- equal rows are merged below
    .sort(compareRows);

  const had: number[][] = [];
  const rowsByHops: number[] = [];
  const credences: number[] = [];
  for (let at = 0; at < sorted.length;) {
    const row = sorted[at++]!;
    for (; at < sorted.length && compareRows(row, sorted[at]!) === 0; at++) {
      for (const place of sorted[at]!.places) row.places.push(place);
    }
    while (rowsByHops.length <= row.hops) rowsByHops.push(0);
    rowsByHops[row.hops]!++;
    if (row.credence >= 0) credences.push(had.length, row.credence);
    had.push(toSteps(row, places.length));
  }
  return {
    had,
    rowsByHops: unlessEmpty(rowsByHops),
    credences: unlessEmpty(credences),
    lossPerHop: lossPerHop / MILLION || undefined,
    // eslint-disable-next-line old-engines/sort-breaks-ties -- one view for each place
    views: unlessEmpty(views.sort((a, b) => a[0] - b[0])),
  };
}

export function unlessEmpty<Item>(list: Item[]): Item[] | undefined {
  return list.length > 0 ? list : undefined;
}

function compareRows(a: Row, b: Row): number {
  return a.hops - b.hops || a.weight - b.weight || a.credence - b.credence;
}

function toSteps({ weight, places }: Row, memberCount: number): number[] {
  const steps = [weight / MILLION];
  let previous = 0;
  const stepTo = (place: number): void => {
    steps.push(place - previous);
    previous = place;
  };
  if (places.length * 256 < memberCount) {
    places.sort((a, b) => a - b).forEach(stepTo);
    return steps;
  }
  // Much of the town: a bit for each place puts them in order several times as fast as a sort.
  const words = new Int32Array((memberCount >> 5) + 1);
  for (const place of places) words[place >> 5]! |= 1 << place;
  for (let at = 0; at < words.length; at++) {
    for (let bits = words[at]!; bits !== 0; bits &= bits - 1) {
      stepTo(32 * at + 31 - Math.clz32(bits & -bits));
    }
  }
  return steps;
}

function saveView(place: number, view: View, { usualView }: Deed): ViewSave {
  const appraisal = view.appraisal !== null && view.appraisal / MILLION;
  const belief = withoutUndefined({
    actor: view.actor === usualView.actor ? undefined : (view.actor ?? ''),
    exaggeration: view.exaggeration === 1 ? undefined : view.exaggeration,
    care: view.care === 1 ? undefined : view.care,
    forgiven: view.forgiven || undefined,
    origin: view.origin || undefined,
  });
  if (Object.keys(belief).length > 0) return [place, appraisal, view.pool ?? '', belief];
  return view.pool ? [place, appraisal, view.pool] : [place, appraisal];
}

/** A saved name, for which an empty string or null is none. */
export function loadName(field: string, value: unknown): string | undefined {
  return value === '' || value === null ? undefined : optional(checkName, field, value);
}

/**
 * In a town that is being loaded, a member's seat is its place. A version-1 save knew only weights: a
 * weaker copy than the appraisal counts as one hop, and an appraisal of 0 as ignoring the deed, until
 * the member's own memory says more.
 */
export function loadHolders(field: string, save: Fields, deed: Deed, memberCount: number): void {
  const checkPlace = (at: string, place: unknown): number =>
    checkInteger(at, place, 0, memberCount - 1);
  const views = new Map<number, View>();
  checkSavedList(field + '.views', save.views, memberCount, (at, item) => {
    const row = checkArray(at, item, 4);
    views.set(checkPlace(at + '[0]', row[0]), loadView(at, row, deed));
  });
  const counts = checkSavedList(field + '.rowsByHops', save.rowsByHops, MAX_HOPS + 1, checkInteger);
  const listed = checkSavedList(field + '.credences', save.credences, 2 * memberCount, checkNumber);
  const credences = new Map<number | undefined, number>();
  for (let at = 0; at < listed.length; at += 2) {
    credences.set(listed[at], checkNumber(`${field}.credences[${at + 1}]`, listed[at + 1], 0, 1));
  }
  const lossPerHop = Math.abs(optional(checkWeight, field + '.lossPerHop', save.lossPerHop) ?? 0);

  const rows = checkSavedList(field + '.had', save.had, MAX_MEMBERS, (at, row) =>
    checkArray(at, row, MAX_MEMBERS + 1),
  );
  if (counts.length > 0 && counts.reduce((sum, count) => sum + count) !== rows.length) {
    refuse(field + '.rowsByHops', 'counts that add up to the rows of had', counts, true);
  }
  deed.holders.reserve(
    Math.min(
      memberCount,
      rows.reduce((sum, row) => sum + row.length - 1, 0),
    ),
  );
  let rowHops = 0;
  rows.forEach((row, number) => {
    while (counts[rowHops] === 0) rowHops++;
    if (counts.length > 0) counts[rowHops]!--;
    const weight = checkWeight(`${field}.had[${number}][0]`, row[0]);
    const placeField = `a place in ${field}.had[${number}]`;
    const given = credences.get(number);
    /** The first member of this row who has the usual view. */
    let usual = -1;
    for (let at = 1, place = 0; at < row.length; at++) {
      place = checkPlace(placeField, place + checkInteger(placeField, row[at]));
      let view = (views.size > 0 && views.get(place)) || deed.usualView;
      if (view === deed.usualView && usual >= 0) {
        deed.holders.share(usual, place);
        continue;
      }
      if (view === deed.usualView) usual = place;
      let hops = rowHops;
      if (counts.length === 0) {
        hops = weight === view.appraisal ? 0 : 1;
        if (view.appraisal === 0) view = { ...view, appraisal: null };
      }
      deed.record(
        place,
        view,
        weight,
        given ?? impliedCredence(weight, hops, view, lossPerHop),
        hops,
      );
    }
  });
  views.forEach((_, place) => {
    if (!deed.holders.get(place))
      refuse(`a place in ${field}.views`, 'a place in had', place, true);
  });
}

function loadView(
  field: string,
  [, appraisal, pool, more = {}]: readonly unknown[],
  deed: Deed,
): View {
  const at = field + '[3]';
  const belief = checkObject(at, more, ['actor', 'exaggeration', 'care', 'forgiven', 'origin']);
  const {
    actor = deed.original.actor,
    exaggeration = 1,
    care = 1,
    forgiven = 0,
    origin = 0,
  } = belief;
  return {
    actor: loadName(at + '.actor', actor),
    exaggeration: checkNumber(at + '.exaggeration', exaggeration, 0, MAX_EXAGGERATION),
    care: checkNumber(at + '.care', care, -MAX_FACTOR, MAX_FACTOR),
    appraisal: appraisal === false ? null : checkWeight(field + '[1]', appraisal),
    pool: loadName(field + '[2]', pool),
    forgiven: checkNumber(at + '.forgiven', forgiven, 0, 1),
    origin: checkInteger(at + '.origin', origin, 0, deed.revisions),
  };
}
