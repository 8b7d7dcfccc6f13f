import { show } from '../core/errors.js';

/** Longer names are compared by their start, which bounds the work for a suggestion. */
const COMPARED_CHARACTERS = 40;

/** A rule for `refuse` that suggests the nearest valid name: `a listed type (nearest: "steal")`. */
export function suggest(rule: string, name: string, validNames: Iterable<string>): string {
  let suggestion = 'there is none';
  let least = Infinity;
  for (const valid of validNames) {
    const distance = editDistance(fold(name), fold(valid));
    if (distance < least) [suggestion, least] = [`nearest: ${show(valid)}`, distance];
  }
  return `${rule} (${suggestion})`;
}

function fold(name: string): string {
  return name.slice(0, COMPARED_CHARACTERS).toLowerCase();
}

/** Levenshtein's distance. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let line = 0; line < from.length; line++) {
    const next = [line + 1];
    for (let column = 0; column < to.length; column++) {
      const swap = row[column]! + (from[line] === to[column] ? 0 : 1);
      next.push(Math.min(swap, row[column + 1]! + 1, next[column]! + 1));
    }
    row = next;
  }
  return row[to.length]!;
}
