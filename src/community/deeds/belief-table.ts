import { isSameBelief, type HeldBelief } from './held-belief.js';

const EMPTY = -1;
/** In place of a belief's number, for a seat that has been cleared. */
const NONE = -1;

/**
 * One deed's beliefs, by seat and in no fixed order. It does the job of a `Map` in a third of the room,
 * which is most of a large town's heap: it is a hash table of small numbers, and those who believe the
 * same mostly share one object.
 */
export class BeliefTable {
  /** Two numbers for each slot: a seat, and the place of its belief in `beliefs`. */
  private slots = new Int32Array(0);
  /** It may also have some that nobody holds any more. */
  private beliefs: HeldBelief[] = [];
  private usedSlots = 0;

  get(seat: number): HeldBelief | undefined {
    const place = this.usedSlots === 0 ? NONE : this.slots[this.find(seat) + 1]!;
    return place === NONE ? undefined : this.beliefs[place];
  }

  has(seat: number): boolean {
    return this.get(seat) !== undefined;
  }

  set(seat: number, belief: HeldBelief): void {
    // Up to four slots in five are used, which keeps a search short.
    const slotCount = this.slots.length / 2;
    if (this.usedSlots >= 0.8 * slotCount - 1 || this.beliefs.length > 2 * slotCount)
      this.rebuild();
    const { beliefs } = this;
    // Those who learn of a deed together mostly believe the same.
    const last = beliefs[beliefs.length - 1];
    if (!last || !isSameBelief(last, belief)) beliefs.push(belief);
    this.put(seat, beliefs.length - 1);
  }

  delete(seat: number): void {
    if (this.has(seat)) this.put(seat, NONE);
  }

  /** `visit` may set or delete the seat that it is given. */
  forEach(visit: (belief: HeldBelief, seat: number) => void): void {
    this.some((belief, seat) => void visit(belief, seat));
  }

  some(test: (belief: HeldBelief, seat: number) => boolean | undefined): boolean {
    const { slots, beliefs } = this;
    for (let at = 0; at < slots.length; at += 2) {
      if (slots[at + 1] !== NONE && test(beliefs[slots[at + 1]!]!, slots[at]!)) return true;
    }
    return false;
  }

  seats(): number[] {
    const seats: number[] = [];
    this.forEach((_, seat) => seats.push(seat));
    return seats;
  }

  /** Where a seat's slot starts, or the empty one that it would take. */
  private find(seat: number): number {
    const { slots } = this;
    // Multiplying by 2^32 over the golden ratio spreads neighbouring seats evenly.
    const share = (Math.imul(seat, 0x9e3779b1) >>> 0) / 0x1_0000_0000;
    let at = (share * slots.length) & ~1;
    while (slots[at] !== seat && slots[at] !== EMPTY) at = at + 2 < slots.length ? at + 2 : 0;
    return at;
  }

  private put(seat: number, place: number): void {
    const at = this.find(seat);
    if (this.slots[at] === EMPTY) this.usedSlots++;
    this.slots[at] = seat;
    this.slots[at + 1] = place;
  }

  /** Makes twice the room that it needs, and drops what is cleared or no longer held. */
  private rebuild(): void {
    const { slots, beliefs } = this;
    let size = 0;
    this.forEach(() => size++);
    this.slots = new Int32Array(2 * (2 * size + 8)).fill(EMPTY);
    this.beliefs = [];
    this.usedSlots = 0;
    const newPlaces = beliefs.map(() => NONE);
    for (let at = 0; at < slots.length; at += 2) {
      const place = slots[at + 1]!;
      if (place === NONE) continue;
      if (newPlaces[place] === NONE) newPlaces[place] = this.beliefs.push(beliefs[place]!) - 1;
      this.put(slots[at]!, newPlaces[place]!);
    }
  }
}
