import { isSameVersion, type Provenance, type Version } from './belief.js';

/** What one member makes of a version of a deed. */
export interface Opinion extends Version {
  /** How much it cares about the deed's target. Asked once, whatever it comes to believe. */
  readonly care: number;
  /** The weight that it would give the version at first hand, in millionths. Null if it ignores it. */
  readonly appraisal: number | null;
}

/** The part of a holding that most members share. */
export interface View extends Opinion {
  /** The pool that its copies go into. */
  readonly pool: string | undefined;
  /** From 0 to 1. */
  readonly forgiven: number;
  readonly origin: number;
}

/**
 * What one member has had of a deed. The provenance is that of its most credible copy. A credence of
 * 0 is for a member that has appraised the deed, but has only heard it too faintly to believe it.
 */
export interface Holding extends Provenance {
  readonly view: View;
  /** That of its strongest copy, in millionths. */
  readonly weight: number;
}

/** Above every seat. A slot holds a seat + 1 in its low bits, and a row above them. */
const SEATS = 0x10_0000;
const ROWS_IN_32_BITS = 0x1000;
/** A row is a weight, a credence and hops. */
const ROW = 3;
/** How many of the newest rows are searched for an equal one. */
const ROWS_SEARCHED = 8;

export function isSameView(a: View, b: View): boolean {
  return (
    a === b ||
    (isSameVersion(a, b) &&
      a.care === b.care &&
      a.appraisal === b.appraisal &&
      a.pool === b.pool &&
      a.forgiven === b.forgiven &&
      a.origin === b.origin)
  );
}

/**
 * Who has had one deed, by seat. In a large town these are most of the heap, so this is a hash table
 * of four bytes a slot whose members share rows, in place of a Map of objects.
 */
export class Holders {
  size = 0;
  /** 0 is an empty slot. Row 0 is nobody's, and marks a seat that was deleted. */
  private slots: Uint32Array | Float64Array = new Uint32Array(4);
  private usedSlots = 0;
  private views: View[] = [undefined!];
  private numbers = [0.5, 0, 0];

  get(seat: number): Holding | undefined {
    const row = this.size === 0 ? 0 : Math.floor(this.slots[this.find(seat)]! / SEATS);
    return row === 0 ? undefined : this.read(row);
  }

  /** Returns the view as it is kept, which equal views may share. */
  set(seat: number, view: View, weight: number, credence: number, hops: number): View {
    const hasDeadRows = this.views.length > 2 * this.size + 2 * ROWS_SEARCHED;
    if (hasDeadRows || this.isFull()) this.rebuild();
    const row = this.rowFor(view, weight, credence, hops);
    if (row === ROWS_IN_32_BITS) this.slots = new Float64Array(this.slots);
    this.put(seat, row);
    return this.views[row]!;
  }

  /** Gives a member what another has had. */
  share(from: number, seat: number): void {
    if (this.isFull()) this.rebuild();
    this.put(seat, Math.floor(this.slots[this.find(from)]! / SEATS));
  }

  /** Makes room for this many members, to spare a load the growing. */
  reserve(count: number): void {
    this.rebuild(Math.ceil((2 * count) / 3));
  }

  delete(seat: number): void {
    if (this.get(seat)) this.put(seat, 0);
  }

  /** In no fixed order. */
  seats(): number[] {
    const seats: number[] = [];
    this.slots.forEach((slot: number) => slot >= SEATS && seats.push((slot % SEATS) - 1));
    return seats;
  }

  /** The members in groups that have had the same, in no fixed order. Two groups may be equal. */
  groups(): { holding: Holding; seats: number[] }[] {
    const byRow: { holding: Holding; seats: number[] }[] = [];
    const { slots } = this;
    for (let at = 0; at < slots.length; at++) {
      const slot = slots[at]!;
      if (slot < SEATS) continue;
      const row = Math.floor(slot / SEATS);
      (byRow[row] ??= { holding: this.read(row), seats: [] }).seats.push((slot & (SEATS - 1)) - 1);
    }
    return byRow.filter(() => true);
  }

  /** Whether one more seat would fill over three quarters of the slots. */
  private isFull(): boolean {
    return 4 * (this.usedSlots + 1) > 3 * this.slots.length;
  }

  private read(row: number): Holding {
    const { numbers } = this;
    const view = this.views[row]!;
    const at = ROW * row;
    return {
      view,
      weight: numbers[at]!,
      credence: numbers[at + 1]!,
      hops: numbers[at + 2]!,
      origin: view.origin,
    };
  }

  /** The slot that holds a seat, or the empty one where it belongs. */
  private find(seat: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let at = (Math.imul(seat, 0x9e37_79b1) >>> 10) & mask;
    while (slots[at] !== 0 && (slots[at]! & (SEATS - 1)) !== seat + 1) at = (at + 1) & mask;
    return at;
  }

  private put(seat: number, row: number): void {
    const at = this.find(seat);
    const before = this.slots[at]!;
    if (before === 0) this.usedSlots++;
    this.size += Number(row > 0) - Number(before >= SEATS);
    this.slots[at] = row * SEATS + seat + 1;
  }

  private rowFor(view: View, weight: number, credence: number, hops: number): number {
    const { views, numbers } = this;
    for (let row = views.length - 1; row > 0 && row >= views.length - ROWS_SEARCHED; row--) {
      if (!isSameView(view, views[row]!)) continue;
      view = views[row]!;
      const at = ROW * row;
      if (numbers[at] === weight && numbers[at + 1] === credence && numbers[at + 2] === hops)
        return row;
    }
    numbers.push(weight, credence, hops);
    return views.push(view) - 1;
  }

  /** Drops deleted seats and unused rows, and leaves the table at most half full. */
  private rebuild(count = this.size): void {
    const groups = this.groups();
    let length = 4;
    while (length < 2 * count) length *= 2;
    this.slots =
      groups.length < ROWS_IN_32_BITS ? new Uint32Array(length) : new Float64Array(length);
    this.size = this.usedSlots = 0;
    this.views = [undefined!];
    this.numbers = [0.5, 0, 0];
    for (const { holding, seats } of groups) {
      this.numbers.push(holding.weight, holding.credence, holding.hops);
      const row = this.views.push(holding.view) - 1;
      for (const seat of seats) this.put(seat, row);
    }
  }
}
