// Records a release into the folder of test/fixtures/release that is named for its version:
//   npx tsx test/guard/record.ts PATH_TO_A_BUILT_CHECKOUT
// It adds what the folder lacks, and replaces nothing.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROGRAMS } from './all-programs.js';
import { filesUnder, ReleaseFolder } from './release-folder.js';
import { Recording } from './transcript.js';

/** The release's own code that needs no other package. */
const COPIED_FOLDERS = [
  'examples/card-fight',
  'examples/demo',
  'examples/prediction',
  'examples/rules',
  'test/types',
];
const COPIED_FILES = ['examples/hosts/engines/world.ts', 'test/package/game/typed.ts'];

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The `ts` blocks of a page, but for excerpts. One that imports begins a program. */
function programsOfPage(markdown) {
  const blocks = markdown.matchAll(/(<!-- excerpt:.*\s*)?^ *```ts\n([^]*?)^ *```/gm);
  const programs = [];
  for (const [, excerpt, code] of blocks) {
    if (excerpt) continue;
    if (/^(\s*\/\/.*\n)*\s*import\b/.test(code)) programs.push([]);
    programs.at(-1).push(code);
  }
  return programs.map((codes) => codes.join('\n'));
}

const checkout = resolve(
  process.argv[2] ?? fail('Give the path of a built checkout of a release.'),
);
const build = join(checkout, 'dist/index.js');
if (!existsSync(build)) fail(`${build} is missing: run "npm ci" in that checkout.`);
const read = (path) => readFileSync(join(checkout, path), 'utf8');
const list = (path) => readdirSync(join(checkout, path)).map((name) => `${path}/${name}`);

const folder = new ReleaseFolder(JSON.parse(read('package.json')).version);
const add = (path, text) => folder.has(path) || folder.write(path, text);

add('index.d.ts', read('dist/index.d.ts'));
for (const path of [...COPIED_FOLDERS.flatMap(list), ...COPIED_FILES]) add(path, read(path));
for (const page of ['README.md', ...list('docs').filter((path) => path.endsWith('.md'))]) {
  programsOfPage(read(page)).forEach((code, index) => {
    add(`manual/${basename(page, '.md')}-${index + 1}.ts`, code);
  });
}

const library = await import(pathToFileURL(build).href);
const names = Object.keys(PROGRAMS).filter((name) => !folder.hasTranscript(name));
let steps = 0;
for (const name of names) {
  const recording = new Recording(library, folder);
  PROGRAMS[name](recording);
  folder.writeTranscript(name, recording.steps);
  steps += recording.steps.length;
}
folder.seal([...folder.files(), ...filesUnder('test/guard/programs')]);
console.log(`${folder.path}: added ${names.length} programs, ${steps} steps`);
