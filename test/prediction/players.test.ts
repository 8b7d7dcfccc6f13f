import { describe, expect, test } from 'vitest';
import { after, MOVES, named, pick, score } from './support.js';

const cycle = (moves) => (rounds) => moves[rounds.length % moves.length];
const next = (moves, move) => moves[(moves.indexOf(move) + 1) % moves.length];

describe.each([
  ['given', { moves: MOVES }],
  ['learned', {}],
])('with the moves %s', (_, options) => {
  test.each([
    'jab',
    'jab kick',
    'jab kick throw',
    'jab jab kick',
    'jab jab jab jab jab kick',
    'jab kick jab throw kick kick jab throw throw',
  ])('the cycle "%s" is learned', (combo) => {
    const { accuracy, confidence } = score(cycle(combo.split(' ')), { options, from: 80 });
    expect(accuracy).toBe(1);
    expect(confidence).toBeGreaterThan(0.9);
  });

  test('a bias is learned, to nearly its entropy of 1.18 bits', () => {
    const biased = (_, random) => (random() < 0.7 ? 'kick' : pick(random, ['jab', 'throw']));
    const { accuracy, bits, confidence } = score(biased, { options, length: 1500 });
    expect(accuracy).toBeGreaterThan(0.66);
    expect(bits).toBeLessThan(1.26);
    expect(confidence).toBeCloseTo((0.7 - 1 / 3) / (2 / 3), 1);
  });

  test("a reaction to the opponent is learned, though the opponent's moves are others", () => {
    const answer = { guard: 'throw', dash: 'jab', crouch: 'kick', leap: 'jab' };
    const reacting = (rounds) => answer[rounds.at(-1)?.[1] ?? 'guard'];
    const setting = { options, opponentMoves: Object.keys(answer), from: 50 };
    expect(score(reacting, setting).accuracy).toBe(1);
  });

  test('staying after a win and moving on after a loss is learned', () => {
    const player = (rounds) => {
      const [own, theirs] = rounds.at(-1) ?? MOVES;
      return own === next(MOVES, theirs) ? own : next(MOVES, own);
    };
    expect(score(player, { options, opponentMoves: MOVES, from: 60 }).accuracy).toBe(1);
  });

  test.each([100, 1500])('a change of style after %i rounds is followed within 20', (change) => {
    const player = (rounds) => cycle(rounds.length < change ? MOVES : MOVES.toReversed())(rounds);
    const setting = { options, from: change + 20, length: change + 100 };
    expect(score(player, setting).accuracy).toBe(1);
  });

  test('pure chance costs little more than guessing, and earns no confidence', () => {
    const scores = named(20).map((seed) =>
      score((_, random) => pick(random, MOVES), { options, opponentMoves: MOVES, seed }),
    );
    const mean = (key) => scores.reduce((sum, each) => sum + each[key], 0) / scores.length;
    expect(mean('bits')).toBeLessThan(1.62);
    expect(mean('confidence')).toBeLessThan(0.06);
  });
});

describe('with many moves', () => {
  const moves = named(100);

  test('copying the opponent is learned once, not once for each move', () => {
    const copycat = (rounds) => rounds.at(-1)?.[1] ?? moves[0];
    const setting = { options: { moves }, opponentMoves: moves, from: 20, length: 60 };
    expect(score(copycat, setting).accuracy).toBe(1);
  });

  test('stepping along the list is foreseen, even onto a move never played', () => {
    expect(after(moves.slice(0, 30), { moves }).predict().best).toBe(moves[30]);
  });

  test('moves that the player never uses soon cost next to nothing', () => {
    const few = [moves[7], moves[40], moves[81]];
    const { bits } = score((_, random) => pick(random, few), { options: { moves }, from: 30 });
    expect(bits).toBeLessThan(Math.log2(3) + 0.15);
  });

  test('a card just drawn from a shuffled deck is not expected again soon', () => {
    const deck = named(12);
    let pile = [];
    const drawing = (_, random) => {
      if (pile.length === 0) pile = [...deck];
      return pile.splice(Math.floor(random() * pile.length), 1)[0];
    };
    const { bits } = score(drawing, { options: { moves: deck }, from: 200, length: 600 });
    expect(bits).toBeLessThan(Math.log2(12) - 0.2);
  });
});

test('a player whose moves are all new is expected to play another', () => {
  expect(after(named(40)).predict().probabilityOf('new')).toBeGreaterThan(0.8);
});
