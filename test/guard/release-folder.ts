import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const RELEASES = 'test/fixtures/release';
const SEALS = 'SHA256SUMS';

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

  /** Every recorded file, with paths from the repository's root. */
  files() {
    return filesUnder(this.path).filter((path) => !path.startsWith(`${this.path}/${SEALS}`));
  }

  has(path) {
    return existsSync(join(this.fullPath, path));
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

  hasTranscript(name) {
    return this.has(`transcripts/${name}.jsonl.gz`);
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
    const lines = this.sealNames().flatMap((name) => this.read(name).trim().split('\n'));
    return Object.fromEntries(lines.map((line) => line.split('  ').reverse()));
  }

  /** Lists the checksums of those `paths` that have none yet, in a new file. */
  seal(paths) {
    const sealed = this.readChecksums();
    const lines = paths.filter((it) => !sealed[it]).map((it) => `${checksumOf(it)}  ${it}\n`);
    const count = this.sealNames().length;
    if (lines.length > 0) this.write(count > 0 ? `${SEALS}.${count + 1}` : SEALS, lines.join(''));
  }

  sealNames() {
    return readdirSync(this.fullPath).filter((name) => name.startsWith(SEALS));
  }
}
