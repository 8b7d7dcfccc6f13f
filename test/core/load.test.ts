import * as library from 'grudgebook';
import { expect, test } from 'vitest';

test('every export has a value', () => {
  expect(library).toHaveProperty('PlayerMemory');
  expect(Object.values(library)).not.toContain(undefined);
});
