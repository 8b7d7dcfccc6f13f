import type { Details, Memory } from './memory.js';

const FIRST_SLOTS = 4;

/**
 * Memories in order of timestamp, then of arrival, in a ring buffer that grows on demand.
 *
 * A memory is no object here but a slot in two arrays, so a full ring makes no garbage. An `index`
 * counts from the oldest memory; a `slot` is a place in the arrays.
 */
export class MemoryRing {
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

  typeAt(index: number): string {
    return this.reference(index, 0) as string;
  }

  actorAt(index: number): string | undefined {
    return this.reference(index, 2) as string | undefined;
  }

  detailsAt(index: number): Details | undefined {
    return this.reference(index, 3) as Details | undefined;
  }

  memoryAt(index: number): Memory {
    return {
      type: this.typeAt(index),
      timestamp: this.timestampAt(index),
      weight: this.weightAt(index),
      context: this.reference(index, 1) as string | undefined,
      actor: this.actorAt(index),
      details: this.detailsAt(index),
    };
  }

  /** Every index, oldest first. */
  indexes(): number[] {
    const indexes = [];
    for (let index = 0; index < this.count; index++) indexes.push(index);
    return indexes;
  }

  protected countOfActor(actor: string): number {
    let count = 0;
    for (let index = 0; index < this.count; index++) if (this.actorAt(index) === actor) count++;
    return count;
  }

  protected weightOfActor(actor: string): number {
    const { numbers, references, count, slots, width } = this;
    let weight = 0;
    for (let left = width > 2 ? count : 0, slot = this.head; left > 0; left--) {
      if (references[width * slot + 2] === actor) weight += numbers[2 * slot + 1]!;
      if (++slot === slots) slot = 0;
    }
    return weight;
  }

  /** Returns the newcomer's index. The ring grows, or shrinks, to no more than `maxSlots`. */
  protected insert(memory: Memory, maxSlots: number): number {
    const { type, timestamp, weight, context, actor, details } = memory;
    const width = details ? 4 : actor ? 3 : context === undefined ? 1 : 2;
    if (this.count === this.slots || this.slots > maxSlots) {
      this.layOut(Math.min(maxSlots, 2 * this.slots || FIRST_SLOTS), this.width);
    }
    if (width > this.width) this.layOut(this.slots, width);
    let index = this.count++;
    for (; index > 0 && this.timestampAt(index - 1) > timestamp; index--) {
      this.move(index - 1, index);
    }
    const slot = this.slot(index);
    this.numbers[2 * slot] = timestamp;
    this.numbers[2 * slot + 1] = weight;
    this.references[this.width * slot] = type;
    this.writeOthers(slot, context, actor, details);
    return index;
  }

  /**
   * Adds a memory with no actor or details and drops the oldest, whose weight it returns. Returns NaN
   * and does nothing unless the memory is the newest and a slot is ready for it.
   */
  protected rotate(type: string, timestamp: number, weight: number, context?: string): number {
    const { numbers, references, head, slots, width } = this;
    // With one slot to spare, that slot lies just before the head, and the newest just before it.
    const spare = (head || slots) - 1;
    const newest = (spare || slots) - 1;
    if (this.count !== slots - 1 || timestamp < numbers[2 * newest]!) return NaN;
    if (width > 1) this.writeOthers(spare, context, undefined, undefined);
    else if (context !== undefined) return NaN;
    numbers[2 * spare] = timestamp;
    numbers[2 * spare + 1] = weight;
    references[width * spare] = type;
    this.head = head + 1 < slots ? head + 1 : 0;
    return numbers[2 * head + 1]!;
  }

  protected remove(index: number): void {
    for (; index > 0; index--) this.move(index - 1, index);
    this.head = this.slot(1);
    this.count--;
  }

  /** Removes many in one pass. `isDoomed` is asked oldest first, and may read its own index only. */
  protected removeAll(isDoomed: (index: number) => boolean): void {
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      if (!isDoomed(index)) this.move(index, kept++);
    }
    this.count = kept;
  }

  private slot(index: number): number {
    const slot = this.head + index;
    return slot < this.slots ? slot : slot - this.slots;
  }

  private reference(index: number, column: number): unknown {
    const { width } = this;
    return column < width ? this.references[this.slot(index) * width + column] : undefined;
  }

  private writeOthers(
    slot: number,
    context: string | undefined,
    actor: string | undefined,
    details: Details | undefined,
  ): void {
    const { references, width } = this;
    if (width > 1) references[width * slot + 1] = context;
    if (width > 2) references[width * slot + 2] = actor;
    if (width > 3) references[width * slot + 3] = details;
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

  private layOut(slots: number, width: number): void {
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
