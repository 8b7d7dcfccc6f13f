/**
 * The README's tables of contents, as `{ title, pages: [{ title, path }] }`. A table's first heading
 * is its title, and each row starts with a link to a page. Paths are from the root.
 */
export function readManual(readme) {
  const section = readme.split(/^## /m).find((text) => /^Manual\r?\n/.test(text));
  if (!section) throw new Error('README.md has no "## Manual", from which the sidebar is made');
  return (section.match(/(^\|.*(\r?\n|$))+/gm) ?? []).map((table) => {
    const rows = table.trim().split('\n');
    const [title, , ...cells] = rows.map((row) => row.split('|')[1].trim());
    return { title, pages: cells.map(readLink) };
  });
}

function readLink(cell) {
  const [, title, path] = /^\[(.+)\]\((.+\.md)\)$/.exec(cell) ?? [];
  if (!path) throw new Error(`A row of the README's manual must start with a page, not "${cell}"`);
  return { title, path };
}
