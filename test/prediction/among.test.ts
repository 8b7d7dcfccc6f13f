import fc from 'fast-check';
import { MovePredictor } from 'grudgebook';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';
import { after, MOVES, named } from './support.js';

const jabber = (options?) => after('jab jab kick jab jab kick jab jab jab'.split(' '), options);

test('the best is the likeliest of those that are possible', () => {
  expect(jabber({ moves: MOVES }).predictAmong(new Set(['throw', 'kick'])).best).toBe('kick');
});

test('the possible moves keep their proportions, and the others get nothing', () => {
  const rounds = fc.array(fc.constantFrom(...MOVES));
  const hands = fc.array(fc.constantFrom(...MOVES), { minLength: 1 });
  fc.assert(
    fc.property(rounds, hands, (played, hand) => {
      const predictor = after(played, { moves: MOVES });
      const whole = predictor.predict().probabilityOf;
      const { probabilityOf } = predictor.predictAmong(hand);
      expect(MOVES.reduce((sum, move) => sum + probabilityOf(move), 0)).toBeCloseTo(1, 12);
      const scale = probabilityOf(hand[0]) / whole(hand[0]);
      for (const move of MOVES) {
        expect(probabilityOf(move)).toBeCloseTo(hand.includes(move) ? whole(move) * scale : 0, 12);
      }
    }),
  );
});

test('moves not yet seen share the chance of a new move', () => {
  const predictor = jabber();
  const one = predictor.predictAmong(['jab', 'bite']);
  const two = predictor.predictAmong(['jab', 'bite', 'claw']);
  expect(two.probabilityOf('jab')).toBeCloseTo(one.probabilityOf('jab'), 12);
  expect(two.probabilityOf('claw')).toBeCloseTo(one.probabilityOf('bite') / 2, 12);
});

test('with no rounds, a hand is a blind guess', () => {
  const { best, confidence, probabilityOf } = new MovePredictor().predictAmong(['kick', 'jab']);
  expect({ best, confidence, jab: probabilityOf('jab') }).toEqual({
    best: 'kick',
    confidence: 0,
    jab: 0.5,
  });
});

test('confidence runs from a blind guess among the hand to certainty', () => {
  const predictor = jabber({ moves: MOVES });
  expect(predictor.predictAmong(MOVES).confidence).toBeCloseTo(predictor.predict().confidence, 12);

  // Between two moves, that is the lead of one over the other.
  const { confidence, probabilityOf } = predictor.predictAmong(['jab', 'throw']);
  expect(confidence).toBeGreaterThan(0);
  expect(confidence).toBeCloseTo(probabilityOf('jab') - probabilityOf('throw'), 12);
});

test('a hand may be as long as the limit, and repeats count once', () => {
  const { probabilityOf } = jabber().predictAmong([...Array(999).fill('kick'), 'jab']);
  expect(probabilityOf('jab')).toBe(jabber().predictAmong(['kick', 'jab']).probabilityOf('jab'));
});

test('an empty hand has no best', () => {
  expect(jabber().predictAmong([])).toMatchObject({ best: null, confidence: 0 });
});

test.each([
  ['jab', TypeError, 'moves must be an array or other iterable'],
  [null, TypeError, 'moves must be an array or other iterable'],
  [['jap'], RangeError, 'move must be'],
  [named(1001).fill('jab'), RangeError, 'moves must be at most 1000 long'],
])('bad hand %# is refused', (hand, Kind, text) => {
  expectRefusal(() => jabber({ moves: MOVES }).predictAmong(hand), Kind, text);
});
