import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readManual } from '../site/manual.js';
import { checkPage } from './support/check-page.js';
import { ROOT } from './support/compile.js';

const manual = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

// One page alone: npx vitest run test/docs.test.ts -t match-analysis
for (const page of ['README.md', ...manual.map((name) => `docs/${name}`)]) {
  test(page, async () => {
    const problems = await checkPage(page, readFileSync(join(ROOT, page), 'utf8'));
    expect(problems.join('\n')).toBe('');
  });
}

test("the README's manual, which is also the site's sidebar, lists each page once", () => {
  const tables = readManual(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  const listed = tables.flatMap(({ pages }) => pages.map(({ path }) => path));
  expect(listed.sort()).toEqual(manual.map((name) => `docs/${name}`).sort());
});

describe('the checker', () => {
  const fence = (language, ...lines) => ['```' + language, ...lines, '```'].join('\n');
  const code = (...lines) => fence('ts', ...lines);
  const check = (...parts) => checkPage('page.md', parts.join('\n'));
  const problem = (line, text) => expect.stringMatching(`^page.md:${line}: .*${text}`);
  const IMPORT = "import type { JsonValue } from 'grudgebook';";

  test('accepts true claims in a program of several blocks', async () => {
    const first = code(IMPORT, 'const loot: JsonValue[] = [-1, { gem: null }];');
    const second = code(
      'loot; // => [-1, { gem: null }]',
      'const size = await Promise.resolve(',
      '  loot.length,',
      '); // => 2 // a remark may follow',
      "if (size) String(size); // => '2'",
    );
    expect(await check(first, 'Prose.', fence('sh', 'npm test'), second)).toEqual([]);
  });

  test('names the line of each false claim', async () => {
    const block = code('1 + 1; // => 3', "const a = [1]; // => ['1']", '-0; // => 0');
    expect(await check('Prose.', block)).toEqual([
      'page.md:3: expected 3, got 2',
      "page.md:4: expected [ '1' ], got [ 1 ]",
      'page.md:5: expected 0, got -0',
    ]);
  });

  test.each([
    ['a type error', code('', "const gold: number = 'none';"), 3, 'not assignable'],
    ['an implicit any', code('function pay(gold) {}'), 2, 'implicitly'],
    ['a type of the library misused', code(IMPORT, 'const a: JsonValue = () => 0;'), 3, 'JsonV'],
    ['a name that is not exported', code("import { Nope } from 'grudgebook';"), 2, 'Nope'],
    ['a throw', code('1; // => 1', "JSON.parse('{');", '2; // => 2'), 3, 'threw SyntaxError'],
    ['a claim that is prose', code('1; // => about 1'), 2, 'expected a literal'],
    ['a claim that is a name', code('const a = 1; // => a'), 2, 'expected a literal'],
    ['a claim on its own line', code('1;', '// => 1'), 3, 'must follow a statement'],
    ['a claim never reached', code('function f() {', '1; // => 2', '}'), 3, 'that runs'],
    ['an indented block', '- item\n  ```ts\n  1; // => 2\n  ```', 3, 'expected 2'],
    ['another package', code("import fc from 'fast-check';", 'fc.nat();'), 2, 'excerpt'],
    ['a language that cannot be run', fence('tsx', '<Shop />'), 1, 'must be an excerpt'],
    ['broken JSON', fence('json', '{ "gold": 1, }'), 1, 'not JSON'],
  ])('refuses %s', async (_, page, line, text) => {
    expect(await check(page)).toEqual([problem(line, text)]);
  });

  test('starts afresh at a block that imports', async () => {
    expect(await check(code('const gold = 1;'), code(IMPORT, 'gold;'))).toEqual([
      problem(6, 'Cannot find name'),
      problem(6, 'threw ReferenceError'),
    ]);
  });

  test('holds an excerpt to its file', async () => {
    const marker = '<!-- excerpt: test/docs.test.ts -->\n';
    const lines = ["test('holds an excerpt to its file', async () => {"];
    expect(await check(marker, code(...lines))).toEqual([]);
    expect(await check(marker, code(...lines, '});'))).toEqual([problem(3, 'not a verbatim')]);
    expect(await check('<!-- excerpt: gone.ts -->', code('1;'))).toEqual([problem(2, 'not exist')]);
  });
});
