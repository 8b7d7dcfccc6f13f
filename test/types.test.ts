import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT, typeErrors } from './support/compile.js';

/** The TypeScript files under a folder, apart from those of a package with its own install. */
function filesUnder(folder) {
  const path = join(ROOT, folder);
  if (!existsSync(path) || existsSync(join(path, 'package.json'))) return [];
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return filesUnder(join(folder, entry.name));
    return entry.name.endsWith('.ts') ? [join(folder, entry.name)] : [];
  });
}

const format = ({ path, line, message }) => `${path}:${line}: ${message}`;

describe('compiles', () => {
  const paths = ['test/types', 'scripts', 'examples'].flatMap(filesUnder);
  let errors;
  beforeAll(() => void (errors = typeErrors(paths)), 120_000);

  test.each(paths)('%s', (path) => {
    const own = errors.filter((error) => error.path === path);
    expect(own.map(format).join('\n')).toBe('');
  });
});

test('a line that must not compile, but does, is an error', () => {
  const text = [
    "import type { SaveHeader } from 'grudgebook';",
    '// @ts-expect-error',
    "const wrong: SaveHeader<'Chest'> = { kind: 'Chest', version: 2 };",
    '// @ts-expect-error',
    "const right: SaveHeader<'Chest'> = { kind: 'Chest', version: 1 };",
  ].join('\n');
  expect(typeErrors(['probe.ts'], { 'probe.ts': text }).map(format)).toEqual([
    "probe.ts:4: Unused '@ts-expect-error' directive.",
  ]);
});
