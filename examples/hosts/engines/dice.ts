/** A whole number from 0 to `sides` - 1. */
export const roll = (random: () => number, sides: number) => Math.floor(random() * sides);

export const pick = <Item>(random: () => number, items: readonly Item[]) =>
  items[roll(random, items.length)];
