// Bundles the playground, the library's source and a font into one page, and prints its path.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const { outputFiles } = await build({
  entryPoints: [here('src/main.tsx')],
  tsconfig: here('tsconfig.json'),
  outdir: here('dist'),
  write: false,
  bundle: true,
  minify: true,
  target: ['chrome111', 'firefox113', 'safari16.4'],
  loader: { '.woff2': 'dataurl' },
});

/** @param {string} extension */
const output = (extension) => outputFiles.find(({ path }) => path.endsWith(extension))?.text;

// esbuild escapes "</script" and "</style". Replacer functions keep "$&" in the code literal.
const page = (await readFile(here('src/page.html'), 'utf8'))
  .replace('<!-- style -->', () => `<style>${output('.css')}</style>`)
  .replace('<!-- script -->', () => `<script>${output('.js')}</script>`);

await mkdir(here('dist'), { recursive: true });
await writeFile(here('dist/index.html'), page);
process.stdout.write(`Open this file in a browser:\n${here('dist/index.html')}\n`);
