import type { TypeRule } from 'grudgebook';
import type { Rules } from './draft.js';

/** What the rules say about a type, with their defaults filled in. */
export function ruleOf(rules: Rules, type: string): TypeRule {
  const { defaults, types = {} } = rules.toJSON();
  return { ...defaults, ...(Object.hasOwn(types, type) && types[type]) };
}
