import { checkList, checkName } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { Member } from '../npc/member.js';

export const MAX_MEMBERS = 1_000_000;
const MAX_FACTIONS = 256;
const NO_FACTIONS: readonly string[] = /* @__PURE__ */ Object.freeze([]);

/** Frozen and sorted, with each name once. */
export function checkFactions(field: string, factions: unknown): readonly string[] {
  const names = checkList(field, factions, MAX_FACTIONS, checkName);
  return names.length > 0 ? Object.freeze(Array.from(new Set(names)).sort()) : NO_FACTIONS;
}

/** Who the members are, and which factions they are in. */
export class Roster {
  private readonly members = new Map<string, Member>();
  private readonly factionsById = new Map<string, readonly string[]>();
  private readonly idsByFaction = new Map<string, Set<string>>();

  get size(): number {
    return this.members.size;
  }

  find(id: string): Member | undefined {
    return this.members.get(id);
  }

  /** The member that the game named in `field`. Anything else is refused. */
  require(field: string, id: unknown): Member {
    return this.find(checkName(field, id)) ?? refuse(field, 'a member of the community', id, true);
  }

  /** The members of one faction, or all, in no fixed order. */
  list(faction?: unknown): Member[] {
    if (faction === undefined) return Array.from(this.members.values());
    const ids = this.idsByFaction.get(checkName('faction', faction)) ?? [];
    return Array.from(ids, (id) => this.find(id)!);
  }

  add(member: Member, factions: readonly string[]): void {
    this.members.set(member.id, member);
    this.setFactions(member, factions);
  }

  remove(member: Member): void {
    this.setFactions(member, NO_FACTIONS);
    this.members.delete(member.id);
  }

  factionsOf({ id }: Member): readonly string[] {
    return this.factionsById.get(id) ?? NO_FACTIONS;
  }

  setFactions(member: Member, factions: readonly string[]): void {
    const { id } = member;
    for (const name of this.factionsOf(member)) {
      const ids = this.idsByFaction.get(name)!;
      ids.delete(id);
      if (ids.size === 0) this.idsByFaction.delete(name);
    }
    for (const name of factions) {
      this.idsByFaction.set(name, (this.idsByFaction.get(name) ?? new Set<string>()).add(id));
    }
    if (factions.length > 0) this.factionsById.set(id, factions);
    else this.factionsById.delete(id);
  }
}
