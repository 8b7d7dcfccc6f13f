import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { findBrokenLinks } from './broken-links.js';

/** The problems of a small site, whose page docs/shop.html holds `html`. Nothing links to that page. */
function problemsOf(html) {
  const folder = mkdtempSync(join(tmpdir(), 'grudgebook-site-'));
  try {
    mkdirSync(join(folder, 'docs'));
    writeFileSync(join(folder, 'index.html'), '<h1 id="café">Home</h1>');
    writeFileSync(join(folder, 'docs/map.png'), '');
    writeFileSync(join(folder, 'docs/shop.html'), `<h1 id="prices">Shop</h1>${html}`);
    return findBrokenLinks(folder).problems;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const link of ['/', '../index.html#caf%C3%A9', '#prices', 'map.png', 'https://a.invalid/b']) {
  test(`accepts ${link}`, () => assert.deepEqual(problemsOf(`<a href="${link}"></a>`), []));
}

for (const [link, reason] of [
  ['inn.html', 'no such file'],
  ['/Index.html', 'no such file'],
  ['/docs/', 'no such file'],
  ['#café', 'no such anchor'],
  ['../#prices', 'no such anchor'],
]) {
  test(`refuses ${link}`, () => {
    assert.deepEqual(problemsOf(`<a href="${link}"></a>`), [`docs/shop.html: ${link}: ${reason}`]);
  });
}

test('refuses a missing picture', () => {
  assert.deepEqual(problemsOf('<img src="inn.png">'), ['docs/shop.html: inn.png: no such file']);
});
