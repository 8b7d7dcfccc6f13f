import { Console } from 'node:console';
import { createRequire, isBuiltin } from 'node:module';
import { Writable } from 'node:stream';
import { inspect } from 'node:util';
import ts from 'typescript';
import { expect } from 'vitest';

const AsyncFunction = (async () => {}).constructor;
const nodeRequire = createRequire(import.meta.url);
const silentConsole = new Console(new Writable({ write: (_text, _encoding, done) => done() }));

const LITERAL_WORDS = ['true', 'false', 'null', 'undefined', 'NaN', 'Infinity'];

function isLiteral(node) {
  if (ts.isArrayLiteralExpression(node)) return node.elements.every(isLiteral);
  if (ts.isObjectLiteralExpression(node)) {
    return node.properties.every((it) => ts.isPropertyAssignment(it) && isLiteral(it.initializer));
  }
  if (ts.isPrefixUnaryExpression(node)) return isLiteral(node.operand);
  return ts.isLiteralExpression(node) || LITERAL_WORDS.includes(node.getText());
}

const parse = (code) => ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true);

/** The source of the literal that `text` is, or undefined when it is anything else. */
function readLiteral(text) {
  const { statements, parseDiagnostics } = parse(`(${text}\n)`);
  const node = statements[0].expression.expression;
  return parseDiagnostics.length === 0 && isLiteral(node) ? node.getText() : undefined;
}

function valueOfStatement(node) {
  if (ts.isExpressionStatement(node) || ts.isReturnStatement(node)) return node.expression;
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.at(-1).initializer;
}

/** Adds calls to `__at` before each top-level statement, and to `__claim` around each claim. */
function instrument(code, report) {
  const file = parse(code);
  const lineAt = (position) => file.getLineAndCharacterOfPosition(position).line + 1;
  const inserts = file.statements.map((node) => [
    node.getStart(),
    `;__at(${lineAt(node.getStart())});`,
  ]);
  const visit = (node) => {
    const value = valueOfStatement(node);
    const claim = value && /^[ \t]*\/\/\s*=>(.*)/.exec(code.slice(node.end));
    if (claim) {
      const line = lineAt(node.end);
      const literal = readLiteral(claim[1]);
      if (literal === undefined) report(line, `expected a literal after "// =>", got${claim[1]}`);
      else inserts.push([value.getStart(), '__claim(('], [value.end, `), ${literal}, ${line})`]);
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  inserts.sort(([a], [b]) => a - b);
  const edited = inserts.reduceRight(
    (text, [position, insert]) => text.slice(0, position) + insert + text.slice(position),
    code,
  );
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  return '"use strict";' + ts.transpileModule(edited, { compilerOptions }).outputText;
}

/**
 * Runs one TypeScript program, and returns `{ line, message }` for what it throws and for each
 * `// => LITERAL` claim that is false or was never put to the test.
 */
export async function runExample(code) {
  const problems = [];
  const unchecked = new Set(
    code.split('\n').flatMap((text, index) => (/\/\/\s*=>/.test(text) ? [index + 1] : [])),
  );
  const report = (line, message) => {
    unchecked.delete(line);
    problems.push({ line, message });
  };
  const library = await import('grudgebook');
  let currentLine = 0;
  const scope = {
    exports: {},
    console: silentConsole,
    require: (name) => {
      if (name === 'grudgebook') return library;
      if (isBuiltin(name) || name.startsWith('grudgebook/')) return nodeRequire(name);
      throw new Error(`a block that imports "${name}" must be an excerpt of a tested file`);
    },
    __at: (line) => (currentLine = line),
    __claim: (actual, expected, line) => {
      unchecked.delete(line);
      try {
        expect(actual).toEqual(expected);
      } catch {
        report(line, `expected ${inspect(expected, false, 9)}, got ${inspect(actual, false, 9)}`);
      }
      return actual;
    },
  };
  try {
    await AsyncFunction(...Object.keys(scope), instrument(code, report))(...Object.values(scope));
  } catch (error) {
    return [...problems, { line: currentLine, message: `threw ${error}` }];
  }
  for (const line of unchecked) report(line, '"// =>" must follow a statement that runs');
  return problems;
}
