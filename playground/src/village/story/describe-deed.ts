import type { MemoryEvent } from 'grudgebook';
import { capitalize, count, rounded } from '../../ui/format.js';
import type { DeedRecord, Playthrough } from './playthrough.js';

type Deed = Pick<DeedRecord, 'type' | 'context' | 'actor' | 'target' | 'timestamp'>;

/** Such as: #3 steal “rare herb” */
export function nameDeed({ type, context }: Deed, number?: number): string {
  return [number && `#${number}`, type, context && `“${context}”`].filter(Boolean).join(' ');
}

/** Such as: by Player, to Merchant, day 5 */
export function placeDeed({ actor, target, timestamp }: Deed): string {
  const by = `by ${actor === undefined ? 'someone unknown' : capitalize(actor)}`;
  return [by, target && `to ${capitalize(target)}`, `day ${rounded(timestamp)}`]
    .filter(Boolean)
    .join(', ');
}

/** A memory's deed, and how the villager came by it. */
export function describeMemory(
  memory: MemoryEvent<string>,
  { deeds }: Playthrough,
): [what: string, how: string] {
  const { deed, toldBy, hops = 0 } = memory;
  const number = deed && deeds.find(({ id }) => id === deed)?.number;
  const source = toldBy ? `heard from ${capitalize(toldBy)}, ${count(hops, 'hop')}` : 'seen';
  return [nameDeed(memory, number), `${placeDeed(memory)}, ${source}`];
}
