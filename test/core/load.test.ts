import { expect, test } from 'vitest';

// Imported inside the test: when a top-level import throws, no test runs, and a mutation run
// would count that as a survivor.
test('the library loads, and every export has a value', async () => {
  const library = await import('grudgebook');
  expect(library).toHaveProperty('PlayerMemory');
  expect(Object.values(library)).not.toContain(undefined);
});
