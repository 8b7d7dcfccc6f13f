export {
  PlayerMemory,
  type PlayerMemoryCounters,
  type PlayerMemoryFields,
  type PlayerMemorySave,
} from './player-memory.js';
export { DEFAULT_THRESHOLDS, type Thresholds } from './thresholds.js';
