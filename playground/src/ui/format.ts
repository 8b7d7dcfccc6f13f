const LIST = new Intl.ListFormat('en-GB');

/** With its sign and at most `places` decimals. What rounds to nothing is a plain 0. */
export function signed(value: number, places = Math.abs(value) < 1 ? 2 : 1): string {
  const size = Number(Math.abs(value).toFixed(places));
  return size === 0 ? '0' : `${value < 0 ? '−' : '+'}${size}`;
}

export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function list(items: Iterable<string>): string {
  return LIST.format(items);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Names of people as the page spells them, joined into a phrase. Past `most`, the rest are counted. */
export function people(names: readonly string[], most = 4): string {
  const named = names.length > most ? names.slice(0, most - 1) : names;
  const others = names.length - named.length;
  return list([...named.map(capitalize), ...(others > 0 ? [count(others, 'other')] : [])]);
}
