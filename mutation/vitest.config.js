import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folderOf = (path) => basename(dirname(path));

/** A run stops at its first failure: the mutated folder's tests go first, and slow models last. */
class LikelyKillersFirst extends BaseSequencer {
  async sort(files) {
    const mutated = this.ctx.config.related?.[0] ?? '';
    const rank = ({ moduleId }) =>
      (folderOf(moduleId) === folderOf(mutated) ? 0 : 4) +
      (moduleId.endsWith('model.test.ts') ? 2 : 0) +
      (basename(moduleId, '.test.ts') === basename(mutated, '.ts') ? 0 : 1);
    return [...files].sort((a, b) => rank(a) - rank(b) || (a.moduleId < b.moduleId ? -1 : 1));
  }
}

export default defineConfig({
  root: fromRoot(''),
  resolve: { alias: { grudgebook: fromRoot('src/index.ts') } },
  test: {
    include: [
      'test/{analysis,combat,community,core,decision,npc,prediction,rules,watching}/*.test.ts',
    ],
    exclude: ['test/analysis/sweep.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Loading the library costs more than most tests, so one mutant's files share a copy.
    isolate: false,
    sequence: { sequencer: LikelyKillersFirst },
    // Hangs are left to Stryker's own timeout, which reports them apart from failures.
    testTimeout: 0,
  },
});
