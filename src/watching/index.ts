export { AttitudeWatcher } from './attitude-watcher.js';
export type {
  AttitudeWatcherOptions,
  AttitudeWatcherSave,
  BandChange,
  WatchedPair,
} from './watcher-types.js';
