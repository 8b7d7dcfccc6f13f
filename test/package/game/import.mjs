import { EventType, MemoryTracker, NpcMemory } from 'grudgebook';
import play from './scene.cjs';

play({ EventType, MemoryTracker, NpcMemory });
