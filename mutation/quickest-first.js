import { relative } from 'node:path';
import { BaseSequencer } from 'vitest/node';

/** The longest that each test file has taken, in milliseconds. */
const longest = new Map();
/** How many times likelier a file is to kill a mutant when it killed the last one. */
const STREAK = 20;

/** A mutant's run stops at its first failure, so it starts with the files that are quick and likely to fail. */
export class QuickestFirst extends BaseSequencer {
  async sort(files) {
    const { cache, config } = this.ctx;
    const costOf = ({ moduleId }) => {
      const last = cache.getFileTestResults(`:${relative(config.root, moduleId)}`);
      longest.set(moduleId, Math.max(longest.get(moduleId) ?? 0, last?.duration ?? 0));
      return longest.get(moduleId) / (last?.failed ? STREAK : 1);
    };
    return files.toSorted((a, b) => costOf(a) - costOf(b));
  }
}
