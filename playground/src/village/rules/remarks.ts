import type { RulesMistake } from 'grudgebook';
import { parseTree, type Node } from 'jsonc-parser';
import type { Cast } from '../cast/cast.js';
import type { RulesDraft } from './draft.js';
import { findDoubts } from './find-doubts.js';

/** A mistake or a doubt, and the stretch of text to underline. */
export interface Remark {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly from: number;
  readonly to: number;
  readonly line: number;
}

/** A draft's mistakes, or its doubts once it has none. */
export function remarksOn({ text, mistakes, good }: RulesDraft, cast: Cast): Remark[] {
  const severity = mistakes.length > 0 ? 'error' : 'warning';
  const found = mistakes.length > 0 ? mistakes : findDoubts(good.rules, cast);
  const tree = found.some(({ path }) => path) ? parseTree(text) : undefined;
  return found.map((mistake) => {
    const { from, to } = findStretch(mistake, text, tree);
    const line = text.slice(0, from).split('\n').length;
    return { severity, message: mistake.message, from, to, line };
  });
}

function findStretch(
  { path, line = 1, column = 1 }: RulesMistake,
  text: string,
  tree: Node | undefined,
): Pick<Remark, 'from' | 'to'> {
  const property = findProperty(tree, path);
  if (property) return { from: property.offset, to: property.offset + property.length };
  const linesBefore = text.split('\n', line - 1);
  const from = linesBefore.reduce((sum, before) => sum + before.length + 1, column - 1);
  return { from, to: Math.min(from + 1, text.length) };
}

/** Matches whole keys against the path, since a designer's own name may hold a dot. */
function findProperty(object: Node | undefined, path: string): Node | undefined {
  for (const property of object?.type === 'object' ? (object.children ?? []) : []) {
    const [key, value] = property.children ?? [];
    const name = String(key?.value);
    if (path === name) return property;
    const inner = path.startsWith(`${name}.`) && findProperty(value, path.slice(name.length + 1));
    if (inner) return inner;
  }
  return undefined;
}
