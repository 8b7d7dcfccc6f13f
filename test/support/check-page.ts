import { existsSync, readFileSync } from 'node:fs';
import { normalize, resolve } from 'node:path';
import { ROOT, typeErrors } from './compile.js';
import { runExample } from './run-example.js';

const RUNNABLE = ['ts', 'typescript', 'js', 'javascript'];
const NOT_CODE = ['', 'text', 'sh', 'bash', 'console', 'mermaid'];

/** The fenced blocks of a page. `line` is that of the opening fence, from 1. */
function readBlocks(markdown) {
  const blocks = [];
  let block;
  let excerptOf;
  markdown.split(/\r?\n/).forEach((text, index) => {
    if (block) {
      if (text.trim().startsWith(block.fence)) block = undefined;
      else block.lines.push(text);
    } else if (text.trim()) {
      const [, fence, language] = /^\s*(`{3,}|~{3,})\s*([\w-]*)[^`]*$/.exec(text) ?? [];
      if (fence) blocks.push((block = { fence, language, excerptOf, line: index + 1, lines: [] }));
      excerptOf = /^\s*<!--\s*excerpt:\s*(\S+)\s*-->/.exec(text)?.[1];
    }
  });
  return blocks;
}

function dedent(lines) {
  const margin = Math.min(...lines.map((text) => text.search(/\S/)).filter((at) => at >= 0));
  return lines.map((text) => text.slice(margin)).join('\n');
}

/** An excerpt is a run of whole lines of its file, at any indentation. */
function excerptProblem({ excerptOf, lines }) {
  const path = resolve(ROOT, excerptOf);
  if (!existsSync(path)) return `${excerptOf} does not exist`;
  const source = readFileSync(path, 'utf8').split(/\r?\n/);
  const excerpt = dedent(lines);
  const found = source.some((_, at) => dedent(source.slice(at, at + lines.length)) === excerpt);
  return found ? undefined : `not a verbatim excerpt of ${excerptOf}`;
}

/** What is wrong with a block that is not run. */
function blockProblem(block) {
  if (block.excerptOf) return excerptProblem(block);
  if (NOT_CODE.includes(block.language)) return undefined;
  if (block.language !== 'json') return `a ${block.language} block must be an excerpt`;
  try {
    JSON.parse(block.lines.join('\n'));
  } catch (error) {
    return `not JSON: ${error.message}`;
  }
}

/** Joins blocks into programs in which every line keeps the number that it has on the page. */
function joinPrograms(blocks) {
  const programs = [];
  for (const { line, lines } of blocks) {
    const firstCode = lines.find((text) => !/^\s*(\/\/|$)/.test(text)) ?? '';
    if (programs.length === 0 || /^\s*import\b/.test(firstCode)) programs.push([]);
    lines.forEach((text, index) => (programs.at(-1)[line + index] = text));
  }
  return programs.map((lines) => lines.join('\n'));
}

/**
 * Checks every example on a page, and returns each problem as "page:line: message".
 *
 * - A TypeScript block that starts with `import` begins a program; any other continues the last one.
 *   Each program must pass a strict type check and run.
 * - A statement followed by `// => LITERAL` must equal that literal.
 * - A block after `<!-- excerpt: path/from/root.ts -->` is not run, but must be found in that file.
 * - A JSON block must parse.
 */
export const checkPage = (page, markdown) => checkPages({ [page]: markdown });

/** `checkPage` for several pages, by name, with one compile for them all. */
export async function checkPages(pages) {
  const runs = (block) => !block.excerptOf && RUNNABLE.includes(block.language);
  const read = Object.entries(pages).map(([page, markdown]) => {
    const blocks = readBlocks(markdown);
    const programs = joinPrograms(blocks.filter(runs));
    return { page, blocks, files: programs.map((code, index) => [`${page}.${index}.ts`, code]) };
  });
  const texts = Object.fromEntries(read.flatMap(({ files }) => files));
  const errors = typeErrors(Object.keys(texts), texts);

  const report = [];
  for (const { page, blocks, files } of read) {
    const problems = blocks
      .filter((block) => !runs(block))
      .map((block) => ({ line: block.line, message: blockProblem(block) }))
      .filter(({ message }) => message);
    for (const [name, code] of files) {
      problems.push(...errors.filter(({ path }) => path === normalize(name)));
      problems.push(...(await runExample(code)));
    }
    problems.sort((a, b) => a.line - b.line);
    report.push(...problems.map(({ line, message }) => `${page}:${line}: ${message}`));
  }
  return report;
}
