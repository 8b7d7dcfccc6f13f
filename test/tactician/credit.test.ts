// In games with no luck, a worth has a right value: all that the move adds, now and later.
import { createEnemyAIContext, createRandom, Tactician, WeightedAI } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { inGame, repeat, worthsOf } from './support.js';

const moves = { hit: { weight: 1 }, other: { weight: 1 }, idle: { weight: 1 } };
const contextOf = (history, isWet) => createEnemyAIContext({ history, game: { isWet } });

/** Plays by the AI's own odds, in weather that changes at random. `swingOf` gets this turn and the last. */
function learn({ rules, situation }, swingOf) {
  const tactician = new Tactician({ ai: new WeightedAI({ moves, rules }), skill: 0, situation });
  const random = createRandom(1);
  repeat(60, () => {
    const history = [];
    let last = {};
    repeat(10, () => {
      const isWet = random() < 0.5;
      const context = contextOf(history, isWet);
      const turn = { move: tactician.decide(context, random).move, isWet };
      tactician.endTurn({ move: turn.move, swing: swingOf(turn, last) }, context);
      history.push((last = turn).move);
    });
  });
  /** How much more a move is worth than idling, in the middle of a fight. */
  return (move, isWet) => {
    const worths = worthsOf(tactician, contextOf(Array(5).fill('idle'), isWet));
    return worths[move] - worths.idle;
  };
}

const expectAbout = (found, right) => expect(Math.abs(found - right)).toBeLessThan(2);
const inRain = (more) => ({ name: 'rain', when: { flag: 'isWet' }, ...more });

test('a block is worth what it saves on the next turn', () => {
  const leadOf = learn(
    {},
    ({ move }, last) => (move === 'hit' ? 6 : 0) + (last.move === 'other' ? 10 : 0) - 8,
  );
  expectAbout(leadOf('hit'), 6);
  expectAbout(leadOf('other'), 10);
});

describe.each([
  { by: 'a situation', options: { situation: ({ game }) => (game.isWet ? 'wet' : 'dry') } },
  { by: 'a rule that names the move', options: { rules: [inRain({ multiply: { other: 1 } })] } },
  {
    by: 'two rules of one name',
    options: { rules: [inRain({ add: { other: 0 } }), inRain({ add: { hit: 0 } })] },
  },
])('weather that is known by $by', ({ options }) => {
  test('changes what a move is worth at once', () => {
    const leadOf = learn(options, ({ move, isWet }) => (move === 'other' && isWet ? 10 : 0));
    expectAbout(leadOf('other', true), 10);
    expectAbout(leadOf('other', false), 0);
  });

  test('changes what a move that was played in it brings a turn later', () => {
    const leadOf = learn(options, (_, last) => (last.move === 'other' && last.isWet ? 10 : 0));
    expectAbout(leadOf('other', true), 10);
    expectAbout(leadOf('other', false), 0);
  });

  test('credits no move with what it adds to every turn', () => {
    const leadOf = learn(options, ({ isWet }) => (isWet ? 10 : 0));
    expectAbout(leadOf('other', true), 0);
  });
});

test('nothing is learned beside a rule of a move that it leaves alone', () => {
  const ai = new WeightedAI({ moves, rules: [inRain({ force: 'other' })] });
  const tactician = new Tactician({ ai });
  tactician.score({ hit: 1, other: 2, idle: 3 }, inGame({ isWet: true }));
  expect(tactician.toJSON().rules).toMatchObject([{ name: 'rain', moves: [{ move: 'other' }] }]);
});

test('a move more than 16 turns back gets no credit', () => {
  const worthsAfter = (first) => {
    const tactician = new Tactician({ ai: new WeightedAI({ moves }) });
    tactician.score({ hit: 1, other: 1, idle: 1 });
    tactician.endTurn({ move: 'hit', swing: 50 }, contextOf([first, ...Array(16).fill('idle')]));
    return worthsOf(tactician);
  };
  expect(worthsAfter('other')).toEqual(worthsAfter('stunned'));
});
