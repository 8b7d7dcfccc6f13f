// Builds the manual, the API reference and the playground into one site, and checks its links.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Application } from 'typedoc';
import { build } from 'vitepress';
import { findBrokenLinks } from './broken-links.js';
import { DIST, PAGES, ROOT } from './folders.js';
import { gatherPages } from './gather-pages.js';

function fail(message) {
  console.error(message);
  process.exit(1);
}

async function writeReference() {
  const options = join(import.meta.dirname, 'typedoc.json');
  const typedoc = await Application.bootstrapWithPlugins({ options });
  const project = await typedoc.convert();
  if (project) {
    typedoc.validate(project);
    await typedoc.generateOutputs(project);
  }
  if (!project || typedoc.logger.hasErrors() || typedoc.logger.hasWarnings()) {
    fail('Mend what TypeDoc reports above.');
  }
}

const playground = join(ROOT, 'playground/dist/index.html');
if (!existsSync(playground)) fail('Build the playground first: npm run playground');

rmSync(PAGES, { recursive: true, force: true });
gatherPages();
cpSync(playground, join(PAGES, 'public/playground/index.html'));
await writeReference();
await build(import.meta.dirname);

const { problems, followed, pages } = findBrokenLinks(DIST);
if (problems.length > 0) fail(`Broken links:\n${problems.join('\n')}`);
console.log(`All ${followed} links on ${pages} pages lead somewhere. The site is in ${DIST}`);
console.log('To read it: npm run --prefix site preview');
