import { readdirSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { NpcRules } from 'grudgebook';
import { expect, test } from 'vitest';
import { rulesData } from '../support/npc-arbitraries.js';
import { damaged } from '../support/refusals.js';
import { throughJson } from '../support/saves.js';
import { mistakesIn, read } from './support.js';

const isValid = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read('rules.schema.json')));
/** JSON Schema cannot compare one field with another. */
const isBeyondSchema = ({ message }) =>
  /at most the (duration|max)|a name from pools/.test(message);

test.each(readdirSync(new URL('../../examples/rules', import.meta.url)))('accepts %s', (file) => {
  const text = read(`examples/rules/${file}`);
  expect([isValid(JSON.parse(text)), NpcRules.parse(text).toJSON()]).toEqual([
    true,
    JSON.parse(text),
  ]);
});

test('accepts the rules that the checker does', () => {
  fc.assert(
    fc.property(rulesData, (data) => isValid(throughJson(data)) && mistakesIn(data).length === 0),
  );
});

test('agrees with the checker on every key, at every boundary', () => {
  const hearsay = { retention: 1, lossPerHop: 1, maxHops: 1 };
  const full = {
    $schema: '',
    defaults: {
      weight: 1,
      fade: { halfLife: 1 },
      stack: { limit: 1, multiplier: 1 },
      cooldown: 1,
      hearsay,
    },
    types: { a: { fade: { duration: 1e9, hold: 0 } }, b: { pool: 'p', fade: null, stack: null } },
    pools: { p: { min: 0, max: 0, fade: { rate: 1 } } },
    attitude: { baseline: 0, min: -1e9, max: 1e9 },
  };
  const pathsOf = (value, prefix) =>
    value && typeof value === 'object'
      ? [prefix + 'other', prefix, prefix + 'n'.repeat(256), prefix + 'n'.repeat(257)].concat(
          Object.keys(value).flatMap((key) => [
            prefix + key,
            ...pathsOf(value[key], `${prefix}${key}.`),
          ]),
        )
      : [];
  const numbers = [0, 1, 1000, 10_000, 100_000, 1e9].flatMap((n) => [
    n,
    n + 0.5,
    n + 1,
    -n,
    -n - 0.5,
  ]);
  const others = [
    undefined,
    null,
    true,
    '',
    'p',
    [],
    {},
    { rate: 1 },
    { duration: 1 },
    { hold: 1 },
    { rate: 1, halfLife: 1 },
  ];
  let refused = 0;
  for (const path of pathsOf(full, '')) {
    for (const value of [...numbers, ...others]) {
      const data = throughJson(damaged(full, path, value));
      const isAccepted = mistakesIn(data).every(isBeyondSchema);
      expect(isValid(data), `${path} = ${JSON.stringify(value)}`).toBe(isAccepted);
      if (!isAccepted) refused++;
    }
  }
  expect(refused).toBeGreaterThan(1000);
});
