import { readdirSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { NpcRules } from 'grudgebook';
import { expect, test } from 'vitest';
import { rulesData } from '../support/npc-arbitraries.js';
import { damaged } from '../support/refusals.js';
import { throughJson } from '../support/saves.js';
import { EVERY_KEY, mistakesIn, read } from './support.js';

const schema = JSON.parse(read('rules.schema.json'));
const isValid = new Ajv({ allowUnionTypes: true }).compile(schema);
/** JSON Schema cannot compare one field with another. */
const isBeyondSchema = ({ message }) =>
  /at most the (duration|max)|a name from (pools|feelings|quotas)|no (type|pool) has/.test(message);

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

/** Each `properties` entry of the schema, as its key and its definition. */
function propertiesIn(node) {
  if (!node || typeof node !== 'object') return [];
  const own = Object.entries(node.properties ?? {});
  // An `if` and its `then` only mention keys that are defined elsewhere.
  const inner = Object.entries(node).filter(([key]) => key !== 'if' && key !== 'then');
  return [...own, ...inner.flatMap(([, child]) => propertiesIn(child))];
}

test('describes every key', () => {
  const resolve = (node) => (node.$ref ? schema.definitions[node.$ref.split('/').pop()] : node);
  expect(propertiesIn(schema).filter(([, node]) => !resolve(node).description)).toEqual([]);
});

test('has no key that the sample below lacks', () => {
  const text = JSON.stringify(EVERY_KEY);
  expect(propertiesIn(schema).filter(([key]) => !text.includes(`"${key}":`))).toEqual([]);
});

const pathsOf = (value, prefix) =>
  value && typeof value === 'object'
    ? [
        ...(Array.isArray(value) ? [] : NEW_KEYS.map((key) => prefix + key)),
        ...Object.keys(value).flatMap((key) => [
          prefix + key,
          ...pathsOf(value[key], `${prefix}${key}.`),
        ]),
      ]
    : [];
const NEW_KEYS = ['other', '', 'n'.repeat(256), 'n'.repeat(257)];
const NUMBERS = [0, 1, 1000, 10_000, 100_000, 1e9].flatMap((n) => [
  n,
  n + 0.5,
  n + 1,
  -n,
  -n - 0.5,
]);
// prettier-ignore
const OTHERS = [
  undefined, null, true, '', 'pals', 'oldest', [], ['daily'], ['daily', 'daily'], {},
  { rate: 1 }, { duration: 1 }, { hold: 1 }, { cutoff: 1 }, { rate: 1, halfLife: 1 },
  { rate: 1, hold: 1 }, { rate: 1, cutoff: 1 }, { halfLife: 1, hold: 1 }, { duration: 1, cutoff: 1 },
  { period: 1 }, { count: 1, gain: 1 }, { period: 1, gain: 1 }, { renamedFrom: [] }, { impartial: true },
];

test.each(Object.keys(EVERY_KEY))('agrees with the checker on %s, at every boundary', (section) => {
  const verdicts = new Set();
  for (const path of [section, ...pathsOf(EVERY_KEY[section], `${section}.`)]) {
    const isNew = NEW_KEYS.includes(path.split('.').pop());
    for (const value of isNew ? [1, {}, { period: 1, gain: 1 }] : [...NUMBERS, ...OTHERS]) {
      const data = throughJson(damaged(EVERY_KEY, path, value));
      const mistakes = mistakesIn(data);
      const isAccepted = mistakes.length === 0;
      if (!isAccepted && mistakes.every(isBeyondSchema)) continue;
      expect(isValid(data), `${path} = ${JSON.stringify(value)}`).toBe(isAccepted);
      verdicts.add(isAccepted);
    }
  }
  expect(verdicts.size).toBe(2);
});
