import type { Deed } from './deed.js';

/** The newest deeds, which are the ones that still spread and can be retracted. */
export class Ledger {
  readonly maxDeeds: number;
  /** Ids are never used twice, even after a retraction. */
  nextId: number;
  /** In order of id. */
  readonly deeds = new Map<number, Deed>();

  constructor(maxDeeds: number, nextId: number) {
    this.maxDeeds = maxDeeds;
    this.nextId = nextId;
  }

  /** Tracks a deed newer than all the rest. Returns the one that made room for it, if any. */
  add(deed: Deed): Deed | undefined {
    this.deeds.set(deed.id, deed);
    this.nextId = Math.max(this.nextId, deed.id + 1);
    if (this.deeds.size <= this.maxDeeds) return undefined;
    return this.remove(this.deeds.keys().next().value!);
  }

  remove(id: number): Deed | undefined {
    const deed = this.deeds.get(id);
    this.deeds.delete(id);
    return deed;
  }

  forgetMember(member: string): void {
    for (const deed of this.deeds.values()) {
      deed.had.delete(member);
      deed.views.delete(member);
    }
  }
}
