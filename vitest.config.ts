import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { grudgebook: fileURLToPath(new URL('src/index.ts', import.meta.url)) } },
  test: {
    include: ['test/**/*.test.ts'],
    // These need the registry and git: npm run test:package.
    exclude: ['test/package/**'],
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against a hang: no test is timed.
    testTimeout: 120_000,
    coverage: { include: ['src/**'], reporter: ['text'], thresholds: { branches: 95 } },
  },
});
