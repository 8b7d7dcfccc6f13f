// Records a release into a new folder of test/fixtures/release, named for its version:
//   npx tsx test/guard/record.ts PATH_TO_A_BUILT_CHECKOUT
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROGRAMS } from './all-programs.js';
import { filesUnder, ReleaseFolder } from './release-folder.js';
import { Recording } from './transcript.js';

const COPIED = ['examples/rules'];

function fail(message) {
  console.error(message);
  process.exit(1);
}

const checkout = resolve(
  process.argv[2] ?? fail('Give the path of a built checkout of a release.'),
);
const build = join(checkout, 'dist/index.js');
if (!existsSync(build)) fail(`${build} is missing: run "npm ci" in that checkout.`);
const read = (path) => readFileSync(join(checkout, path), 'utf8');
const list = (path) => readdirSync(join(checkout, path)).map((name) => `${path}/${name}`);

const folder = new ReleaseFolder(JSON.parse(read('package.json')).version);
if (existsSync(folder.fullPath)) fail(`${folder.path} exists, and a recording is never replaced.`);

for (const path of COPIED.flatMap(list)) folder.write(path, read(path));

const library = await import(pathToFileURL(build).href);
let steps = 0;
for (const [name, program] of Object.entries(PROGRAMS)) {
  const recording = new Recording(library, folder);
  program(recording);
  folder.writeTranscript(name, recording.steps);
  steps += recording.steps.length;
}
folder.writeChecksums([folder.path, 'test/guard/programs'].flatMap(filesUnder));
console.log(`${folder.path}: ${Object.keys(PROGRAMS).length} programs, ${steps} steps`);
