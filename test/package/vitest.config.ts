import { defineConfig } from 'vitest/config';

// These tests see the library only as it is installed, so there is no alias to src/ here.
export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../../node_modules/.vite',
  test: {
    globalSetup: ['pack.ts'],
    // Only a guard against a hang: an install from git fetches the build tools.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
