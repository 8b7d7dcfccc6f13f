import { NpcMemory } from 'grudgebook';

export const weights = (npc) => npc.memories.map((memory) => memory.weight);

/** A character that has had these events. A number stands for a talk of that weight. */
export function remembering(options, ...events) {
  const npc = new NpcMemory<string>(options);
  for (const event of events) {
    if (typeof event === 'number') npc.remember('talk', event);
    else npc.remember({ type: 'talk', ...event });
  }
  return npc;
}
