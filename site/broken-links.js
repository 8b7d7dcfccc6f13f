// Not linkinator: version 7 passes a broken anchor on a page that it has already visited.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { Parser } from 'htmlparser2';

/** Stands for wherever the site is served. Nothing is fetched. */
const ORIGIN = 'https://site.invalid';

function readPage(file) {
  const page = { anchors: new Set(), links: new Set() };
  const onopentag = (_tag, { id, href, src }) => {
    if (id) page.anchors.add(id);
    for (const link of [href, src]) if (link) page.links.add(link);
  };
  new Parser({ onopentag }).end(readFileSync(file, 'utf8'));
  return page;
}

/**
 * Follows every `href` and `src` of every page in a folder to its file and anchor. Each problem is
 * "page: link: reason". Links to other sites are not followed.
 */
export function findBrokenLinks(folder) {
  const files = new Set(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/')),
  );
  const html = [...files].filter((path) => path.endsWith('.html'));
  const pages = new Map(html.map((path) => [path, readPage(join(folder, path))]));

  const problems = [];
  let followed = 0;
  for (const [path, { links }] of pages) {
    for (const link of links) {
      const url = new URL(link, `${ORIGIN}/${path}`);
      if (url.origin !== ORIGIN) continue;
      followed++;
      const target = decodeURIComponent(url.pathname).replace(/\/$/, '/index.html').slice(1);
      const anchor = decodeURIComponent(url.hash.slice(1));
      if (!files.has(target)) problems.push(`${path}: ${link}: no such file`);
      else if (anchor && !pages.get(target)?.anchors.has(anchor)) {
        problems.push(`${path}: ${link}: no such anchor`);
      }
    }
  }
  return { problems, followed, pages: pages.size };
}
