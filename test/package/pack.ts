import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installInGame } from './install.js';
import { ROOT, run } from './run.js';

/** Builds and packs once for all the test files, and installs the tarball outside the checkout. */
export default function setup({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'grudgebook-')));
  const cleanUp = () => rmSync(scratch, { recursive: true, force: true });
  try {
    const [packed] = JSON.parse(run(ROOT, 'npm', 'pack', '--json', '--pack-destination', scratch));
    const tarball = join(scratch, packed.filename);
    provide('scratch', scratch);
    provide('tarball', tarball);
    provide('tarballGame', installInGame(scratch, tarball));
  } catch (error) {
    cleanUp();
    throw error;
  }
  return cleanUp;
}
