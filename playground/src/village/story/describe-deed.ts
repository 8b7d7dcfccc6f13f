import type { MemoryEvent } from 'grudgebook';
import { capitalize, count, percent, rounded } from '../../ui/format.js';
import type { DeedRecord, Playthrough } from './playthrough.js';

type Deed = Pick<DeedRecord, 'type' | 'context' | 'actor' | 'target' | 'timestamp'>;

export function nameCulprit(actor: string | null | undefined): string {
  return actor ? capitalize(actor) : 'someone unknown';
}

/** Such as: #3 steal “rare herb” */
export function nameDeed({ type, context }: Deed, number?: number): string {
  return [number && `#${number}`, type, context && `“${context}”`].filter(Boolean).join(' ');
}

/** Such as: by Player, to Merchant, day 5 */
export function placeDeed({ actor, target, timestamp }: Deed): string {
  return [
    `by ${nameCulprit(actor)}`,
    target && `to ${capitalize(target)}`,
    `day ${rounded(timestamp)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A memory's deed, and how the villager came by it. */
export function describeMemory(
  memory: MemoryEvent<string>,
  { deeds }: Playthrough,
): [what: string, how: string] {
  const { deed, toldBy, hops = 0, forgiven } = memory;
  const number = deed && deeds.find(({ id }) => id === deed)?.number;
  const source = toldBy ? `heard from ${capitalize(toldBy)}, ${count(hops, 'hop')}` : 'seen';
  const pardon = forgiven ? `, ${percent(forgiven)} forgiven` : '';
  return [nameDeed(memory, number), `${placeDeed(memory)}, ${source}${pardon}`];
}
