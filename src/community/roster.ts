import { checkIterable, checkName } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { Resident } from './resident.js';

export const MAX_MEMBERS = 1_000_000;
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
  private readonly byId = new Map<string, Resident>();
  private readonly bySeat: (Resident | undefined)[] = [];
  private readonly freeSeats: number[] = [];
  private readonly seatsByFaction = new Map<string, Set<number>>();

  get size(): number {
    return this.byId.size;
  }

  /** The seat that the next member has to take. */
  nextSeat(): number {
    return this.freeSeats[this.freeSeats.length - 1] ?? this.bySeat.length;
  }

  find(id: string): Resident | undefined {
    return this.byId.get(id);
  }

  at(seat: number): Resident {
    return this.bySeat[seat]!;
  }

  /** The member that the game named in `field`. Anything else is refused. */
  require(field: string, id: unknown): Resident {
    return this.find(checkName(field, id)) ?? refuse(field, 'a member of the community', id, true);
  }

  /** The members of one faction, or all, in no fixed order. */
  list(faction?: unknown): Resident[] {
    if (faction === undefined) return Array.from(this.byId.values());
    const seats = this.seatsByFaction.get(checkName('faction', faction)) ?? [];
    return Array.from(seats, (seat) => this.at(seat));
  }

  /** The factions that a deed's target has now. One that is no member is a faction of its name. */
  factionsOfTarget(target: string | undefined): readonly string[] {
    return target === undefined ? NO_FACTIONS : (this.find(target)?.factions ?? [target]);
  }

  add(resident: Resident): void {
    this.freeSeats.pop();
    this.byId.set(resident.id, (this.bySeat[resident.seat] = resident));
    this.enrol(resident);
  }

  remove(resident: Resident): void {
    this.setFactions(resident, NO_FACTIONS);
    this.byId.delete(resident.id);
    this.bySeat[resident.seat] = undefined;
    this.freeSeats.push(resident.seat);
  }

  setFactions(resident: Resident, factions: readonly string[]): void {
    for (const name of resident.factions) {
      const seats = this.seatsByFaction.get(name)!;
      seats.delete(resident.seat);
      if (seats.size === 0) this.seatsByFaction.delete(name);
    }
    resident.factions = factions;
    this.enrol(resident);
  }

  private enrol({ factions, seat }: Resident): void {
    for (const name of factions) {
      this.seatsByFaction.set(name, (this.seatsByFaction.get(name) ?? new Set<number>()).add(seat));
    }
  }
}
