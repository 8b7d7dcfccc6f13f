import { checkArray, checkInteger, checkName, checkNumber, checkObject } from '../core/checks.js';
import { checkSavedList, optional, type Fields } from '../core/checks.js';
import { withoutUndefined } from '../core/saves.js';
import { checkWeight, loadEvent, loadMarks, MARK_KEYS, MAX_HOPS } from '../npc/member.js';
import type { Customs, StoredEvent } from '../npc/member.js';
import { Deed } from './deed.js';
import { HOLDERS_KEYS, loadHolders, loadName } from './holders-save.js';
import { MAX_DEPARTED } from './ledger.js';
import { MAX_PARDONS } from './pardon.js';
import { checkFactions, MAX_MEMBERS, type Roster } from './roster.js';

const MAX_FEELINGS = 256;
const OWN_KEYS = [
  'id',
  'feelings',
  'targetFactions',
  'witnessedAt',
  'revisions',
  'pardons',
  'departed',
];

/** Reads one of a save's deeds. The roster has every member in it, seated by place. */
export function loadDeed(
  field: string,
  id: number,
  save: Fields,
  roster: Roster,
  customs: Customs,
): Deed {
  const event = loadEvent(field, save, customs, OWN_KEYS.concat(HOLDERS_KEYS));
  const feelings = checkSavedList(field + '.feelings', save.feelings, MAX_FEELINGS, (at, item) => {
    const [name, amount] = checkArray(at, item, 2);
    return [checkName(at + '[0]', name), checkWeight(at + '[1]', amount)] as const;
  });
  const deed = new Deed(id, {
    ...event,
    feelings: feelings.length > 0 ? new Map(feelings) : undefined,
  });

  const { targetFactions, witnessedAt = event.timestamp, revisions = 0 } = save;
  const isNone =
    Array.isArray(targetFactions) && targetFactions.length === 1 && targetFactions[0] === '';
  if (targetFactions === undefined)
    deed.targetFactions = roster.factionsOfTarget(event.details?.target);
  else if (!isNone) deed.targetFactions = checkFactions(field + '.targetFactions', targetFactions);
  deed.witnessedAt = checkNumber(field + '.witnessedAt', witnessedAt);
  deed.revisions = checkInteger(field + '.revisions', revisions, 0, Number.MAX_SAFE_INTEGER / 2);
  deed.pardons = checkSavedList(field + '.pardons', save.pardons, MAX_PARDONS, (at, item) => {
    const pardon = checkObject(at, item, ['actor', 'faction', 'share']);
    return withoutUndefined({
      actor: optional(checkName, at + '.actor', pardon.actor),
      faction: optional(checkName, at + '.faction', pardon.faction),
      share: checkNumber(at + '.share', pardon.share, 0, 1),
    });
  });
  const departed = checkSavedList(
    field + '.departed',
    save.departed,
    MAX_DEPARTED + MAX_MEMBERS,
    checkName,
  );
  if (departed.length > 0) deed.departed = new Set(departed);
  loadHolders(field, save, deed, roster.size);
  return deed;
}

/** Reads a `DeedCopySave`. */
export function loadCopy(field: string, item: unknown, deed: Deed, roster: Roster): StoredEvent {
  const { original } = deed;
  const [, weight, hops = 0, teller, credence = 1, pool = original.details?.pool, more] =
    checkArray(field, item, 7);
  const marks =
    more === undefined ? undefined : checkObject(field + '[6]', more, ['actor', ...MARK_KEYS]);
  const checkTeller = (at: string): string =>
    typeof teller === 'number'
      ? roster.at(checkInteger(at, teller, 0, roster.size - 1)).id
      : checkName(at, teller);
  return deed.copy(
    marks?.actor === undefined ? original.actor : loadName(field + '[6].actor', marks.actor),
    checkWeight(field + '[1]', weight),
    {
      pool: loadName(field + '[5]', pool),
      hops: checkInteger(field + '[2]', hops, 0, MAX_HOPS),
      toldBy: hops === 0 ? undefined : checkTeller(field + '[3]'),
      credence: checkNumber(field + '[4]', credence, hops === 0 ? 1 : 0, 1),
      ...(marks && loadMarks(field + '[6]', marks)),
    },
  );
}
