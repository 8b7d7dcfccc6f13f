// What becomes of a member's beliefs when it leaves, and when it comes back.
import { withDetails, type StoredMemory } from '../npc/stored-memory.js';
import { catchUpOnPardons } from './judging/catch-up-on-pardons.js';
import type { Deed } from './deeds/deed.js';
import { hasStory, reviseBelief, roundCredence, type HeldBelief } from './deeds/held-belief.js';
import type { Ledger } from './deeds/ledger.js';
import { updateExcuse } from './judging/excuses.js';
import type { Town } from './town.js';
import type { Member } from './members/member.js';

/** How many departed members one deed keeps the beliefs of. */
export const MAX_DEPARTED = 10_000;

interface BeliefLeft {
  readonly deed: Deed;
  readonly belief: HeldBelief;
}

/** What one id believed when it left, by deed: those since retracted, and then the rest in order of id. */
type BeliefsLeft = ReadonlyMap<number, BeliefLeft>;

/** Frees a member's seat on every deed, and keeps its beliefs under its id. */
export function noteDeparture(ledger: Ledger, member: Member): void {
  const { id, seat } = member;
  for (const deed of member.deeds()) {
    const belief = deed.beliefs.get(seat);
    deed.beliefs.delete(seat);
    if (!hasStory(belief)) continue;
    ledger.hasDeparted = true;
    const departed = (deed.departed ??= new Map<string, HeldBelief>()).set(id, belief!);
    if (departed.size > MAX_DEPARTED) departed.delete(departed.keys().next().value!);
  }
}

/** Takes them off the deeds. */
export function removeBeliefsLeft(ledger: Ledger, id: string): BeliefsLeft {
  const left = new Map<number, BeliefLeft>();
  for (const deed of ledger.retracted.concat(ledger.hasDeparted ? ledger.all() : [])) {
    const belief = deed.departed?.get(id);
    if (!belief) continue;
    left.set(deed.id, { deed, belief });
    deed.departed!.delete(id);
  }
  ledger.stopWaitingFor(id);
  return left;
}

/** A traveller takes up the deeds that it knew here. Any other deed that it brings becomes private. */
export function settleIn(town: Town, member: Member, left: BeliefsLeft, now: number): void {
  const takenUp = new Map<number, StoredMemory>();
  member.relink(
    (memory) => takeUp(makeForeign(memory), left, takenUp),
    ({ deed, actor }) =>
      left.has(deed) && !takenUp.has(deed) && left.get(deed)!.belief.actor === actor,
  );
  left.forEach((beliefLeft, id) => resume(town, member, beliefLeft, takenUp.get(id), now));
}

/** A member whose former id is merged into its own takes up the deeds that it brought from those days. */
export function reclaimDeeds(town: Town, member: Member, left: BeliefsLeft, now: number): void {
  const unknown = new Map(
    Array.from(left).filter(([, { deed }]) => !deed.beliefs.has(member.seat)),
  );
  const takenUp = new Map<number, StoredMemory>();
  member.relink(
    (memory) => takeUp(memory, unknown, takenUp),
    () => true,
  );
  takenUp.forEach((memory, id) => resume(town, member, left.get(id)!, memory, now));
}

/** A memory of a deed as a private one, which keeps the deed's id in case it comes back. */
function makeForeign(memory: StoredMemory): StoredMemory {
  const { deed, hops } = memory.details;
  if (deed === undefined) return memory;
  const cleared = { deed: undefined, provokedBy: undefined, hops: hops || undefined };
  return withDetails(memory, { ...cleared, foreignDeed: deed });
}

/** A foreign memory as one of this town's deeds, if it is that, and is the first such in `takenUp`. */
function takeUp(
  memory: StoredMemory,
  left: BeliefsLeft,
  takenUp: Map<number, StoredMemory>,
): StoredMemory {
  const { foreignDeed: id = 0, hops = 0 } = memory.details;
  const deed = takenUp.has(id) ? undefined : left.get(id)?.deed;
  if (!deed || !isMemoryOf(memory, deed)) return memory;
  // The target may have been merged into another name while it was away.
  const { target, provokedBy } = deed.event.details;
  const own = withDetails(memory, { deed: id, target, provokedBy, hops, foreignDeed: undefined });
  takenUp.set(id, own);
  return own;
}

/** Gives a member back a belief that it left, with the pardons, excuses and retractions that hold now. */
function resume(
  town: Town,
  member: Member,
  { deed, belief: left }: BeliefLeft,
  memory: StoredMemory | undefined,
  now: number,
): void {
  const { id } = deed;
  if (!town.ledger.find(id))
    return member.takeBack({ deed: id, actor: (memory ?? left).actor }, now);
  member.setBelief(deed, memory ? beliefBehind(memory, deed, left) : closeIfTaken(left));
  catchUpOnPardons(member, deed, now);
  updateExcuse(town, member, deed, now);
  // The cause may have been retracted while it was away.
  const { actor, excused } = deed.beliefs.get(member.seat)!;
  if (deed.provokedBy) member.excuse({ deed: id, actor }, excused, now);
}

function isMemoryOf({ type, timestamp }: StoredMemory, { event }: Deed): boolean {
  return type === event.type && timestamp === event.timestamp;
}

/** It may have been made to forget the deed while it was away. */
function closeIfTaken(belief: HeldBelief): HeldBelief {
  return belief.state === 'taken' ? reviseBelief(belief, { state: 'closed' }) : belief;
}

/** The belief that it left behind, unless its save is from another moment and its memory says otherwise. */
function beliefBehind(memory: StoredMemory, deed: Deed, left: HeldBelief): HeldBelief {
  const { actor, weight, details } = memory;
  const { hops = 0, exaggeration = 1, forgiven = 0 } = details;
  const belief = reviseBelief(left, { state: 'taken', actor, exaggeration, forgiven });
  if (left.hops === hops && deed.memoryWeight(left) === weight) return belief;
  const appraisal = hops === 0 ? weight : deed.firstHandWeight(belief, left.care);
  const share = (Math.abs(weight) + deed.terms.lossPerHop * hops) / Math.abs(appraisal);
  const credence = share > 0 && share < 1 ? roundCredence(share) : 1;
  return reviseBelief(belief, { hops, credence, appraisal, trimmed: 0, mostCredible: undefined });
}
