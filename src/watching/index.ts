export { AttitudeWatcher } from './attitude-watcher.js';
export type {
  AttitudeWatcherOptions,
  AttitudeWatcherSave,
  BandChange,
  PolledChange,
  WatchedPair,
} from './watcher-types.js';
