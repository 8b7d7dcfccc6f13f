import ts from 'typescript';

const hasModifier = (node, kind) => node.modifiers?.some((it) => it.kind === kind) ?? false;

export const isStatic = (node) => hasModifier(node, ts.SyntaxKind.StaticKeyword);

export const publicMembers = (declaration) =>
  declaration.members.filter((member) => !hasModifier(member, ts.SyntaxKind.PrivateKeyword));

/** The exported declarations of a release, by kind, as nodes of its bundled declaration file. */
export function readReleasedApi(release) {
  const text = release.read('index.d.ts');
  const { statements } = ts.createSourceFile('index.d.ts', text, ts.ScriptTarget.Latest, true);
  const { elements } = statements.find(ts.isExportDeclaration).exportClause;
  const names = new Set(elements.map((element) => element.name.text));
  const exported = statements
    .flatMap((node) => node.declarationList?.declarations ?? [node])
    .filter((node) => names.has(node.name?.text));
  return {
    statements,
    classes: exported.filter(ts.isClassDeclaration),
    functions: exported.filter(ts.isFunctionDeclaration),
    constants: exported.filter(ts.isVariableDeclaration),
    types: exported.filter((it) => ts.isInterfaceDeclaration(it) || ts.isTypeAliasDeclaration(it)),
  };
}
