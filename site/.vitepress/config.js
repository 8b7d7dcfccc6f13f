import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { DIST, PAGES, ROOT } from '../folders.js';
import { readManual } from '../manual.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const { name, description } = JSON.parse(read(ROOT, 'package.json'));

const manual = readManual(read(ROOT, 'README.md')).map(({ title, pages }) => ({
  text: title,
  items: pages.map(({ title, path }) => ({ text: title, link: `/${path}` })),
}));

// The types are many, so the sidebar sends readers to their list on the reference's first page.
const reference = JSON.parse(read(PAGES, 'reference/navigation.json')).map(({ title, children }) =>
  ['Interfaces', 'Type Aliases'].includes(title)
    ? { text: title, link: `/reference/#${slug(title)}`, items: [] }
    : {
        text: title,
        items: children.map(({ title, path }) => ({ text: title, link: `/reference/${path}` })),
      },
);

const search = {
  _render: (text, page, markdown) =>
    page.relativePath.startsWith('source/') ? '' : markdown.render(text, page),
  miniSearch: {
    // The manual and the classes come before the fields of options and saves.
    searchOptions: { boostDocument: (id) => (/\/(interfaces|type-aliases)\//.test(id) ? 0.3 : 1) },
  },
};

export default defineConfig({
  title: name,
  description,
  srcDir: PAGES,
  outDir: DIST,
  // One shared copy of the sidebars, instead of one in each page.
  metaChunk: true,
  // build.js checks them all afterwards, with their anchors.
  ignoreDeadLinks: true,
  // An empty icon, so that browsers do not ask for one.
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  // The search index is one large file, which loads only when someone searches.
  vite: { build: { chunkSizeWarningLimit: 2000 } },
  markdown: {
    // The pages are also read as plain Markdown, so they keep GitHub's anchors and literal braces.
    anchor: { slugify: (heading) => slug(heading) },
    attrs: { disable: true },
    config(markdown) {
      const render = markdown.renderer.rules.code_inline;
      markdown.renderer.rules.code_inline = (...args) =>
        render(...args).replace('<code', '<code v-pre');
    },
  },
  themeConfig: {
    nav: [
      { text: 'Manual', link: '/', activeMatch: '^/(?!reference/)' },
      { text: 'API reference', link: '/reference/', activeMatch: '^/reference/' },
      // A target keeps the site's router away from a page that is not its own.
      { text: 'Playground', link: '/playground/', target: '_blank' },
    ],
    sidebar: { '/': [{ text: 'Overview', link: '/' }, ...manual], '/reference/': reference },
    outline: [2, 3],
    search: { provider: 'local', options: search },
  },
});
