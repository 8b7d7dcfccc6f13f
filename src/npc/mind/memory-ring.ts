import type { Actor, Details, StoredMemory } from '../stored-memory.js';

/** A memory's id, timestamp and weight. */
const NUMBERS = 3;
/** Its type, context, actor and details. */
const OTHERS = 4;

/**
 * Memories in order of id, for a mind that mostly drops its oldest. Their fields lie side by side in
 * two lists, which takes half the room of an object for each, so every read makes a new object.
 */
export class MemoryRing {
  size = 0;
  private numbers: number[] = [];
  private others: unknown[] = [];
  private capacity = 0;
  /** The slot of the oldest. */
  private start = 0;

  list(): StoredMemory[] {
    const memories = new Array<StoredMemory>(this.size);
    for (let place = 0; place < this.size; place++) memories[place] = this.read(place);
    return memories;
  }

  /** The oldest is at place 0. */
  read(place: number): StoredMemory {
    const { numbers, others } = this;
    const slot = this.slotOf(place);
    return {
      id: numbers[NUMBERS * slot]!,
      type: others[OTHERS * slot] as string,
      timestamp: numbers[NUMBERS * slot + 1]!,
      weight: numbers[NUMBERS * slot + 2]!,
      context: others[OTHERS * slot + 1] as string | undefined,
      actor: others[OTHERS * slot + 2] as Actor,
      details: others[OTHERS * slot + 3] as Details,
    };
  }

  has(id: number): boolean {
    let place = this.size - 1;
    while (place >= 0 && this.idAt(place) > id) place--;
    return place >= 0 && this.idAt(place) === id;
  }

  memoryOfDeed(deed: number): StoredMemory | undefined {
    // News is mostly of what was learnt last.
    for (let place = this.size - 1; place >= 0; place--) {
      const details = this.others[OTHERS * this.slotOf(place) + 3] as Details;
      if (details.deed === deed) return this.read(place);
    }
    return undefined;
  }

  /** It does not have this id. */
  add(memory: StoredMemory): void {
    if (this.size === this.capacity) this.grow();
    let place = this.size++;
    for (; place > 0 && this.idAt(place - 1) > memory.id; place--) {
      this.write(place, this.read(place - 1));
    }
    this.write(place, memory);
  }

  /** It has this id. */
  remove(id: number): void {
    let place = 0;
    while (this.idAt(place) !== id) place++;
    for (; place > 0; place--) this.write(place, this.read(place - 1));
    // Or the slot would keep the game's data alive.
    this.others[OTHERS * this.start + 1] = this.others[OTHERS * this.start + 3] = undefined;
    this.start = this.slotOf(1);
    this.size--;
  }

  private slotOf(place: number): number {
    const slot = this.start + place;
    return slot < this.capacity ? slot : slot - this.capacity;
  }

  private idAt(place: number): number {
    return this.numbers[NUMBERS * this.slotOf(place)]!;
  }

  private write(place: number, memory: StoredMemory): void {
    const { numbers, others } = this;
    const slot = this.slotOf(place);
    numbers[NUMBERS * slot] = memory.id;
    numbers[NUMBERS * slot + 1] = memory.timestamp;
    numbers[NUMBERS * slot + 2] = memory.weight;
    others[OTHERS * slot] = memory.type;
    others[OTHERS * slot + 1] = memory.context;
    others[OTHERS * slot + 2] = memory.actor;
    others[OTHERS * slot + 3] = memory.details;
  }

  private grow(): void {
    const memories = this.list();
    this.capacity += (this.capacity >> 1) + 3;
    this.numbers = new Array<number>(NUMBERS * this.capacity).fill(0);
    this.others = new Array<unknown>(OTHERS * this.capacity).fill(undefined);
    this.start = 0;
    memories.forEach((memory, place) => this.write(place, memory));
  }
}
