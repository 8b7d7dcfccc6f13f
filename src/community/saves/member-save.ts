import { checkInteger, checkNumber, checkRows, type Fields } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { unlessEmpty, withoutUndefined } from '../../core/saves.js';
import { MAX_MEMORIES } from '../../npc/limits.js';
import { createMemory, withDetails } from '../../npc/stored-memory.js';
import type { StoredEvent, StoredMemory } from '../../npc/stored-memory.js';
import { hasLearnt } from '../deeds/held-belief.js';
import type { Member } from '../members/member.js';
import type { Town } from '../town.js';
import { savedTermsOf, type LoadedDeed } from './deed-save.js';
import type { MemberSave } from './save-types.js';

/** `places` is by seat. */
export function saveMember(town: Town, member: Member, places: readonly number[]): MemberSave {
  const listeners: { place: number; trust: number }[] = [];
  town.ties.eachListener(member.seat, (to, trust) => listeners.push({ place: places[to]!, trust }));
  const ties: number[] = [];
  for (const { place, trust } of listeners.sort((a, b) => a.place - b.place))
    ties.push(place, trust);

  const copies: number[] = [];
  const writtenOut: StoredMemory[] = [];
  let [lastId, lastDeed] = [0, 0];
  for (const memory of member.storedInOrder()) {
    const { deed = 0, toldBy, mentioned } = memory.details;
    const teller = toldBy === undefined ? undefined : town.roster.find(toldBy);
    if ((toldBy !== undefined && !teller) || !followsFromBelief(town, member, memory)) {
      writtenOut.push(memory);
      continue;
    }
    const tellerNumber = teller ? places[teller.seat]! + 1 : 0;
    copies.push(memory.id - lastId, deed - lastDeed, 2 * tellerNumber + Number(!!mentioned));
    [lastId, lastDeed] = [memory.id, deed];
  }

  const { options, nextId, memories, accounts } = member.save(writtenOut);
  return withoutUndefined({
    id: member.id,
    factions: unlessEmpty(member.factions.slice()),
    ties: unlessEmpty(ties),
    options: unlessEmpty(options),
    nextId,
    copies: unlessEmpty(copies),
    memories: unlessEmpty(memories),
    accounts: unlessEmpty(accounts),
  });
}

/** False for a private memory, one of an untracked deed, and one that a patch has left behind. */
function followsFromBelief({ ledger }: Town, { seat }: Member, memory: StoredMemory): boolean {
  const deed = ledger.find(memory.details.deed);
  const belief = deed?.beliefs.get(seat);
  if (!deed || !belief) return false;
  return isSameCopy(memory, deed.memoryOf(belief, memory.details.toldBy, savedTermsOf(deed)));
}

/** Of two memories of one deed. Whether either was mentioned is saved apart. */
function isSameCopy(a: StoredEvent, b: StoredEvent): boolean {
  const [one, other] = [a.details, b.details];
  return (
    a.weight === b.weight &&
    a.actor === b.actor &&
    a.context === b.context &&
    one.pool === other.pool &&
    one.hops === other.hops &&
    one.toldBy === other.toldBy &&
    one.exaggeration === other.exaggeration &&
    one.forgiven === other.forgiven &&
    one.excused === other.excused &&
    one.fadesAs === other.fadesAs
  );
}

/** In a town that is being loaded, a member's seat is its place. */
export function loadMember(
  field: string,
  save: Fields,
  town: Town,
  member: Member,
  deeds: ReadonlyMap<number, LoadedDeed>,
  now: number,
): void {
  const { roster, ties, ledger, game } = town;
  const [placeField, trustField] = [`a place in ${field}.ties`, `a trust in ${field}.ties`];
  checkRows(field + '.ties', save.ties, roster.size, 2, (at, row) => {
    const to = checkInteger(placeField, row[0], 0, roster.size - 1);
    if (to === member.seat) refuse(at, 'to other members', member.id, true);
    ties.connect(member.seat, to, checkNumber(trustField, row[1], 0, 1));
  });

  const copies = loadCopies(field + '.copies', save.copies, town, member, deeds);
  // A memory that its member's belief does not account for would let the deed count twice.
  const checkWritten = ({ actor, details }: StoredMemory): void => {
    const deed = ledger.find(details.deed);
    const belief = deed?.beliefs.get(member.seat);
    const isAccounted = deed
      ? hasLearnt(belief) && belief!.actor === actor
      : (details.deed ?? 0) < ledger.nextId;
    if (!isAccounted) refuse(`a deed of ${field}`, 'one that it believes so', details.deed, true);
  };
  member.load(field, save, now, { copies, checkWritten, hasOwnTemperament: game.hasMemberOptions });
}

function loadCopies(
  field: string,
  rows: unknown,
  { roster }: Town,
  { seat }: Member,
  deeds: ReadonlyMap<number, LoadedDeed>,
): StoredMemory[] {
  const [stepField, tellerField] = ['a step in ' + field, 'a teller in ' + field];
  let [id, deedId] = [0, 0];
  return checkRows(field, rows, MAX_MEMORIES, 3, (_, row) => {
    id += checkInteger(stepField, row[0], 1);
    deedId += checkInteger(stepField, row[1], -Infinity);
    const code = checkInteger(tellerField, row[2], 0, 2 * roster.size + 1);
    const loaded = deeds.get(deedId);
    const belief = loaded?.deed.beliefs.get(seat);
    if (!hasLearnt(belief)) refuse('a deed in ' + field, 'one that it has learnt of', deedId, true);
    const toldBy = code < 2 ? undefined : roster.at((code >> 1) - 1).id;
    const memory = createMemory(id, loaded!.deed.memoryOf(belief!, toldBy, loaded!.terms));
    return code % 2 === 1 ? withDetails(memory, { mentioned: true }) : memory;
  });
}
