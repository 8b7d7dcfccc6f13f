import { defineConfig } from 'vitest/config';
import base from '../vitest.config.ts';
import { TEST_FOLDERS } from './folders.js';
import { QuickestFirst } from './quickest-first.js';

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: TEST_FOLDERS.map((folder) => `test/${folder}/**/*.test.ts`),
    // These take many seconds, and would be run for every mutant that survives.
    exclude: ['test/laws/long-play.test.ts', 'test/rules/ceilings.test.ts'],
    setupFiles: [...base.test.setupFiles, 'mutation/no-shrinking.js'],
    sequence: { sequencer: QuickestFirst },
    // Loads the library once for each mutant, and not once for each test file.
    isolate: false,
  },
});
