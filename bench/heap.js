function usedBytes() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function settledBytes() {
  globalThis.gc();
  globalThis.gc();
  return usedBytes();
}

/** What `build` returns, and the bytes that it keeps alive. Needs --expose-gc. */
export function heldBytes(build) {
  const before = settledBytes();
  const value = build();
  return { bytes: settledBytes() - before, value };
}

/** The bytes that `run` allocates. Needs a young generation too large to fill meanwhile. */
export function allocatedBytes(run) {
  const before = settledBytes();
  run();
  return usedBytes() - before;
}
