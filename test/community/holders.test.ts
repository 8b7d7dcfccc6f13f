import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Holders } from '../../src/community/holders.js';
import { countKept } from '../support/count-kept.js';

const LAST_SEAT = 999_999;
const truth = {
  actor: 'hero',
  exaggeration: 1,
  care: 1,
  appraisal: -20,
  pool: undefined,
  forgiven: 0,
  origin: 0,
};
/** The truth, and one that differs from it in each field. */
const VIEWS = [
  {},
  { actor: undefined },
  { exaggeration: 2 },
  { care: -1 },
  { appraisal: null },
  { pool: 'regard' },
  { forgiven: 0.5 },
  { origin: 1 },
].map((change) => ({ ...truth, ...change }));

/** The table, and a Map that is given the same writes. */
function sideBySide() {
  const holders = new Holders();
  const map = new Map();
  const inOrder = (pairs) => pairs.sort(([a], [b]) => a - b);
  return {
    holders,
    set(seat, { view = truth, weight = -20, credence = 1, hops = 0 }) {
      holders.set(seat, { ...view }, weight, credence, hops);
      map.set(seat, { view, weight, credence, hops, origin: view.origin });
    },
    remove(seat) {
      holders.delete(seat);
      map.delete(seat);
      expect(holders.get(seat)).toBeUndefined();
    },
    expectSame() {
      const expected = inOrder([...map]);
      const grouped = holders
        .groups()
        .flatMap(({ holding, seats }) => seats.map((seat) => [seat, holding]));
      expect(inOrder(holders.seats().map((seat) => [seat, holders.get(seat)]))).toEqual(expected);
      expect(inOrder(grouped)).toEqual(expected);
      expect(holders.size).toBe(map.size);
    },
  };
}

test('who has had a deed is what a Map would say, after any writes and deletions', () => {
  const seat = fc.oneof(fc.nat(20), fc.nat(LAST_SEAT));
  const holding = fc.record({
    view: fc.constantFrom(...VIEWS),
    weight: fc.constantFrom(-20, -10),
    credence: fc.constantFrom(0, 1),
    hops: fc.nat(1),
  });
  const changes = fc.array(fc.tuple(seat, fc.option(holding, { freq: 4 })), {
    maxLength: 100,
    size: 'max',
  });
  fc.assert(
    fc.property(changes, fc.nat(40), (changes, reserved) => {
      const { holders, set, remove, expectSame } = sideBySide();
      holders.reserve(reserved);
      for (const [seat, holding] of changes) {
        if (holding) set(seat, holding);
        else remove(seat);
      }
      expectSame();
    }),
  );
});

// A slot of 32 bits has room for 4,095 different holdings.
test.each([4095, 4096, 4097, 7000])('%d members may each hold something different', (count) => {
  const { set, remove, expectSame } = sideBySide();
  const seats = Array.from({ length: count }, (_, place) => LAST_SEAT - 101 * place);
  for (const seat of seats) set(seat, { weight: seat });
  expectSame();
  for (const seat of seats) set(seat, { weight: -seat });
  for (const seat of seats.slice(10)) remove(seat);
  set(0, {});
  expectSame();
});

test('a crowd that has had one of a few things takes under 12 bytes a member', () => {
  const holders = new Holders();
  for (let seat = 0; seat < 1000; seat++) holders.set(seat, { ...truth }, -20, 1, seat % 3);
  expect(4 * countKept(holders)).toBeLessThan(12 * 1000);
});

test('a crowd that is given what one member has had takes under 12 bytes a member', () => {
  const holders = new Holders();
  holders.set(0, truth, -20, 1, 0);
  for (let seat = 1; seat < 1000; seat++) holders.share(0, seat);
  expect([holders.size, holders.get(999)]).toEqual([1000, holders.get(0)]);
  expect(4 * countKept(holders)).toBeLessThan(12 * 1000);
});

test('a member who keeps changing its mind leaves no trail', () => {
  const holders = new Holders();
  const mostKeptOver = (changes) => {
    const sizes = Array.from({ length: changes }, (_, weight) => {
      holders.set(0, truth, weight, 1, 0);
      return countKept(holders);
    });
    return Math.max(...sizes);
  };
  const early = mostKeptOver(50);
  expect(mostKeptOver(500)).toBeLessThanOrEqual(early);
});
