import { relative } from 'node:path';
import ts from 'typescript';
import { compile, ROOT } from './compile.js';

const commentOf = (node) => ts.getJSDocCommentsAndTags(node).filter(ts.isJSDoc).at(-1);
const tagsOf = (node, name) =>
  commentOf(node)?.tags?.filter((it) => it.tagName.text === name) ?? [];

/** Whether the editor's hover has words of its own to show. */
const isDescribed = (node) =>
  Boolean(commentOf(node)?.comment) || tagsOf(node, 'deprecated').some((tag) => tag.comment);

const hasExample = (node) =>
  tagsOf(node, 'example').some((tag) => /^```ts$/m.test(ts.getTextOfJSDocComment(tag.comment)));

const isHidden = (node) =>
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private || tagsOf(node, 'internal').length;

/** The body of an overloaded function is not in the declarations. */
const isOverloadBody = (checker, node) =>
  ts.isFunctionLike(node) && checker.isImplementationOfOverload(node);

/** A setter shows the comment of its getter, and an index signature has no name to hover over. */
const isMember = (node) =>
  !ts.isSetAccessor(node) &&
  !ts.isIndexSignatureDeclaration(node) &&
  (ts.isClassElement(node) ||
    ts.isTypeElement(node) ||
    ts.isObjectLiteralElement(node) ||
    ts.isParameterPropertyDeclaration(node, node.parent));

/** The parts of a node that a game sees: neither code, nor the test in a conditional type. */
function visibleChildren(node) {
  if (ts.isConditionalTypeNode(node)) return [node.trueType, node.falseType];
  const children = [];
  ts.forEachChild(node, (child) => {
    const isCode = child === node.body || (child === node.initializer && node.type);
    if (!isCode) children.push(child);
  });
  return children;
}

/**
 * Walks all that `entry` exports, with its members and the types that they name, and returns
 * "path:line: message" for each that has no doc comment, and each class or function with no example.
 */
export function findUndocumented(entry, texts = {}) {
  const program = compile([entry], texts);
  const checker = program.getTypeChecker();
  const declarationsOf = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).declarations
      .filter((node) => !node.getSourceFile().isDeclarationFile)
      .filter((node) => !ts.isTypeParameterDeclaration(node) && !isOverloadBody(checker, node));

  const problems = [];
  const report = (node, message) => {
    const file = node.getSourceFile();
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    const name = node.name?.getText() ?? (ts.isConstructorDeclaration(node) ? 'constructor' : 'it');
    problems.push(`${relative(ROOT, file.fileName)}:${line + 1}: ${name} ${message}`);
  };

  const seen = new Set();
  const visit = (node, needsComment) => {
    if (seen.has(node) || isOverloadBody(checker, node)) return;
    seen.add(node);
    if (needsComment && isHidden(node)) {
      // A private constructor may still declare public fields.
      if (ts.isConstructorDeclaration(node)) {
        for (const field of node.parameters.filter(isMember)) visit(field, true);
      }
      return;
    }
    if (needsComment && !isDescribed(node)) report(node, 'has no doc comment');
    const named = node.typeName ?? (ts.isExpressionWithTypeArguments(node) && node.expression);
    if (named && !ts.isConstTypeReference(node)) {
      for (const it of declarationsOf(checker.getSymbolAtLocation(named))) visit(it, true);
    }
    for (const child of visibleChildren(node)) visit(child, isMember(child));
  };

  const module = checker.getSymbolAtLocation(program.getSourceFile(program.getRootFileNames()[0]));
  for (const symbol of checker.getExportsOfModule(module)) {
    const declarations = declarationsOf(symbol);
    for (const node of declarations) visit(node, true);
    const callable = declarations.filter(
      (node) =>
        ts.isClassDeclaration(node) ||
        (!ts.isTypeAliasDeclaration(node) &&
          !ts.isInterfaceDeclaration(node) &&
          checker.getTypeAtLocation(node).getCallSignatures().length > 0),
    );
    if (callable.length > 0 && !callable.some(hasExample)) report(callable[0], 'has no @example');
  }
  return problems;
}

/**
 * The `@example`s of a source file as a Markdown page, each line where it is in the source. An
 * example ends at the next tag, or with its comment.
 */
export function examplesAsPage(source) {
  let inExample = false;
  const lines = source.split(/\r?\n/).map((line) => {
    const tag = /^\s*(?:\/\*)?\*\s*@(\w+)/.exec(line)?.[1];
    if (tag || line.includes('*/')) inExample = tag === 'example';
    return inExample && !tag ? line.replace(/^\s*\* ?/, '') : '';
  });
  return lines.join('\n');
}
