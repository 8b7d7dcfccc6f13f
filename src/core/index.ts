export type { JsonValue } from './json.js';
export type { SaveHeader } from './saves.js';
