import { join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { ROOT } from './support/compile.js';

// Only a file of the project has types, so each probe takes the place of this one.
const FILE = join(ROOT, 'src/core/halve.ts');

const DECLARATIONS = `
  declare const list: readonly number[], set: Set<number>, map: Map<string, number>;
  declare const floats: Float64Array, either: number[] | Set<number>, name: string;
  declare const byName: Record<string, number>, point: { x: number }, axis: 'x' | 'y';
  declare const rows: { id: number; size: number }[];
  declare function compare(a: unknown, b: unknown): number;
  declare const byId: typeof compare;`;

const eslint = new ESLint({
  cwd: ROOT,
  // Otherwise, with CI=true, a file's types are worked out only once.
  overrideConfig: {
    languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } },
    rules: { '@typescript-eslint/no-unused-vars': 'off' },
  },
});

async function broken(expression) {
  const code = `${DECLARATIONS} export const probe = ${expression};`;
  const [{ messages }] = await eslint.lintText(code, { filePath: FILE });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

describe("Babel's loose mode", () => {
  test.each([
    '[...set]',
    '[0, ...map.keys()]',
    '[...floats]',
    '[...(floats as Float64Array & [number])]',
    '[...name]',
    '[...either]',
    '[...JSON.parse(name)]',
    '[...Array(3)]',
    'Math.max(...set)',
    '(): void => { const [first] = set; }',
    '(first: number): unknown => ([first] = set)',
    '[set].map(([first]) => first)',
    '{ ...byName }',
    '{ [name]: 1 }',
  ])('lint refuses %s', async (expression) => {
    expect(await broken(expression)).toEqual(['old-engines/loose-mode']);
  });

  test.each([
    '[...list, ...Array.from(set)]',
    'Math.max(...list)',
    '<List extends number[]>(items: List): number[] => [...items]',
    '(): void => { for (const [key, value] of map) compare(key, value); }',
    '{ ...point, [axis]: 1 }',
    '(options: Record<string, unknown>): object => ({ ...options })',
  ])('lint allows %s', async (expression) => {
    expect(await broken(expression)).toEqual([]);
  });
});

describe('an unstable sort', () => {
  test.each([
    'rows.sort((a, b) => a.size - b.size)',
    'rows.sort((a, b) => a.id - b.id || a.size - b.size)',
    'rows.sort((a, b) => a.id - a.id)',
    'rows.sort(() => 0)',
    'rows.sort(compare)',
  ])('lint refuses %s', async (expression) => {
    expect(await broken(expression)).toEqual(['old-engines/sort-breaks-ties']);
  });

  test.each([
    '[name].sort()',
    'rows.sort(byId)',
    'rows.map((row) => ({ row })).sort((a, b) => byId(a.row, b.row))',
    '[...list].sort((a, b) => b - a)',
    'rows.sort((a, b) => a.size - b.size || compare(a.id, b.id))',
    'rows.sort((a, b) => { return a.id < b.id ? -1 : 1; })',
  ])('lint allows %s', async (expression) => {
    expect(await broken(expression)).toEqual([]);
  });
});

describe('built-ins newer than ES2017', () => {
  test('the compiler refuses them, and only them', () => {
    const newer = ['[1].at(0)', '[[1]].flat()', 'Object.fromEntries([])', "''.trimEnd()", '1n'];
    const lines = [...newer, 'Object.entries({})', "''.padStart(2)", '[1].includes(1)'];

    const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
    const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
    const probe = ts.createSourceFile(join(ROOT, 'probe.ts'), lines.join(';\n'), options.target);
    const host = ts.createCompilerHost(options);
    const fromDisk = host.getSourceFile;
    host.getSourceFile = (name, how) => (name === probe.fileName ? probe : fromDisk(name, how));
    // With all of src/, where one reference to a newer lib would let them all in.
    const program = ts.createProgram([probe.fileName, ...fileNames], options, host);

    const lineOf = ({ start }) => lines[probe.getLineAndCharacterOfPosition(start).line];
    expect(program.getSemanticDiagnostics(probe).map(lineOf)).toEqual(newer);
  });

  test.each(['/(?<=a)b/', '/(?<year>a)/', '/\\p{L}/u', '/a.b/s'])(
    'lint refuses the pattern %s',
    async (pattern) => {
      expect(await broken(pattern)).toEqual(['no-restricted-syntax']);
    },
  );
});
