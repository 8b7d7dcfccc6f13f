import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const RELEASES = 'test/fixtures/release';

/** Every file under a folder, sorted, with paths from the repository's root. */
export function filesUnder(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

export function checksumOf(path) {
  const bytes = readFileSync(join(ROOT, path));
  return createHash('sha256').update(bytes).digest('hex');
}

/** All that was recorded from one release. A transcript is gzipped JSON, one step a line. */
export class ReleaseFolder {
  static all() {
    return readdirSync(join(ROOT, RELEASES), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => new ReleaseFolder(entry.name));
  }

  constructor(version) {
    this.version = version;
    this.path = `${RELEASES}/${version}`;
    this.fullPath = join(ROOT, this.path);
  }

  read(path) {
    return readFileSync(join(this.fullPath, path), 'utf8');
  }

  /** Never overwrites. */
  write(path, contents) {
    mkdirSync(dirname(join(this.fullPath, path)), { recursive: true });
    writeFileSync(join(this.fullPath, path), contents, { flag: 'wx' });
  }

  programNames() {
    const files = readdirSync(join(this.fullPath, 'transcripts'));
    return files.map((file) => file.replace('.jsonl.gz', ''));
  }

  readTranscript(name) {
    const text = gunzipSync(readFileSync(join(this.fullPath, `transcripts/${name}.jsonl.gz`)));
    return JSON.parse(`[${String(text).replaceAll('\n', ',')}]`);
  }

  writeTranscript(name, steps) {
    const text = steps.map((step) => JSON.stringify(step)).join('\n');
    this.write(`transcripts/${name}.jsonl.gz`, gzipSync(text, { level: 9 }));
  }

  /** Each sealed file's checksum, by its path from the root. */
  readChecksums() {
    const lines = this.read('SHA256SUMS').trim().split('\n');
    return Object.fromEntries(lines.map((line) => line.split('  ').reverse()));
  }

  writeChecksums(paths) {
    this.write('SHA256SUMS', paths.map((path) => `${checksumOf(path)}  ${path}\n`).join(''));
  }
}
