import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { PAGES, ROOT } from './folders.js';
import { sourcePage } from './source-page.js';

const LINK_TARGET = /(?<=\]\()[^\s()#:]+(?=[#)])/g;

function write(path, text) {
  mkdirSync(dirname(join(PAGES, path)), { recursive: true });
  writeFileSync(join(PAGES, path), text);
}

/**
 * Copies the README, as the home page, and docs/. A file or folder of the repository that they link
 * to gets a page under source/. A link to nothing is left for the link check to report.
 */
export function gatherPages() {
  cpSync(join(ROOT, 'docs'), join(PAGES, 'docs'), { recursive: true });
  const manual = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const sources = new Set();

  for (const page of ['README.md', ...manual.map((name) => `docs/${name}`)]) {
    const text = readFileSync(join(ROOT, page), 'utf8').replace(LINK_TARGET, (target) => {
      const path = posix.join(posix.dirname(page), target).replace(/\/$/, '');
      if (path === 'README.md') return '/index.md';
      if (/^(docs\/|\.)/.test(path) || !existsSync(join(ROOT, path))) return target;
      sources.add(path);
      return `/source/${path}/index.md`;
    });
    write(page === 'README.md' ? 'index.md' : page, text);
  }
  for (const path of sources) write(`source/${path}/index.md`, sourcePage(path));
}
