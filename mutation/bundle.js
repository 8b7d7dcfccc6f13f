// Bundles the unit tests with the mutated library, for Mocha. Stryker runs this in its sandbox.
//
// Vitest would load every module afresh for each mutant, which takes far longer than the tests do.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** A run stops at its first failure, so lower layers go first and long programs last. */
const FOLDERS = 'core combat decision prediction analysis npc rules community watching'.split(' ');
const LONG = /(model|laws|scale|siege|twin|long-telling|holders|schema)\.test/;
/** One is too slow, and the other needs Vitest's snapshots. */
const LEFT_OUT = ['analysis/sweep.test.ts', 'prediction/bits.test.ts'];

const files = FOLDERS.flatMap((folder) =>
  readdirSync(`test/${folder}`).map((name) => `${folder}/${name}`),
).filter((file) => file.endsWith('.test.ts') && !LEFT_OUT.includes(file));
const ordered = [...files.filter((it) => !LONG.test(it)), ...files.filter((it) => LONG.test(it))];

/**
 * Stryker calls two helpers at every place that it can mutate, which slows the library tenfold. This
 * skips the calls that can do nothing: coverage is read only from the run with no mutant.
 */
function spareHelperCalls(source) {
  return source
    .replace(/^stryNS_\w+\(\);$/m, 'const stryker = $&')
    .replace(/stryMutAct_\w+\(("\d+")\)/g, '(stryker.activeMutant === $1 && $&)')
    .replace(
      /stryCov_\w+\(["\d, ]+\)/g,
      (call) => `(stryker.activeMutant || ${call.replaceAll('"', '')})`,
    );
}

await build({
  stdin: {
    resolveDir: resolve('test'),
    contents: [
      `import './support/seed.ts';`,
      `import { describeFile } from '../mutation/vitest-on-mocha.js';`,
      ...ordered.map((file) => `describeFile('${file}', () => require('./${file}'));`),
    ].join('\n'),
  },
  outfile: 'tests.bundle.mjs',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  ignoreAnnotations: true,
  plugins: [
    {
      name: 'tests',
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^grudgebook$/ }, () => ({ path: resolve('src/index.ts') }));
        onResolve({ filter: /^vitest$/ }, ({ importer }) =>
          importer.endsWith('.ts') ? { path: resolve('mutation/vitest-on-mocha.js') } : undefined,
        );
        onLoad({ filter: /[\\/]src[\\/].*\.ts$/ }, ({ path }) => ({
          loader: 'ts',
          contents: spareHelperCalls(readFileSync(path, 'utf8')),
        }));
        // Tests find their fixtures from where they are, not from where the bundle is.
        onLoad({ filter: /[\\/]test[\\/].*\.ts$/ }, ({ path }) => ({
          loader: 'ts',
          contents: readFileSync(path, 'utf8').replaceAll(
            'import.meta.url',
            JSON.stringify(pathToFileURL(path).href),
          ),
        }));
      },
    },
  ],
});
