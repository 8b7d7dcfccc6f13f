import { NpcRules, type RulesError, type RulesMistake } from 'grudgebook';
import { parseTree, type Node } from 'jsonc-parser';
import type { Rules } from './play-story.js';

/** A mistake, and the stretch of text to underline. */
export interface PlacedMistake {
  readonly message: string;
  readonly from: number;
  readonly to: number;
  readonly line: number;
}

export interface CheckedRules {
  /** Undefined when there are mistakes. */
  readonly rules?: Rules;
  readonly mistakes: readonly PlacedMistake[];
}

/** Has the library read a text with "\n" line ends, and finds where each of its mistakes is. */
export function checkRules(text: string): CheckedRules {
  try {
    return { rules: NpcRules.parse(text), mistakes: [] };
  } catch (error) {
    // A text that is too long is refused with a plain error.
    const { mistakes = [{ path: '', message: (error as Error).message }] } = error as RulesError;
    const tree = mistakes.some(({ path }) => path) ? parseTree(text) : undefined;
    return { mistakes: mistakes.map((mistake) => place(mistake, text, tree)) };
  }
}

function place(mistake: RulesMistake, text: string, tree: Node | undefined): PlacedMistake {
  const { message, path, line, column = 1 } = mistake;
  if (line !== undefined) {
    const linesBefore = text.split('\n', line - 1);
    const from = linesBefore.reduce((sum, before) => sum + before.length + 1, column - 1);
    return { message, line, from, to: Math.min(from + 1, text.length) };
  }
  const { offset = 0, length = 0 } = findProperty(tree, path) ?? {};
  const lineOfOffset = text.slice(0, offset).split('\n').length;
  return { message, line: lineOfOffset, from: offset, to: offset + length };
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
