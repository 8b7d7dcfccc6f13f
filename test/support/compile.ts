import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const { config } = ts.readConfigFile(resolve(ROOT, 'tsconfig.json'), ts.sys.readFile);

/** A game's strict settings. Extra checks are off, so that none can satisfy a @ts-expect-error. */
const options = {
  ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options,
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2022.d.ts'],
  types: ['node'],
  moduleDetection: ts.ModuleDetectionKind.Force,
  resolveJsonModule: true,
  noUnusedLocals: false,
  noUncheckedIndexedAccess: false,
};

const parsed = new Map();

/**
 * A program of `paths` (from the root), in which 'grudgebook' is the source of the library. `texts`
 * maps a path to contents that need not be on disk.
 */
export function compile(paths, texts = {}) {
  const inMemory = new Map(Object.keys(texts).map((path) => [resolve(ROOT, path), texts[path]]));
  const host = ts.createCompilerHost(options);
  const fromDisk = host.getSourceFile;
  host.getCurrentDirectory = () => ROOT;
  host.getSourceFile = (name, language) => {
    const text = inMemory.get(resolve(name));
    if (text !== undefined) return ts.createSourceFile(name, text, language);
    if (!parsed.has(name)) parsed.set(name, fromDisk(name, language));
    return parsed.get(name);
  };
  const names = paths.map((path) => resolve(ROOT, path));
  return ts.createProgram(names, options, host);
}

/** Compiles `paths`, and returns each error in them as `{ path, line, message }`. */
export function typeErrors(paths, texts = {}) {
  const program = compile(paths, texts);
  return program
    .getRootFileNames()
    .map((name) => program.getSourceFile(name))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ])
    .map(({ file, start, messageText }) => ({
      path: relative(ROOT, file.fileName),
      line: file.getLineAndCharacterOfPosition(start).line + 1,
      message: ts.flattenDiagnosticMessageText(messageText, '\n'),
    }));
}
