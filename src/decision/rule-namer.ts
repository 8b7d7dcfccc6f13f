import type { CheckedRule } from './decision-rules.js';

/**
 * Makes a function that gives the names of fired rules as a frozen list. Freezing is the dearest
 * step of a decision, and the same rules tend to fire turn after turn, so it reuses its last list.
 */
export function createRuleNamer(): (fired: readonly CheckedRule[]) => readonly string[] {
  let last: readonly CheckedRule[] = [];
  let names: readonly string[] = Object.freeze([]);
  return (fired) => {
    let isSame = fired.length === last.length;
    for (let index = 0; isSame && index < fired.length; index++)
      isSame = fired[index] === last[index];
    if (!isSame) {
      last = fired;
      names = Object.freeze(fired.map((rule) => rule.name));
    }
    return names;
  };
}
