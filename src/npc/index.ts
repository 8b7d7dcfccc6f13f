export { createBands, type AttitudeBand } from './create-bands.js';
export { Disposition } from './disposition.js';
export { EventType } from './event-type.js';
export { explainAttitude } from './explain-attitude.js';
export type { AttitudeExplanation, AttitudeReason } from './explain-attitude.js';
export type { MemoryEvent, MemoryInput } from './memory-event.js';
export { NpcMemory } from './npc-memory.js';
export type {
  AccountSave,
  CharacterSave,
  CooldownSave,
  MemorySave,
  NpcMemorySave,
  PoolSave,
} from './npc-save.js';
export { Eviction } from './options.js';
export type { CharacterOptions, HearsayRule, MemoryRules, NpcMemoryOptions } from './options.js';
export { MemorySource, type AttitudeQuery, type MemoryFilter } from './queries.js';
export { recall, type RecallQuery } from './recall.js';
