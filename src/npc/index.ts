export { createBands, type AttitudeBand } from './create-bands.js';
export { Disposition } from './disposition.js';
export { EventType } from './event-type.js';
export type { FeelingAmounts, Memory, MemoryEvent, MemoryInput } from './event.js';
export { MemorySource, type AnyOf, type MemoryFilter } from './filter.js';
export type { ForgiveOptions } from './forgive-options.js';
export { NpcMemory } from './npc-memory.js';
export type { CharacterOptions, MemoryRules, NpcMemoryOptions } from './options.js';
export { Eviction } from './plain-options.js';
export type { AttitudeQuery } from './query.js';
export type {
  AccountSave,
  AllowanceSave,
  CharacterOptionsSave,
  CharacterSave,
  MemorySave,
  NpcMemorySave,
  SaveConditions,
  TotalSave,
  WriteNoteSave,
} from './saves/save-types.js';
export { explainAttitude } from './speaking/explain-attitude.js';
export type {
  AttitudeExplanation,
  AttitudeReason,
  ExplanationQuery,
} from './speaking/explain-attitude.js';
export { recallTopics, type Topic } from './speaking/recall-topics.js';
export { recall } from './speaking/recall.js';
export type { RecalledFrom, RecalledMemory, RecallQuery, Rememberer } from './speaking/recall.js';
