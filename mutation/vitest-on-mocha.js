// What the unit tests import from Vitest, on Mocha's runner. The assertions are Vitest's own.
import fc from 'fast-check';

export { expect, vi } from 'vitest';

// Any failure kills a mutant, so there is no use in shrinking one.
fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });

/** The rows of an array, or of a table in a template, whose first line names the columns. */
function rowsOf(table, cells) {
  if (!table.raw) return table;
  const names = table[0].split('|').map((name) => name.trim());
  return Array.from({ length: cells.length / names.length }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, cells[row * names.length + column]])),
  );
}

function withEach(declare) {
  // Mocha would take a body's parameter for a `done` callback.
  const one = (title, body) => declare(title, () => body());
  one.each = (table, ...cells) => {
    const rows = rowsOf(table, cells);
    const isSpread = rows.every(Array.isArray);
    return (title, body) =>
      rows.forEach((row, index) =>
        one(`${title} #${index}`, () => (isSpread ? body(...row) : body(row))),
      );
  };
  return one;
}

export const describe = withEach(globalThis.describe);
export const test = withEach(globalThis.it);
export const afterEach = globalThis.afterEach;

/** A file that throws while it loads has failed, as it would under Vitest. */
export function describeFile(name, load) {
  describe(name, () => {
    try {
      load();
    } catch (error) {
      test('loads', () => Promise.reject(error));
    }
  });
}
