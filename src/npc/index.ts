export { createBands, type AttitudeBand } from './create-bands.js';
export { Disposition } from './disposition.js';
export { EventType } from './event-type.js';
export { explainAttitude } from './explain-attitude.js';
export type { AttitudeExplanation, AttitudeReason, ExplanationQuery } from './explain-attitude.js';
export type { ForgiveOptions } from './forgive.js';
export type { FeelingAmounts, MemoryEvent, MemoryInput, NullableMemoryInput } from './event.js';
export { NpcMemory } from './npc-memory.js';
export type {
  AccountSave,
  CharacterSave,
  CooldownSave,
  JournalSave,
  MemorySave,
  NpcMemorySave,
  PoolSave,
  QuotaSave,
} from './save-types.js';
export { Eviction } from './options.js';
export type { CharacterOptions, MemoryRules, NpcMemoryOptions } from './options.js';
export type { HearsayRule } from './policy.js';
export { MemorySource, type AttitudeQuery, type MemoryFilter } from './queries.js';
export { recall, type RecallQuery } from './recall.js';
export { recallTopics, type Topic } from './recall-topics.js';
