import { checkIterable, checkName, checkNumber, checkObject, optional } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { BELIEF_KEYS, checkVersion, isSameVersion, type Version } from './belief.js';
import { byId, type Resident } from './resident.js';
import { MAX_MEMBERS, type Roster } from './roster.js';

/** One witness, and what it saw. */
export interface Sighting {
  readonly id: string;
  readonly to: Resident;
  readonly version: Version;
}

/** What `inform` or `reveal` was given, checked. */
export interface Report extends Version {
  /** Undefined for evidence at first hand. */
  readonly from: string | undefined;
  readonly trust: number;
}

/** Sorted by id, each once. */
export function checkMembers(field: string, ids: unknown, roster: Roster): Resident[] {
  const listed = checkIterable(field, ids, MAX_MEMBERS, (at, id) => roster.require(at, id));
  return Array.from(new Set(listed)).sort(byId);
}

export function checkRevelation(belief: unknown, truth: Version): Report {
  return checkReport(checkObject('belief', belief, [...BELIEF_KEYS, 'from']), truth);
}

export function checkReport(report: unknown, truth: Version): Report {
  const fields = checkObject('belief', report, [...BELIEF_KEYS, 'from', 'trust']);
  const from = optional(checkName, 'belief.from', fields.from);
  const trust = optional(checkNumber, 'belief.trust', fields.trust, 0, 1);
  if (trust !== undefined && from === undefined) {
    refuse('belief.from', 'a name when a trust is given', from, false);
  }
  return { ...checkVersion('belief', fields, truth), from, trust: trust ?? 1 };
}

/** Sorted by id, each once. */
export function checkWitnesses(witnesses: unknown, roster: Roster, truth: Version): Sighting[] {
  const sightings = new Map<string, Sighting>();
  checkIterable('witnesses', witnesses, MAX_MEMBERS, (field, item) => {
    const isObject = typeof item === 'object' && item !== null && !Array.isArray(item);
    const fields = isObject ? checkObject(field, item, ['id', ...BELIEF_KEYS]) : undefined;
    const to = fields ? roster.require(field + '.id', fields.id) : roster.require(field, item);
    const version = fields ? checkVersion(field, fields, truth) : truth;
    if (!isSameVersion(version, sightings.get(to.id)?.version ?? version)) {
      refuse(field, 'a witness that is listed with one belief', to.id, true);
    }
    sightings.set(to.id, { id: to.id, to, version });
  });
  return Array.from(sightings.values()).sort(byId);
}
