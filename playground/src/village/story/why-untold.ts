import { ruleOf } from '../rules/rule-of.js';
import type { Playthrough } from './playthrough.js';

/** Why nobody will hear of a deed that was just done. Undefined if someone will, tomorrow. */
export function whyUntold(played: Playthrough, id: number): string | undefined {
  if (played.tellingsTomorrow().some(({ deed }) => deed === id)) return undefined;

  const { village, setting } = played;
  const { type, actor, weight } = village.getDeed(id)!;
  const { retention, maxHops, lossPerHop } = ruleOf(setting.rules, type).hearsay ?? {};
  if (retention === 0) return 'its hearsay has a retention of 0';
  if (maxHops === 0) return 'its hearsay has a maxHops of 0';

  const tellers = village.whoKnows(id);
  if (tellers.length === 0) return 'no witness remembers it';
  const ties = tellers.flatMap((teller) => village.getTies(teller));
  if (ties.length === 0) return 'no witness has a tie to anyone';
  const open = ties.filter(({ to }) => to !== actor && !tellers.includes(to));
  if (open.length === 0) return 'everyone whom the witnesses talk to saw it, or did it';
  if (open.every(({ trust }) => trust === 0)) return 'nobody who might hear it trusts a witness';
  if (weight === 0) return 'it weighs nothing';
  if (lossPerHop) return 'its hearsay’s lossPerHop leaves nothing to tell';
  return 'by tomorrow it is too faint for anyone to remember';
}
