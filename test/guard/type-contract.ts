import ts from 'typescript';
import { isStatic, publicMembers } from './released-api.js';

/** The layout of a save may change, and these types with it. */
const SAVE_LAYOUT = /Save$|^(SaveHeader|CombatCounters|HabitCount|HabitTotals|TurnStart)$/;

const oneLine = (node) =>
  node
    .getText()
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/\s+/g, ' ');
const angled = (items) => (items.length > 0 ? `<${items.join(', ')}>` : '');
const parametersOf = (node) => [...(node.typeParameters ?? [])];
const namesOf = (node) => angled(parametersOf(node).map((it) => it.name.text));

/**
 * The release's declarations, in which a class means today's, since a game gets its instances from
 * the library that it runs on, and a save may be anything.
 */
function restate(node) {
  const name = node.name?.text ?? '';
  const head = `type ${name}${angled(parametersOf(node).map(oneLine))}`;
  if (ts.isClassDeclaration(node)) return `${head} = Now.${name}${namesOf(node)};`;
  if (SAVE_LAYOUT.test(name)) return `${head} = any;`;
  return ts.isExportDeclaration(node) ? '' : oneLine(node);
}

/** Two ways to fill in type parameters: by their defaults, and with a game's own types. */
function fillingsOf(node) {
  const own = ({ name, constraint }) =>
    constraint ? `'one ${name.text}' | 'other ${name.text}'` : `{ own${name.text}: number }`;
  const fillings = [(it) => (it.default ? oneLine(it.default) : own(it)), own].map((fill) =>
    parametersOf(node).map((it) => `type ${it.name.text} = ${fill(it)};`),
  );
  return new Set(fillings.map((aliases) => aliases.join(' ')));
}

/** One line for each filling of `generic`, that compiles if a `from` may stand for a `to`. */
function fits(promise, generic, from, to) {
  return [...fillingsOf(generic)].map(
    (aliases) =>
      `{ ${aliases} const from = null! as ${from}; const to: ${to} = from; } // ${promise}`,
  );
}

/** `today` takes the released arguments, gives the released result, and reads nothing after them. */
function callable(name, generic, signature, today) {
  const result = signature.type ? oneLine(signature.type) : name + namesOf(generic);
  const prefix = ts.isConstructorDeclaration(signature) ? 'new ' : '';
  const typeOf = (parameters) => `${prefix}(${parameters.join(', ')}) => ${result}`;
  const all = signature.parameters.map(
    (it) => `${it.name.text}: (${oneLine(it.type)})${it.questionToken ? ' | undefined' : ''}`,
  );
  return [
    ...fits(
      `${name} can be called as before`,
      generic,
      today,
      typeOf(signature.parameters.map(oneLine)),
    ),
    ...(prefix
      ? []
      : fits(`${name} has no new parameter`, generic, today, typeOf([...all, 'extra: symbol']))),
  ];
}

function classContract(declaration) {
  const className = declaration.name.text;
  const instance = `Now.${className}${namesOf(declaration)}`;
  return publicMembers(declaration).flatMap((member) => {
    if (ts.isConstructorDeclaration(member)) {
      return callable(className, declaration, member, `typeof ${instance}`);
    }
    const key = member.name.text;
    const name = `${className}.${key}`;
    const [generic, today] = isStatic(member)
      ? [member, `typeof Now.${name}${namesOf(member)}`]
      : [declaration, `${instance}['${key}']`];
    if (ts.isMethodDeclaration(member)) return callable(name, generic, member, today);
    if (ts.isSetAccessor(member))
      return [`(null! as Now.${className}).${key} = null!; // ${name} can be set`];
    return fits(`${name} is no wider`, generic, today, oneLine(member.type));
  });
}

/**
 * The lines of a program that compiles as long as the library's declarations keep the promises of a
 * release's. A line that tests a promise ends in a comment that names it.
 */
export function typeContract({ statements, classes, functions, constants, types }) {
  const shapes = types.filter(({ name }) => !SAVE_LAYOUT.test(name.text));
  return [
    "import type * as Now from 'grudgebook';",
    ...statements.map(restate),
    ...classes.flatMap(classContract),
    ...functions.flatMap((node) => {
      const name = node.name.text;
      return callable(name, node, node, `typeof Now.${name}${namesOf(node)}`);
    }),
    ...constants.flatMap((node) => {
      const name = node.name.text;
      return fits(`${name} is no wider`, node, `typeof Now.${name}`, `typeof ${name}`);
    }),
    ...shapes.flatMap((node) => {
      const [name, released] = [node.name.text, node.name.text + namesOf(node)];
      return [
        ...fits(`${name} is no wider`, node, `Now.${released}`, released),
        ...fits(`${name} is no narrower`, node, released, `Now.${released}`),
      ];
    }),
  ];
}
