// The `believers` and `departed` of a deed's save.
import { checkArray, checkChoice, checkInteger, checkName } from '../../core/checks.js';
import { checkNumber, checkObject, checkRows, checkSavedList } from '../../core/checks.js';
import { optional, type Fields } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { MILLION } from '../../core/millionths.js';
import { withoutUndefined } from '../../core/saves.js';
import { checkWeight } from '../../npc/check-event.js';
import { MAX_EXAGGERATION, MAX_FACTOR, MAX_HOPS } from '../../npc/limits.js';
import { FIRST_HAND, type Deed } from '../deeds/deed.js';
import { createBelief, reviseBelief } from '../deeds/held-belief.js';
import type { HeldBelief, Provenance } from '../deeds/held-belief.js';
import { MAX_DEPARTED } from '../travellers.js';
import type { BeliefSave, BelieversSave, DepartedSave } from './save-types.js';

const BELIEF_KEYS = [
  'actor',
  'exaggeration',
  'care',
  'appraisal',
  'origin',
  'firstTeller',
  'state',
  'forgiven',
  'excused',
  'trimmed',
  'credit',
  'best',
];

/** A credence has nine places, so it is a whole number of these. */
export const BILLION = 1e9;

/** Members with one belief, who came by it alike. */
interface Group {
  readonly belief: HeldBelief;
  readonly places: number[];
}

/** `places` is by seat. The result does not depend on the order in which the members learnt of it. */
export function saveBelievers(deed: Deed, places: readonly number[]): BelieversSave[] {
  const byObject = new Map<HeldBelief, Group>();
  deed.beliefs.forEach((belief, seat) => {
    if (!byObject.has(belief)) byObject.set(belief, { belief, places: [] });
    byObject.get(belief)!.places.push(places[seat]!);
  });

  const byText = new Map<string, { saved: BeliefSave; groups: Map<string, Group> }>();
  byObject.forEach((group) => {
    const saved = saveBelief(deed, group.belief);
    const text = JSON.stringify(saved);
    if (!byText.has(text)) byText.set(text, { saved, groups: new Map() });
    const { groups } = byText.get(text)!;
    const way = `${group.belief.hops} ${group.belief.credence}`;
    if (groups.has(way)) group.places.forEach((place) => groups.get(way)!.places.push(place));
    else groups.set(way, group);
  });

  const believers = Array.from(byText.values(), ({ saved, groups }) => ({
    ...saved,
    members: toRows(Array.from(groups.values())),
  }));
  // eslint-disable-next-line old-engines/sort-breaks-ties -- each member is listed once
  return believers.sort((a, b) => a.members[3]! - b.members[3]!);
}

function toRows(groups: readonly Group[]): number[] {
  const rows: number[] = [];
  let first = 0;
  groups
    .map(({ belief, places }) => ({ belief, places: Int32Array.from(places).sort() }))
    // eslint-disable-next-line old-engines/sort-breaks-ties -- each member is listed once
    .sort((a, b) => a.places[0]! - b.places[0]!)
    .forEach(({ belief, places }) => {
      rows.push(belief.hops, Math.round(belief.credence * BILLION), places.length);
      places.forEach((place, at) => rows.push(place - (places[at - 1] ?? first)));
      first = places[0]!;
    });
  return rows;
}

export function saveDeparted(deed: Deed): DepartedSave[] {
  return Array.from(deed.departed ?? [], ([id, belief]) => {
    const { hops, credence } = belief;
    return { id, hops, credence, ...saveBelief(deed, belief) };
  });
}

function saveBelief(deed: Deed, belief: HeldBelief): BeliefSave {
  const { actor, exaggeration, care, appraisal, state, mostCredible, strongest } = belief;
  const isPlain = appraisal === deed.firstHandWeight(belief, care);
  return withoutUndefined({
    actor: actor === deed.event.actor ? undefined : (actor ?? ''),
    exaggeration: exaggeration === 1 ? undefined : exaggeration,
    care: care === 1 ? undefined : care,
    appraisal: isPlain ? undefined : appraisal !== null && appraisal / MILLION,
    origin: belief.origin || undefined,
    firstTeller: belief.firstTeller,
    state: state === 'taken' ? undefined : state,
    forgiven: belief.forgiven || undefined,
    excused: belief.excused || undefined,
    trimmed: belief.trimmed / MILLION || undefined,
    credit: saveProvenance(mostCredible),
    best: saveProvenance(strongest),
  });
}

function saveProvenance(provenance: Provenance | undefined): number[] | undefined {
  return provenance && [provenance.credence, provenance.hops, provenance.origin];
}

/** In a town that is being loaded, a member's seat is its place. */
export function loadBelievers(field: string, list: unknown, deed: Deed, memberCount: number): void {
  checkSavedList(field, list, memberCount, (at, item) => {
    const saved = checkObject(at, item, ['members', ...BELIEF_KEYS]);
    const shared = loadBelief(at, saved, deed);
    const rows = checkArray(at + '.members', saved.members, 4 * memberCount);
    const [hopsField, credenceField] = [`the hops in ${at}.members`, `a credence in ${at}.members`];
    const [countField, placeField] = [`a count in ${at}.members`, `a place in ${at}.members`];
    for (let next = 0, first = 0; next < rows.length;) {
      const belief = reviseBelief(shared, {
        hops: checkInteger(hopsField, rows[next++], 0, MAX_HOPS),
        credence: checkInteger(credenceField, rows[next++], 0, BILLION) / BILLION,
      });
      const count = checkInteger(countField, rows[next++], 1, memberCount);
      for (let place = first, listed = 0; listed < count; listed++) {
        place += checkInteger(placeField, rows[next++], 0, memberCount - 1 - place);
        if (deed.beliefs.has(place)) refuse(placeField, 'listed once', place, true);
        deed.setBelief(place, belief);
        if (listed === 0) first = place;
      }
    }
  });
}

export function loadDeparted(field: string, list: unknown, deed: Deed): void {
  checkSavedList(field, list, MAX_DEPARTED, (at, item) => {
    const saved = checkObject(at, item, ['id', 'hops', 'credence', ...BELIEF_KEYS]);
    const belief = reviseBelief(loadBelief(at, saved, deed), {
      hops: checkInteger(at + '.hops', saved.hops, 0, MAX_HOPS),
      credence: checkNumber(at + '.credence', saved.credence, 0, 1),
    });
    (deed.departed ??= new Map<string, HeldBelief>()).set(checkName(at + '.id', saved.id), belief);
  });
}

/** Its hops and credence are saved apart, and are still to be filled in. */
function loadBelief(field: string, saved: Fields, deed: Deed): HeldBelief {
  const number = (key: string, usual: number, min: number, max: number): number =>
    optional(checkNumber, `${field}.${key}`, saved[key], min, max) ?? usual;
  const checkOrigin = (at: string, origin: unknown = 0): number =>
    checkInteger(at, origin, 0, deed.revisions);
  const provenance = (key: string): Provenance | undefined =>
    checkRows(`${field}.${key}`, saved[key], 1, 3, (at, row) => ({
      credence: checkNumber('the credence in ' + at, row[0], 0, 1),
      hops: checkInteger('the hops in ' + at, row[1], 0, MAX_HOPS),
      origin: checkOrigin('the origin in ' + at, row[2]),
    }))[0];
  const { actor = deed.event.actor ?? '', appraisal, state = 'taken' } = saved;
  const copy = {
    actor: actor === '' ? undefined : checkName(field + '.actor', actor),
    exaggeration: number('exaggeration', 1, 0, MAX_EXAGGERATION),
    ...FIRST_HAND,
    origin: checkOrigin(field + '.origin', saved.origin),
    firstTeller: optional(checkName, field + '.firstTeller', saved.firstTeller),
  };
  const care = number('care', 1, -MAX_FACTOR, MAX_FACTOR);
  const given = appraisal === false ? null : optional(checkWeight, field + '.appraisal', appraisal);
  return createBelief(
    copy,
    { care, appraisal: given === undefined ? deed.firstHandWeight(copy, care) : given },
    checkChoice(field + '.state', state, ['taken', 'closed', 'aside', 'faint']),
    {
      forgiven: number('forgiven', 0, 0, 1),
      excused: number('excused', 0, 0, 1),
      trimmed: Math.abs(optional(checkWeight, field + '.trimmed', saved.trimmed) ?? 0),
      mostCredible: provenance('credit'),
      strongest: provenance('best'),
    },
  );
}
