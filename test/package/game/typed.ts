import { EventType, MemoryTracker, NpcMemory, type PlayerMemory } from 'grudgebook';

const memory: PlayerMemory = new MemoryTracker().getMemory();
const merchant = new NpcMemory<EventType | 'insult'>();
merchant.remember('insult', -1);
merchant.remember(EventType.Steal, -3);
export const attitude: number = merchant.getAttitude();

// These would compile if the declarations were lost and everything were `any`.
// @ts-expect-error: a misspelt name
merchant.remember('insolt', -1);
// @ts-expect-error: a snapshot is read-only
memory.attackCardsPlayed = 1;
