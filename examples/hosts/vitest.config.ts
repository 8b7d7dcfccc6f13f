import { defineConfig } from 'vitest/config';

// Only a guard against a hang: every test waits on a condition, and none is timed.
const PATIENCE = 120_000;

export default defineConfig({
  test: {
    // Browsers and servers would starve each other on a small machine.
    fileParallelism: false,
    testTimeout: 2 * PATIENCE,
    hookTimeout: PATIENCE,
    expect: { poll: { timeout: PATIENCE } },
    restoreMocks: true,
  },
});
