import * as library from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { PROGRAMS } from './all-programs.js';
import { checksumOf, ReleaseFolder } from './release-folder.js';
import { Replay } from './transcript.js';

const releases = ReleaseFolder.all();

describe.each(releases)('release $version', (release) => {
  test.each(release.programNames())('%s', (name) => {
    const replay = new Replay(library, release, release.readTranscript(name));
    replay.run(name, PROGRAMS[name]);
    expect(replay.done).toBeGreaterThan(0);
  });

  test('no recording or program was edited, added or removed', () => {
    const sealed = release.readChecksums();
    const paths = [...Object.keys(sealed), ...release.files()];
    expect(Object.fromEntries(paths.map((path) => [path, checksumOf(path)]))).toEqual(sealed);
  });
});

test('the first release is still guarded', () => {
  expect(releases.map((release) => release.version)).toContain('1.0.0');
});
