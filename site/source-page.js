import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { ROOT } from './folders.js';

const HIGHLIGHTED = ['ts', 'tsx', 'js', 'json', 'html', 'css'];
const NOT_SOURCE = /^(\..*|node_modules|dist|reports|test-results|package-lock\.json|.*\.png)$/;

/** The files under a folder, from that folder: its own first, then those of its subfolders. */
function listFiles(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !NOT_SOURCE.test(name),
  );
  return [
    ...entries.filter((entry) => entry.isFile()).map(({ name }) => name),
    ...entries
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => listFiles(join(folder, name)).map((file) => `${name}/${file}`)),
  ];
}

function fenced(file) {
  const text = readFileSync(file, 'utf8').trimEnd();
  const extension = extname(file).slice(1);
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}${HIGHLIGHTED.includes(extension) ? extension : 'text'}\n${text}\n${fence}`;
}

function body(path) {
  if (statSync(path).isFile()) {
    return path.endsWith('.md') ? readFileSync(path, 'utf8') : fenced(path);
  }
  return listFiles(path)
    .map((file) => `## ${file}\n\n${fenced(join(path, file))}`)
    .join('\n\n');
}

/** A Markdown page that shows a file of the repository, or every file of a folder. */
export function sourcePage(path) {
  const settings = '---\nprev: false\nnext: false\n---';
  return `${settings}\n\n# ${path}\n\n${body(join(ROOT, path))}\n`;
}
