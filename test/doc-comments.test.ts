import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkPages } from './support/check-page.js';
import { ROOT } from './support/compile.js';
import { examplesAsPage, findUndocumented } from './support/doc-comments.js';

test('every public declaration has a doc comment, and each class and function an example', () => {
  expect(findUndocumented('src/index.ts').join('\n')).toBe('');
});

describe('the examples in src/', () => {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => [`src/${name}`, readFileSync(join(ROOT, 'src', name), 'utf8')])
    .filter(([, source]) => source.includes('@example'));
  const pages = Object.fromEntries(sources.map(([path, source]) => [path, examplesAsPage(source)]));

  // A block with no import would lean on the one before it, which the hover does not show.
  test.each(sources)('of %s each stand alone and claim a result', (path, source) => {
    const blocks = pages[path].match(/^```ts\nimport [^]*?^```$/gm) ?? [];
    const claiming = blocks.filter((block) => block.includes('// =>'));
    expect(claiming).toHaveLength(source.match(/@example/g).length);
  });

  test('compile, run and give the results that they claim', async () => {
    expect((await checkPages(pages)).join('\n')).toBe('');
  });
});

describe('the checker', () => {
  const DOC = '/** Words. */';
  const EXAMPLE = '/**\n * Words.\n * @example\n * ```ts\n * 1;\n * ```\n */';
  const gaps = (code) =>
    findUndocumented('probe.ts', { 'probe.ts': code }).map((it) => it.replace(/^\S+ /, ''));

  test.each([
    ['a constant', 'export const gold = 1;'],
    ['a plain comment', '/* Words. */ export type gold = 1;'],
    ['a comment of tags alone', '/** @see silver */ export type gold = 1;'],
    ['a field', `${DOC} export interface Purse { gold: 1 }`],
    ['a nested field', `${DOC} export type Purse = 0 | {\n${DOC} coins: { gold: 1 }[] };`],
    [
      'an inherited field',
      `${DOC} interface A { gold: 1 }\n${DOC} export interface B extends A {}`,
    ],
    ['a key of a constant', `${DOC} export const Coin = Object.freeze({ gold: 1 } as const);`],
    ['a method', `${EXAMPLE} export class Purse { gold() {} }`],
    ['a getter', `${EXAMPLE} export class Purse { static get gold() { return 1; } }`],
    ['a parameter field', `${EXAMPLE} export class A { private constructor(readonly gold: 1) {} }`],
    [
      'one overload',
      `${EXAMPLE} export function gold(): void;\nexport function gold(a: 1): void;
      export function gold() {}`,
    ],
  ])('finds %s', (_, code) => {
    expect(gaps(code)).toEqual(['gold has no doc comment']);
  });

  test.each(['class pay {}', 'function pay() {}', 'const pay = () => 1;'])(
    'wants an example of %s',
    (code) => expect(gaps(`${DOC} export ${code}`)).toEqual(['pay has no @example']),
  );

  test('leaves alone what a game cannot see', () => {
    const members = `private a = 1;\n/** @internal */ b = 1;\n${DOC} c() { const d = { e: 1 }; }`;
    expect(gaps(`const f = 1;\n${EXAMPLE} export class Purse {\n${members} }`)).toEqual([]);
  });

  test('names the file and line of a wrong example', async () => {
    const page = (code) => examplesAsPage(`const a = 1;\n${EXAMPLE.replace('1;', code)}`);
    const pages = { 'a.ts': page('1 + 1; // => 3'), 'b.ts': page('const gold: 1 = 2;') };
    expect(await checkPages(pages)).toEqual([
      'a.ts:6: expected 3, got 2',
      "b.ts:6: Type '2' is not assignable to type '1'.",
    ]);
  });
});
