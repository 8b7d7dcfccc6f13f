import fc from 'fast-check';
import { createRandom, SeededRandom } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { deepFreeze, readSave, throughJson } from '../support/saves.js';

const MAX_WORD = 2 ** 32 - 1;
const saveOf = (state) => ({ kind: 'SeededRandom', version: 1, state });
const words = (random, count) => Array.from({ length: count }, () => random() * 2 ** 32);
const seeds = fc.oneof(fc.string(), fc.double({ noNaN: true, noDefaultInfinity: true }));

// The expected words come from another implementation of xoshiro128**: rand() in Vim 9.0, as in
// `:let state = [1, 2, 3, 4] | echo rand(state)`. The seeds' states come from a Python port of the hash.
describe('pinned output', () => {
  test('from the state 1, 2, 3, 4', () => {
    const random = SeededRandom.fromJSON(saveOf([1, 2, 3, 4]));
    const output = words(random, 10_000);
    expect(output.slice(0, 10)).toEqual([
      11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597,
      4258142804,
    ]);
    expect(output.at(-1)).toBe(4275519364);
    expect(random.toJSON().state).toEqual([1425163862, 2104554873, 3809361441, 3810743010]);
  });

  test('from a state with every bit set', () => {
    const random = SeededRandom.fromJSON(saveOf([MAX_WORD, MAX_WORD, MAX_WORD, MAX_WORD]));
    expect(words(random, 4)).toEqual([4294962679, 4294962679, 4292019319, 2943360]);
  });

  test.each([
    [42, [1465998657, 1138965188, 3054773695, 3328342535], [2024422257, 886184390]],
    ['42', [1465998657, 1138965188, 3054773695, 3328342535], [2024422257, 886184390]],
    [0, [1025650557, 3048957007, 476959521, 278967731], [4166054902, 2136846228]],
    [-0, [1025650557, 3048957007, 476959521, 278967731], [4166054902, 2136846228]],
    [-1.5, [1337029587, 855769638, 215832004, 2730088245], [2905627511, 2922270561]],
    ['', [2527132011, 3024231355, 3984711379, 1486870344], [3480220114, 952517558]],
    ['grudge 🎲', [1225111706, 543041536, 2327381169, 1906219559], [1183056592, 1778764161]],
  ])('from the seed %j', (seed, state, output) => {
    const random = createRandom(seed);
    expect(random.toJSON()).toStrictEqual(saveOf(state));
    expect(words(random, 2)).toEqual(output);
  });

  test('from the committed save: seed 42 after 10,000 rolls', () => {
    const random = SeededRandom.fromJSON(readSave('seeded-random.v1'));
    expect(words(random, 3)).toEqual([267550688, 972070202, 1348999117]);
  });
});

describe('seeds', () => {
  test('that differ only in a fraction or past 32 bits give different rolls', () => {
    const near = [1, 1.5, -1, 2 ** 32 + 1, 2 ** 53 - 1, 2 ** 53 - 2, 'ab', 'ba', 'ab\0'];
    expect(new Set(near.map((seed) => createRandom(seed)())).size).toBe(near.length);
  });

  test('that count up give evenly spread, unrelated first rolls', () => {
    const cells = new Array(100).fill(0);
    const digit = (seed) => Math.floor(createRandom(seed)() * 10);
    for (let seed = 0; seed < 20_000; seed += 2) cells[digit(seed) * 10 + digit(seed + 1)]++;
    const chiSquare = cells.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
    // The 99.9th percentile for 99 degrees of freedom.
    expect(chiSquare).toBeLessThan(148.2);
  });

  test.each([
    [NaN, RangeError],
    [Infinity, RangeError],
    [undefined, TypeError],
    [null, TypeError],
    [1n, TypeError],
    [saveOf([1, 2, 3, 4]), TypeError],
  ])('%s is refused', (seed, kind) => {
    expect(() => createRandom(seed)).toThrow(kind);
    expect(() => createRandom(seed)).toThrow('seed must be a string or a finite number, got');
  });
});

describe('saves', () => {
  test('resume from any position, anew or in place', () => {
    fc.assert(
      fc.property(seeds, fc.nat(50), (seed, drawn) => {
        const random = createRandom(seed);
        words(random, drawn);
        const save = deepFreeze(throughJson({ random }).random);
        const expected = words(random, 8);
        expect(expected.every((word) => word === word >>> 0)).toBe(true);
        expect(words(SeededRandom.fromJSON(save), 8)).toEqual(expected);
        random.restore(save);
        expect(words(random, 8)).toEqual(expected);
      }),
    );
  });

  test('do not change as the generator moves on', () => {
    const random = createRandom(1);
    const save = random.toJSON();
    random();
    expect(save).toEqual(createRandom(1).toJSON());
  });

  test('may hold zeros', () => {
    expect(SeededRandom.fromJSON(saveOf([0, 0, 0, 1])).toJSON().state).toEqual([0, 0, 0, 1]);
  });

  test.each([
    [null, TypeError, 'save must be an object'],
    [{ ...saveOf([1, 2, 3, 4]), kind: 'NpcMemory' }, TypeError, 'save.kind'],
    [{ ...saveOf([1, 2, 3, 4]), version: 2 }, RangeError, 'save.version'],
    [{ ...saveOf([1, 2, 3, 4]), seed: 1 }, TypeError, 'a key of save'],
    [saveOf(undefined), TypeError, 'save.state'],
    [saveOf([1, 2, 3]), RangeError, 'save.state must be 4 words'],
    [saveOf([1, 2, 3, 4, 5]), RangeError, 'save.state'],
    [saveOf([0, 0, 0, 0]), RangeError, 'save.state must be 4 words that are not all 0'],
    [saveOf([1, 2, 3, -1]), RangeError, 'save.state[3]'],
    [saveOf([1, 2, 3, MAX_WORD + 1]), RangeError, 'save.state[3]'],
    [saveOf([1, 2.5, 3, 4]), RangeError, 'save.state[1]'],
    [saveOf(['1', 2, 3, 4]), TypeError, 'save.state[0]'],
  ])('%j is refused, and changes nothing', (save, kind, message) => {
    const random = createRandom(1);
    expect(() => SeededRandom.fromJSON(save)).toThrow(kind);
    expect(() => random.restore(save)).toThrow(message);
    expect(random()).toBe(createRandom(1)());
  });
});
