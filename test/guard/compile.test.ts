import { beforeAll, describe, expect, test } from 'vitest';
import { compileGame, emitDeclarations } from './declarations.js';
import { ReleaseFolder } from './release-folder.js';
import { readReleasedApi } from './released-api.js';
import { typeContract } from './type-contract.js';

const TYPED_PROGRAMS = ['callback-uses', 'wider-names'].map((it) => `test/guard/programs/${it}.ts`);
const CONTRACT = 'contract.ts';

/** Compiles `paths` and the release's contract. An error in the latter names the broken `promise`. */
function compile(release, declarations, paths = []) {
  const lines = typeContract(readReleasedApi(release));
  const errors = compileGame(declarations, [...paths, CONTRACT], { [CONTRACT]: lines.join('\n') });
  return errors.map((error) =>
    error.path === CONTRACT
      ? { ...error, promise: lines[error.line - 1].split('// ').pop() }
      : error,
  );
}

describe.each(ReleaseFolder.all())("release $version, against today's declarations", (release) => {
  const ownCode = release.files().filter((path) => /(?<!\.d)\.ts$/.test(path));
  let errors;
  beforeAll(() => {
    errors = compile(release, emitDeclarations(), [...ownCode, ...TYPED_PROGRAMS]);
  }, 120_000);

  const report = (start) =>
    errors
      .filter(({ path }) => path.startsWith(start))
      .map(({ path, line, promise, message }) => `${promise ?? `${path}:${line}`}: ${message}`)
      .join('\n');

  test.each(['examples', 'manual', 'test'])('the code in its %s/ compiles', (folder) => {
    expect(ownCode.join()).toContain(`${release.path}/${folder}/`);
    expect(report(`${release.path}/${folder}/`)).toBe('');
  });

  test.each(TYPED_PROGRAMS)('%s compiles', (path) => expect(report(path)).toBe(''));

  test('no type is wider or narrower, and no function has a new parameter', () => {
    expect(report(CONTRACT)).toBe('');
  });
});

test('the contract names each kind of break, and allows additions', () => {
  const release = new ReleaseFolder('1.0.0');
  const edits = {
    'type MatchWeapon = ': "type MatchWeapon = 'bow' | ",
    'readonly oneWay?: boolean': 'readonly oneWay?: null | boolean',
    'interface Telling {': 'interface Telling { readonly hops: number;',
    'forgetActor(actor: string)': 'forgetActor(actor: string, since?: number)',
    'whoKnows(deed: number)': 'whoKnows(deed: 1 | 2)',
    'retract(deed: number): boolean': 'retract(deed: number): boolean | null',
    // These three are allowed.
    'interface StackRule {': 'interface StackRule { readonly bySign?: boolean;',
    'getDisposition(query?: ': 'getDisposition(query?: string | ',
    'interface PoolSave {': 'interface PoolSave { readonly journal: number[];',
  };
  let text = release.read('index.d.ts');
  for (const [before, after] of Object.entries(edits)) {
    expect(text).toContain(before);
    text = text.replace(before, after);
  }
  const promises = compile(release, { 'index.d.ts': text }).map(({ promise }) => promise);
  const followsFromWeapons = /^(Match(?!Weapon)|analyzeMatch|DEFAULT_MATCH)/;
  expect(new Set(promises.filter((it) => !followsFromWeapons.test(it)))).toEqual(
    new Set([
      'MatchWeapon is no wider',
      'TieOptions is no wider',
      'Telling is no narrower',
      'NpcMemory.forgetActor has no new parameter',
      'Community.whoKnows can be called as before',
      'Community.whoKnows has no new parameter',
      'Community.retract can be called as before',
      'Community.retract has no new parameter',
    ]),
  );
});
