/** The programs' own generator (Park and Miller's), so that no other code can change their path. */
export function createDice(seed) {
  let state = [...seed].reduce((hash, letter) => (hash * 131 + letter.charCodeAt(0)) % 2e9, 7) + 1;
  const roll = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const below = (count) => Math.floor(roll() * count);
  const pick = (items) => items[below(items.length)];
  const chance = (share) => roll() < share;
  return {
    roll,
    below,
    pick,
    chance,
    some: (items, share) => items.filter(() => chance(share)),
    /** An object to spread: one of the values under this key, or else nothing. */
    maybe: (share, key, values) => (chance(share) ? { [key]: pick(values) } : {}),
    /** Does `count` actions, each drawn from rows of [how often, action]. */
    act(count, rows) {
      const actions = rows.flatMap(([often, action]) => Array(often).fill(action));
      for (let done = 0; done < count; done++) pick(actions)();
    },
  };
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));
