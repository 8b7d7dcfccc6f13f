/** A binary heap. `compare` is below 0 when its first item should come out first. */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly compare: (a: Item, b: Item) => number;

  constructor(compare: (a: Item, b: Item) => number) {
    this.compare = compare;
  }

  get size(): number {
    return this.items.length;
  }

  peek(): Item | undefined {
    return this.items[0];
  }

  push(item: Item): void {
    const { items } = this;
    let at = items.length;
    for (; at > 0 && this.compare(item, items[(at - 1) >> 1]!) < 0; at = (at - 1) >> 1) {
      items[at] = items[(at - 1) >> 1]!;
    }
    items[at] = item;
  }

  /** Removes what `peek` gives. */
  pop(): void {
    const { items } = this;
    const last = items.pop()!;
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && this.compare(items[child + 1]!, items[child]!) < 0) child++;
      if (this.compare(items[child]!, last) >= 0) break;
      items[at] = items[child]!;
    }
    if (items.length > 0) items[at] = last;
  }
}
