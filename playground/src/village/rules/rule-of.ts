import type { TypeRule } from 'grudgebook';
import type { Rules } from './draft.js';

/** What the rules say about a type, with their defaults filled in. */
export function ruleOf(rules: Rules, type: string): TypeRule {
  const { defaults, types = {} } = rules.toJSON();
  return { ...defaults, ...(Object.hasOwn(types, type) && types[type]) };
}

/** The pool that takes the strength of an evicted memory. A stack or a duration exempts a type. */
export function poolForEvicted(rules: Rules, type: string): string | undefined {
  const { stack, fade } = ruleOf(rules, type);
  return stack || (fade && 'duration' in fade) ? undefined : rules.toJSON().memory?.evictInto;
}

export function stirs(rules: Rules, type: string, feeling: string): boolean {
  return Object.hasOwn(ruleOf(rules, type).feelings ?? {}, feeling);
}

/** Every faction that the rules' `care` names. */
export function factionsCaredFor(rules: Rules): string[] {
  const rows = Object.entries(rules.toJSON().care?.factions ?? {});
  return [...new Set(rows.flatMap(([own, targets]) => [own, ...Object.keys(targets ?? {})]))];
}
