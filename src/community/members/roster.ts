import { checkIterable, checkName } from '../../core/checks.js';
import { refuse } from '../../core/errors.js';
import { byMemberId, type Member } from './member.js';

export const MAX_MEMBERS = 1_000_000;
/** This many of the last members to be removed keep their factions, for a deed that is witnessed after. */
export const MAX_REMOVED = 1000;
const MAX_FACTIONS = 256;
const NO_FACTIONS: readonly string[] = /* @__PURE__ */ Object.freeze([]);

/** Frozen and sorted, with each name once. */
export function checkFactions(field: string, factions: unknown): readonly string[] {
  if (factions === undefined) return NO_FACTIONS;
  const names = checkIterable(field, factions, MAX_FACTIONS, checkName);
  return names.length > 0 ? Object.freeze(Array.from(new Set(names)).sort()) : NO_FACTIONS;
}

/** Who the members are, and which factions they are in. */
export class Roster {
  /** The factions of the last members to be removed, earliest first. */
  readonly removed = new Map<string, readonly string[]>();
  private readonly byId = new Map<string, Member>();
  private readonly bySeat: (Member | undefined)[] = [];
  private readonly freeSeats: number[] = [];
  private readonly seatsByFaction = new Map<string, Set<number>>();

  get size(): number {
    return this.byId.size;
  }

  /** The seat that the next member has to take. */
  nextSeat(): number {
    return this.freeSeats[this.freeSeats.length - 1] ?? this.bySeat.length;
  }

  find(id: string): Member | undefined {
    return this.byId.get(id);
  }

  at(seat: number): Member {
    return this.bySeat[seat]!;
  }

  /** The member that the game named in `field`. Anything else is refused. */
  require(field: string, id: unknown): Member {
    return this.find(checkName(field, id)) ?? refuse(field, 'a member of the community', id, true);
  }

  /** The members that the game listed in `field`: sorted by id, each once. */
  requireAll(field: string, ids: unknown): Member[] {
    const listed = checkIterable(field, ids, MAX_MEMBERS, (at, id) => this.require(at, id));
    return Array.from(new Set(listed)).sort(byMemberId);
  }

  /** The members of one faction, or all, in no fixed order. */
  list(faction?: unknown): Member[] {
    if (faction === undefined) return Array.from(this.byId.values());
    const seats = this.seatsByFaction.get(checkName('faction', faction)) ?? [];
    return Array.from(seats, (seat) => this.at(seat));
  }

  /** The factions that a deed's target has now. One that was never a member is a faction of its name. */
  factionsOfTarget(target: string | undefined): readonly string[] {
    if (target === undefined) return NO_FACTIONS;
    return this.find(target)?.factions ?? this.removed.get(target) ?? [target];
  }

  add(member: Member): void {
    this.freeSeats.pop();
    this.removed.delete(member.id);
    this.byId.set(member.id, (this.bySeat[member.seat] = member));
    this.enrol(member);
  }

  /** Returns the id that this pushes out of `removed`, if any. */
  remove(member: Member): string | undefined {
    const { removed } = this;
    removed.set(member.id, member.factions);
    this.setFactions(member, NO_FACTIONS);
    this.byId.delete(member.id);
    this.bySeat[member.seat] = undefined;
    this.freeSeats.push(member.seat);
    if (removed.size <= MAX_REMOVED) return undefined;
    const longGone = removed.keys().next().value!;
    removed.delete(longGone);
    return longGone;
  }

  setFactions(member: Member, factions: readonly string[]): void {
    for (const name of member.factions) {
      const seats = this.seatsByFaction.get(name)!;
      seats.delete(member.seat);
      if (seats.size === 0) this.seatsByFaction.delete(name);
    }
    member.factions = factions;
    this.enrol(member);
  }

  private enrol({ factions, seat }: Member): void {
    for (const name of factions) {
      this.seatsByFaction.set(name, (this.seatsByFaction.get(name) ?? new Set<number>()).add(seat));
    }
  }
}
