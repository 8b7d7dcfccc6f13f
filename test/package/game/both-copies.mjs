import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import * as esm from 'grudgebook';

const cjs = createRequire(import.meta.url)('grudgebook');

assert.notEqual(esm.PlayerMemory, cjs.PlayerMemory);
assert.deepEqual(Object.keys(cjs).sort(), Object.keys(esm).sort());

for (const [ours, theirs] of [
  [esm, cjs],
  [cjs, esm],
]) {
  const memory = new ours.PlayerMemory(5, 2, 3, 4);
  const twin = new theirs.PlayerMemory(5, 2, 3, 4);
  assert.equal(memory.equals(twin), true);
  assert.equal(memory.hashCode(), twin.hashCode());
  assert.equal(memory.equals(new theirs.PlayerMemory(5, 2, 3, 0)), false);

  const strict = new theirs.MemoryTracker({ thresholds: { attackFavour: 9 } });
  assert.equal(ours.PlayerMemory.EMPTY.equals(theirs.PlayerMemory.EMPTY), true);
  assert.equal(ours.PlayerMemory.EMPTY.equals(strict.getMemory()), false);
}
console.log('equal by value');
