export type { JsonArray, JsonObject, JsonValue } from './json.js';
export type { SaveHeader } from './saves.js';
export { createRandom, SeededRandom } from './random.js';
export type { SeededRandomSave } from './random.js';
