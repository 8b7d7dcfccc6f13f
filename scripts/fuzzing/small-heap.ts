import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const HEAP_MEGABYTES = 48;

/** Only a guard against a hang, such as a walk over four billion holes. */
const TIMEOUT_MS = 60_000;

/** Runs Node with a small heap, and returns what it printed. Throws if it fails or runs out. */
export function runInSmallHeap(...args: string[]): string {
  const { status, signal, stdout, stderr } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${HEAP_MEGABYTES}`, '--import', 'tsx', ...args],
    { cwd: new URL('../..', import.meta.url), encoding: 'utf8', timeout: TIMEOUT_MS },
  );
  if (status !== 0) throw new Error(`the child process ended with ${signal ?? status}\n${stderr}`);
  return stdout;
}

/** Offers every loader inputs that claim a huge size. Returns how many, all of them refused. */
export function runHugeClaims(): number {
  return Number(runInSmallHeap(fileURLToPath(new URL('huge-claims.ts', import.meta.url))));
}
