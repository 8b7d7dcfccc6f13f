import { createHash } from 'node:crypto';
import { createRandom, MovePredictor } from 'grudgebook';
import { expect, test } from 'vitest';
import { readSave } from '../support/saves.js';
import { answers, MOVES, named, pick } from './support.js';

// Lockstep games need the same bits on every engine. Only a deliberate change of model moves these.

test('the answers for the version 1 save', () => {
  expect(answers(MovePredictor.fromJSON(readSave('move-predictor.v1')))).toMatchInlineSnapshot(`
    {
      "best": "__proto__",
      "confidence": 0.960391321333113,
      "probabilities": [
        0.005840118117939608,
        0.01529579506050921,
        0.006608372373556437,
        0.9702934909998348,
        0.0019622234481601955,
      ],
    }
  `);
});

/** A digest of every answer over 500 rounds of a player who half follows a habit. */
function digest(options, moves, opponentMoves) {
  const predictor = new MovePredictor(options);
  const random = createRandom('bits');
  const hash = createHash('sha256');
  for (let round = 0; round < 500; round++) {
    const move = random() < 0.5 ? moves[(round >> 1) % 3] : pick(random, moves);
    predictor.observe(move, pick(random, opponentMoves));
    hash.update(JSON.stringify(answers(predictor)));
  }
  return hash.digest('hex').slice(0, 16);
}

test('every answer of a long game', () => {
  expect({
    given: digest({ moves: MOVES }, MOVES, MOVES),
    foreign: digest({ moves: MOVES }, MOVES, [undefined, 'jab', ...named(4)]),
    learned: digest({ maxHistory: 61 }, named(20), named(25)),
  }).toMatchInlineSnapshot(`
    {
      "foreign": "e5e6e97e331cf8b8",
      "given": "5496c43d2d5964e9",
      "learned": "f33ce6b284dd541e",
    }
  `);
});
