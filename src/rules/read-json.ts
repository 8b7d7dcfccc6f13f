import { show } from '../core/errors.js';
import { rulesError } from './check-rules.js';

const MAX_LENGTH = 2_000_000;
/** Valid rules are four objects deep. */
const MAX_DEPTH = 16;

/**
 * `JSON.parse` for a file that a person edits. It walks the text first, because engines word their
 * syntax errors differently, often give no line, and let a repeated key silently win.
 */
export function readJson(file: unknown): unknown {
  if (typeof file !== 'string' || file.length > MAX_LENGTH) {
    const isText = typeof file === 'string';
    const rule = isText
      ? `of at most ${MAX_LENGTH} characters`
      : "(read it as 'utf8', or give parsed data to NpcRules.from)";
    const message = `a rules file must be text ${rule}, got ${show(file)}`;
    throw rulesError(isText ? RangeError : TypeError, [{ path: '', message }]);
  }
  const text = file.replace(/^\uFEFF/, '');
  const tokens =
    // eslint-disable-next-line no-control-regex -- JSON forbids these inside a string
    /([ \t\r\n]*)("[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"|[\w.+-]+|[^]|$)/y;
  let token = '';
  let position = 0;

  const advance = (): void => {
    const match = tokens.exec(text)!;
    position = match.index + match[1]!.length;
    token = match[2]!;
  };
  const fail = (problem: string, at = position): never => {
    const lines = text.slice(0, at).split(/\r\n?|\n/);
    const line = lines.length;
    const column = lines[line - 1]!.length + 1;
    const message = `syntax error at line ${line}, column ${column}: ${problem}`;
    throw rulesError(SyntaxError, [{ path: '', message, line, column }]);
  };
  const expected = (what: string): never => {
    if (token === '/' || token === '#') fail('JSON allows no comment');
    if (token === '"')
      fail('a string is not closed on its line, or has a tab or a stray backslash');
    return fail(`expected ${what}, got ${token ? show(token) : 'the end of the file'}`);
  };
  const isString = (): boolean => token.length > 1 && token[0] === '"';

  const skipValue = (depth: number): void => {
    if (token !== '{' && token !== '[') {
      const isLiteral = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/.test(token);
      return isLiteral || isString() ? advance() : expected('a value');
    }
    if (depth === MAX_DEPTH) fail(`the file is nested more than ${MAX_DEPTH} deep`);
    const close = token === '{' ? '}' : ']';
    const keys = new Set<string>();
    advance();
    while ((token as string) !== close) {
      if (close === '}') skipKey(keys);
      skipValue(depth + 1);
      if ((token as string) === close) break;
      if ((token as string) !== ',') expected(`"," or "${close}"`);
      const comma = position;
      advance();
      if ((token as string) === close) fail('JSON allows no trailing comma', comma);
    }
    advance();
  };
  const skipKey = (keys: Set<string>): void => {
    if (!isString()) expected('a key in straight double quotes');
    const key = JSON.parse(token) as string;
    if (keys.has(key)) fail(`the key ${show(key)} appears twice`);
    keys.add(key);
    advance();
    if (token !== ':') expected('":"');
    advance();
  };

  // These are what UTF-16 and the legacy code pages turn into when they are read as UTF-8.
  const undecoded = text.search(/[\0\uFFFD]/);
  if (undecoded >= 0) fail('the file must be saved as UTF-8', undecoded);
  advance();
  skipValue(0);
  if (token) expected('the end of the file');
  return JSON.parse(text);
}
