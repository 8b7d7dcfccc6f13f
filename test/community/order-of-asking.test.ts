import { expect, test } from 'vitest';
import { theft, village } from './support.js';

test('those who are informed together appraise the deed once each, in order of id', () => {
  const asked = [];
  const member = (id) => ({ appraise: ({ weight }) => (asked.push(id), weight) });
  const { town } = village('b c a', undefined, { member });
  town.inform(town.witness(theft, []), ['c', 'a', 'b', 'a']);
  expect(asked).toEqual(['a', 'b', 'c']);
});
