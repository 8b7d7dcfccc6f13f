import { join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { ROOT } from './release-folder.js';

/** A folder that is never on disk, for the library's declarations. */
const DECLARED = join(ROOT, 'declared');

/** A game's strict settings. They do not follow tsconfig.json, because no game's do. */
const { options: GAME_OPTIONS } = ts.convertCompilerOptionsFromJson(
  {
    target: 'es2022',
    lib: ['es2022'],
    types: ['node'],
    module: 'nodenext',
    moduleDetection: 'force',
    strict: true,
    verbatimModuleSyntax: true,
    resolveJsonModule: true,
    skipLibCheck: true,
    paths: { grudgebook: [join(DECLARED, 'index.d.ts')] },
  },
  ROOT,
);

const parsed = new Map();

/** Reads `texts`, by full path, before the disk. Each file on disk is parsed once. */
function createHost(options, texts = new Map()) {
  const host = ts.createCompilerHost(options);
  const { getSourceFile, fileExists } = host;
  host.getCurrentDirectory = () => ROOT;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.directoryExists = (path) =>
    resolve(path).startsWith(DECLARED) || ts.sys.directoryExists(path);
  host.fileExists = (path) => texts.has(resolve(path)) || fileExists(path);
  host.getSourceFile = (path, language) => {
    if (texts.has(resolve(path)))
      return ts.createSourceFile(path, texts.get(resolve(path)), language);
    if (!parsed.has(path)) parsed.set(path, getSourceFile(path, language));
    return parsed.get(path);
  };
  return host;
}

/** The declarations of `src/` as a game gets them, without what is `@internal`, by file name. */
export function emitDeclarations() {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const options = {
    ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options,
    ...{ noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true },
    ...{ rootDir: join(ROOT, 'src'), outDir: DECLARED },
  };
  const files = {};
  const program = ts.createProgram([join(ROOT, 'src/index.ts')], options, createHost(options));
  program.emit(undefined, (path, text) => (files[relative(DECLARED, path)] = text));
  return files;
}

/**
 * Compiles a game against `declarations`, and returns each error in it as `{ path, line, message }`.
 * `paths` are from the root, and `texts` maps some of them to contents that are not on disk.
 */
export function compileGame(declarations, paths, texts = {}) {
  const inMemory = new Map([
    ...Object.entries(declarations).map(([name, text]) => [join(DECLARED, name), text]),
    ...Object.entries(texts).map(([path, text]) => [join(ROOT, path), text]),
  ]);
  const roots = paths.map((path) => join(ROOT, path));
  const program = ts.createProgram(roots, GAME_OPTIONS, createHost(GAME_OPTIONS, inMemory));
  return paths.flatMap((path) => {
    const file = program.getSourceFile(join(ROOT, path));
    const errors = [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ];
    return errors.map(({ start, messageText }) => ({
      path,
      line: file.getLineAndCharacterOfPosition(start).line + 1,
      message: ts.flattenDiagnosticMessageText(messageText, '\n'),
    }));
  });
}
