import { checkName, checkNumber, checkObject, optional } from '../core/checks.js';
import { endOf } from '../core/time.js';
import type { StoredEvent } from '../npc/event.js';
import type { CooldownSave } from '../npc/save-types.js';
import type { RuleTables } from './rule-tables.js';

/** Running cooldowns for one actor. One more ends the one that had least time left. */
export const MAX_COOLDOWNS = 256;

/** One actor's last event of a type, toward a target. It is saved as it is. */
export type Cooldown = CooldownSave;

/** Worked out from today's rules, so a patch applies to cooldowns that are running. */
export function cooldownEnd(tables: RuleTables, { type, time }: Cooldown): number {
  return endOf(time, tables.find(type)?.cooldown ?? 0);
}

export function isCoolingDown(
  tables: RuleTables,
  cooldowns: readonly Cooldown[],
  event: StoredEvent,
): boolean {
  // A negative age counts as 0, so rewinding the clock gets around nothing.
  return cooldowns.some(
    (cooldown) =>
      isCooldownOf(event, cooldown) &&
      Math.max(event.timestamp, cooldown.time) < cooldownEnd(tables, cooldown),
  );
}

/** Starts or renews an event's cooldown, and returns when it ends. */
export function startCooldown(
  tables: RuleTables,
  cooldowns: Cooldown[],
  event: StoredEvent,
): number {
  let replaced = cooldowns.findIndex((cooldown) => isCooldownOf(event, cooldown));
  if (replaced < 0 && cooldowns.length === MAX_COOLDOWNS) {
    const ends = cooldowns.map((cooldown) => cooldownEnd(tables, cooldown));
    replaced = ends.indexOf(Math.min(...ends));
  }
  const cooldown = { type: event.type, target: event.details?.target, time: event.timestamp };
  cooldowns[replaced < 0 ? cooldowns.length : replaced] = cooldown;
  return cooldownEnd(tables, cooldown);
}

export function loadCooldown(tables: RuleTables, field: string, data: unknown): Cooldown {
  const save = checkObject(field, data, ['type', 'target', 'time']);
  return {
    type: tables.nameOf(checkName(field + '.type', save.type)),
    target: optional(checkName, field + '.target', save.target),
    time: checkNumber(field + '.time', save.time),
  };
}

function isCooldownOf(event: StoredEvent, { type, target }: Cooldown): boolean {
  return type === event.type && target === event.details?.target;
}
