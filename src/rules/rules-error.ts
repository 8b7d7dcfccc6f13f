import type { RulesError, RulesMistake } from './rules-data.js';

/** Checking stops here, so that a file which is no rules file at all is refused quickly. */
export const MAX_MISTAKES = 100;

export type ErrorKind = new (message: string) => Error;

/** One error for all the mistakes. Its message has a line for each, led by its place in the file. */
export function rulesError(Kind: ErrorKind, mistakes: RulesMistake[]): RulesError {
  const lines = mistakes.map(({ message, line, column }) =>
    // A syntax error's own message says where it is.
    line && Kind !== SyntaxError ? `line ${line}, column ${column}: ${message}` : message,
  );
  const count = mistakes.length === MAX_MISTAKES ? `at least ${MAX_MISTAKES}` : mistakes.length;
  if (lines.length > 1) lines.unshift(`the rules have ${count} mistakes:`);
  const frozen = Object.freeze(mistakes.map((mistake) => Object.freeze(mistake)));
  return Object.assign(new Kind(lines.join('\n- ')), { mistakes: frozen });
}
