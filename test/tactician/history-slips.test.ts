import { createEnemyAIContext, createRandom } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';
import { create, repeat } from './support.js';

/** Reports each move with the history that `historyAt` gives for its turn. */
function report(tactician, moves, historyAt, more = {}) {
  moves.forEach((move, turn) => {
    const context = createEnemyAIContext({ history: historyAt(turn), ...more });
    tactician.endTurn({ move, swing: 1 }, context);
  });
}

describe('a game that adds each move to the history before endTurn', () => {
  const play = (tactician, moves) => report(tactician, moves, (turn) => moves.slice(0, turn + 1));

  test('is told so at its third change of move, and that turn is not learned', () => {
    const moves = ['jab', 'kick', 'kick', 'guard', 'guard', 'jab'];
    const [tactician, twin] = [create(), create()];
    play(twin, moves.slice(0, -1));
    expectRefusal(() => play(tactician, moves), RangeError, '(add the move after endTurn)');
    expect(tactician.toJSON()).toEqual(twin.toJSON());
  });

  test('is not mistaken for enemies who share a tactician, and each repeat a move', () => {
    const tactician = create();
    const moves = repeat(40, (turn) => (turn % 2 ? 'jab' : 'kick'));
    report(tactician, moves, (turn) => Array(turn + 1).fill(moves[turn]));
    expect(tactician.toJSON().stats.reports).toBe(40);
  });

  test('is not mistaken for a pack whose members join late and lose turns', () => {
    const [tactician, random] = [create({ skill: 0 }), createRandom(1)];
    const histories = repeat(3, () => []);
    repeat(3000, () => {
      const history = histories[Math.floor(random() * 3)];
      if (random() < 0.15) history.length = 0;
      if (random() < 0.1) history.push('stunned');
      const context = createEnemyAIContext({ history });
      const { move } = tactician.decide(context, random);
      tactician.endTurn({ move, swing: random() }, context);
      history.push(move);
    });
    expect(tactician.toJSON().stats.reports).toBe(3000);
  });
});

describe('a history that stays empty', () => {
  const previousIntent = { move: 'jab', rules: [], fallback: false };
  const jabs = (count) => Array(count).fill('jab');

  test('behind four intents in a row is refused', () => {
    const tactician = create();
    const play = () => report(tactician, jabs(4), () => [], { previousIntent });
    expectRefusal(play, RangeError, 'context.history must be given each move that is played');
    expect(tactician.toJSON().stats.reports).toBe(3);
  });

  test.each([
    { game: 'fights of one turn', historyAt: () => [], more: {} },
    {
      game: 'fights whose first intent is replaced',
      historyAt: (turn) => jabs(turn % 2),
      more: { previousIntent },
    },
  ])('is fine in $game', ({ historyAt, more }) => {
    const tactician = create();
    report(tactician, jabs(20), historyAt, more);
    expect(tactician.toJSON().stats.reports).toBe(20);
  });
});
