import { round } from '../core/millionths.js';
import type { Details, StoredEvent } from './event.js';

/**
 * Memories in order of timestamp, then of arrival, in a ring buffer that grows on demand.
 *
 * A memory is no object here but a slot in two arrays, so a full ring makes no garbage. An `index`
 * counts from the oldest memory; a `slot` is a place in the arrays.
 */
export class Ring {
  count = 0;
  private head = 0;
  private slots = 0;
  /** Timestamp and weight for each slot. */
  private numbers: number[] = [];
  /** Type, context, actor and details for each slot, but only the first `width` of them. */
  private references: unknown[] = [];
  private width = 1;

  timestampAt(index: number): number {
    return this.numbers[2 * this.slot(index)]!;
  }

  weightAt(index: number): number {
    return this.numbers[2 * this.slot(index) + 1]!;
  }

  /** The weight, less what has been forgiven. */
  countedAt(index: number): number {
    return round(this.weightAt(index) * unforgivenAt(this, index));
  }

  typeAt(index: number): string {
    return this.reference(index, 0) as string;
  }

  actorAt(index: number): string | undefined {
    return this.reference(index, 2) as string | undefined;
  }

  detailsAt(index: number): Details | undefined {
    return this.reference(index, 3) as Details | undefined;
  }

  eventAt(index: number): StoredEvent {
    return {
      type: this.typeAt(index),
      timestamp: this.timestampAt(index),
      weight: this.weightAt(index),
      context: this.reference(index, 1) as string | undefined,
      actor: this.actorAt(index),
      details: this.detailsAt(index),
    };
  }

  /** The indexes of one actor's memories, or of all, oldest first. */
  indexesOf(actor?: string): number[] {
    const indexes = [];
    for (let index = 0; index < this.count; index++) {
      if (actor === undefined || this.actorAt(index) === actor) indexes.push(index);
    }
    return indexes;
  }

  /** Returns the newcomer's index. The ring grows, or shrinks, to no more than `maxSlots`. */
  insert(
    { type, timestamp, weight, context, actor, details }: StoredEvent,
    maxSlots: number,
  ): number {
    const needed = details ? 4 : actor ? 3 : context === undefined ? 1 : 2;
    if (this.count === this.slots || this.slots > maxSlots || needed > this.width) {
      this.layOut(maxSlots, needed);
    }
    let index = this.count++;
    for (; index > 0 && this.timestampAt(index - 1) > timestamp; index--) {
      this.move(index - 1, index);
    }
    const slot = this.slot(index);
    const { numbers } = this;
    numbers[2 * slot] = timestamp;
    numbers[2 * slot + 1] = weight;
    this.references[this.width * slot] = type;
    this.putRest(slot, context, actor, details);
    return index;
  }

  /**
   * `insert` and `remove(0)` in one step, which returns the weight that was removed. It gives NaN, and
   * does nothing, if the oldest has an actor, any has had details, one is newer, or this needs room.
   */
  rotate(type: string, timestamp: number, weight: number, context: string | undefined): number {
    const { numbers, head, slots, width } = this;
    const slot = this.slot(this.count);
    const fits = width === 1 ? context === undefined : width < 4 && !this.actorAt(0);
    if (fits === false || numbers[2 * (slot || slots) - 2]! > timestamp) return NaN;
    const removed = numbers[2 * head + 1]!;
    numbers[2 * slot] = timestamp;
    numbers[2 * slot + 1] = weight;
    this.references[width * slot] = type;
    if (width > 1) this.putRest(slot, context);
    this.head = head + 1 < slots ? head + 1 : 0;
    return removed;
  }

  setDetails(index: number, details: Details): void {
    if (this.width < 4) this.layOut(this.slots, 4);
    this.references[4 * this.slot(index) + 3] = details;
  }

  remove(index: number): void {
    for (; index > 0; index--) this.move(index - 1, index);
    this.head = this.slot(1);
    this.count--;
  }

  /** Removes many in one pass. `doomed` is in rising order. */
  removeAll(doomed: readonly number[]): void {
    let removed = 0;
    for (let index = 0; index < this.count; index++) {
      if (index === doomed[removed]) removed++;
      else if (removed > 0) this.move(index, index - removed);
    }
    this.count -= removed;
  }

  /** Writes the columns after the type, as far as the ring has them. */
  private putRest(slot: number, context?: string, actor?: string, details?: Details): void {
    const { references, width } = this;
    if (width > 1) references[width * slot + 1] = context;
    if (width > 2) references[width * slot + 2] = actor;
    if (width > 3) references[width * slot + 3] = details;
  }

  private slot(index: number): number {
    const slot = this.head + index;
    return slot < this.slots ? slot : slot - this.slots;
  }

  private reference(index: number, column: number): unknown {
    const { width } = this;
    return column < width ? this.references[this.slot(index) * width + column] : undefined;
  }

  private move(fromIndex: number, toIndex: number): void {
    const { numbers, references, width } = this;
    const from = this.slot(fromIndex);
    const to = this.slot(toIndex);
    numbers[2 * to] = numbers[2 * from]!;
    numbers[2 * to + 1] = numbers[2 * from + 1]!;
    for (let column = 0; column < width; column++) {
      references[width * to + column] = references[width * from + column];
    }
  }

  /** Makes new arrays with room for one more memory, of at least this width. */
  private layOut(maxSlots: number, leastWidth: number): void {
    const slots = Math.min(maxSlots, this.count < this.slots ? this.slots : 2 * this.slots || 4);
    const width = Math.max(this.width, leastWidth);
    // A fraction makes V8 store the array as raw doubles from the start, in every ring alike.
    const numbers = new Array<number>(2 * slots).fill(0.5);
    const references = new Array<unknown>(width * slots).fill(undefined);
    for (let index = 0; index < this.count; index++) {
      numbers[2 * index] = this.timestampAt(index);
      numbers[2 * index + 1] = this.weightAt(index);
      for (let column = 0; column < width; column++) {
        references[width * index + column] = this.reference(index, column);
      }
    }
    this.numbers = numbers;
    this.references = references;
    this.head = 0;
    this.slots = slots;
    this.width = width;
  }
}

/** The share of a memory that has not been forgiven. */
export function unforgivenAt(ring: Ring, index: number): number {
  return 1 - (ring.detailsAt(index)?.forgiven ?? 0);
}
