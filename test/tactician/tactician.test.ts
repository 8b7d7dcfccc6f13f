import { BossAI, createEnemyAIContext, createRandom, Tactician, WeightedAI } from 'grudgebook';
import { describe, expect, test, vi } from 'vitest';
import { after, createWorm } from '../decision/support.js';
import { expectRefusal } from '../support/refusals.js';
import { isDeeplyFrozen } from '../support/saves.js';
import { create, createAI, inGame, repeat, scored, START, worthsOf } from './support.js';

describe('the odds', () => {
  test.each([
    { skill: 1, odds: { jab: 0, kick: 1, guard: 0 } },
    { skill: 0.5, odds: { jab: 0.25, kick: 0.625, guard: 0.125 } },
    { skill: 0, odds: { jab: 0.5, kick: 0.25, guard: 0.25 } },
    { skill: -0.5, odds: { jab: 0.25, kick: 0.125, guard: 0.625 } },
    { skill: -1, odds: { jab: 0, kick: 0, guard: 1 } },
  ])('lean by a skill of $skill', ({ skill, odds }) => {
    expect(scored({ jab: 4, kick: 9, guard: -2 }, { skill }).odds(START)).toEqual(odds);
  });

  test("are the AI's own before any score", () => {
    expect(create().odds(START)).toEqual(createAI().odds(START));
  });

  test("of a move that was never scored stay the AI's own", () => {
    const odds = scored({ jab: 1, kick: 9 }, { skill: 1 }).odds(START);
    expect(odds).toEqual({ jab: 0, kick: 0.75, guard: 0.25 });
  });

  test("of tied moves are shared by the AI's own", () => {
    const odds = scored({ jab: 5, kick: 5, guard: 1 }, { skill: 1 }).odds(START);
    expect(odds).toEqual({ jab: 2 / 3, kick: 1 / 3, guard: 0 });
  });

  test('grow with the size of a lead', () => {
    const odds = [5, 5.2, 6, 8].map((kick) => scored({ jab: 5, kick, guard: 5 }).odds(START).kick);
    expect(odds[0]).toBeCloseTo(0.25);
    odds.slice(1).forEach((chance, before) => expect(chance).toBeGreaterThan(odds[before] + 0.02));
    expect(odds[3]).toBeGreaterThan(0.85);
  });

  test('go to the second best while the best is barred', () => {
    const tactician = new Tactician({ ai: createWorm(), skill: 1 });
    tactician.score({ chomp: 8, thrash: 1, bellow: 9 });
    expect(tactician.odds(after('bellow'))).toEqual({ chomp: 1, thrash: 0, bellow: 0 });
  });

  test('do not depend on moves that cannot be played, however good', () => {
    const playable = { jab: { weight: 9 }, kick: { weight: 1 } };
    const [plain, padded] = [{}, { rage: { weight: 0 }, flee: { weight: 0 } }].map((more) => {
      const ai = new WeightedAI({ moves: { ...playable, ...more } });
      const tactician = new Tactician({
        ai,
        worths: { jab: 5, kick: 5.5, ...(more.rage && { rage: 90 }) },
      });
      return tactician.odds(START).kick;
    });
    expect(plain).toBeGreaterThan(0.1);
    expect(padded).toBe(plain);
  });

  test('never go to a move of weight 0', () => {
    const tactician = new Tactician({ ai: new BossAI(), skill: 1 });
    tactician.score({ attack: 8, defend: 1, damageOnCardPlay: 9 });
    expect(tactician.odds(START)).toEqual({ attack: 1, defend: 0, damageOnCardPlay: 0 });
  });

  test.each([
    { decidedBy: 'opener', options: { opener: 'jab' } },
    { decidedBy: 'force', options: { rules: [{ name: 'rage', force: 'jab' }] } },
    {
      decidedBy: 'fallback',
      options: { rules: [{ name: 'stun', multiply: { jab: 0, kick: 0 } }] },
    },
  ])('yield to the $decidedBy', ({ decidedBy, options }) => {
    const ai = new WeightedAI({ moves: { jab: { weight: 1 }, kick: { weight: 1 } }, ...options });
    const tactician = new Tactician({ ai, skill: 1, worths: { jab: 0, kick: 9 } });
    expect(tactician.explain(START).decidedBy).toBe(decidedBy);
    expect(tactician.decide(START, () => 0.9)).toEqual(ai.decide(START, () => 0.9));
  });

  test("are explained beside the AI's own weights", () => {
    const explanation = scored({ jab: 1, kick: 9 }, { skill: 1 }).explain(START);
    const between = (low, high) => expect.toSatisfy((worth) => worth >= low && worth <= high);
    const plain = { rules: [], limits: [] };
    expect(explanation).toEqual({
      decidedBy: 'roll',
      rules: [],
      skill: 1,
      moves: [
        { ...plain, move: 'jab', baseWeight: 2, weight: 2, worth: between(1, 5), odds: 0 },
        { ...plain, move: 'kick', baseWeight: 1, weight: 1, worth: between(5, 9), odds: 0.75 },
        { ...plain, move: 'guard', baseWeight: 1, weight: 1, worth: null, odds: 0.25 },
      ],
    });
    expect(isDeeplyFrozen(explanation)).toBe(true);
  });
});

describe('decide', () => {
  test('draws one roll and changes nothing', () => {
    const tactician = scored({ jab: 1, kick: 2 });
    const before = tactician.toJSON();
    const random = vi.fn(() => 0.5);
    tactician.decide(START, random);
    expect(random).toHaveBeenCalledOnce();
    expect(tactician.toJSON()).toEqual(before);
  });

  test('plays each move as often as its odds say', () => {
    const tactician = scored({ jab: 4, kick: 9, guard: -2 }, { skill: 0.5 });
    const moves = repeat(8, (step) => tactician.decide(START, () => (step + 0.5) / 8).move);
    expect(moves.join(' ')).toBe('jab jab kick kick kick kick kick guard');
  });

  test.each([0, 1])('plays no move without odds on a roll of %d', (roll) => {
    const tactician = scored({ jab: 4, kick: 9, guard: -2 }, { skill: 1 });
    expect(tactician.decide(START, () => roll).move).toBe('kick');
  });
});

describe('learning', () => {
  test('a newer score counts for more than an older', () => {
    const tactician = scored({ jab: 0 });
    tactician.score({ jab: 10 });
    expect(worthsOf(tactician).jab).toBeGreaterThan(5);
    expect(worthsOf(tactician).jab).toBeLessThan(10);
  });

  test('three scores overturn a long habit', () => {
    const tactician = create({ skill: 1 });
    repeat(500, () => tactician.score({ jab: 9, kick: 1, guard: 0 }));
    repeat(3, () => tactician.score({ jab: 1, kick: 9, guard: 0 }));
    expect(tactician.odds(START).kick).toBe(1);
  });

  test('noise around a steady worth is averaged out', () => {
    const tactician = create();
    repeat(100, (turn) => tactician.score({ jab: turn % 2 ? 0 : 100 }));
    expect(Math.abs(worthsOf(tactician).jab - 50)).toBeLessThan(5);
  });

  test.each([1, -1])('at a skill of %d, a neglected move is tried again', (skill) => {
    const tactician = create({ skill });
    const random = createRandom(1);
    const play = (worths) => {
      const { move } = tactician.decide(START, random);
      tactician.score({ [move]: skill * worths[move] });
      return move;
    };
    repeat(50, () => play({ jab: 5, kick: 0, guard: 0 }));
    const moves = repeat(300, () => play({ jab: 5, kick: 0, guard: 20 })).slice(-100);
    expect(moves.filter((move) => move === 'guard').length).toBeGreaterThan(90);
  });

  test('a first guess counts at once, and gives way to scores', () => {
    const tactician = create({ skill: 1, worths: { jab: 10, kick: 0, guard: 0 } });
    expect(tactician.odds(START).jab).toBe(1);
    repeat(8, () => tactician.score({ jab: 0, kick: 5, guard: 0 }));
    expect(tactician.odds(START).kick).toBeGreaterThan(0.9);
  });

  test('a guess counts as one score that came first', () => {
    const guesses = { jab: 10, kick: 2 };
    const [guessing, twin] = [create({ worths: guesses }), scored(guesses)];
    for (const tactician of [guessing, twin]) {
      repeat(3, () => tactician.score({ jab: 0, guard: 4 }, START));
    }
    expect(worthsOf(guessing)).toEqual(worthsOf(twin));
  });

  test('first scores that are all alike are worth just that', () => {
    expect(worthsOf(scored({ jab: 6, kick: 6, guard: 6 }))).toEqual({ jab: 6, kick: 6, guard: 6 });
  });

  test('an empty score changes nothing', () => {
    const tactician = create({ situation: () => 'any' });
    const before = tactician.toJSON();
    tactician.score({ kick: undefined }, START);
    expect(tactician.toJSON()).toEqual(before);
  });

  test('names that objects inherit are moves like any other', () => {
    const moves = JSON.parse('{ "__proto__": { "weight": 1 }, "constructor": { "weight": 1 } }');
    const tactician = new Tactician({ ai: new WeightedAI({ moves }) });
    tactician.score({ ['__proto__']: 3 });
    expect(tactician.explain(START).moves.map(({ worth }) => worth)).toEqual([3, null]);
  });
});

describe('situations', () => {
  const situation = ({ game }) => game;

  test('are learned apart', () => {
    const tactician = create({ skill: 1, situation });
    repeat(10, () => {
      repeat(5, () => tactician.score({ jab: 100, kick: 0, guard: 0 }, inGame('near')));
      tactician.score({ jab: 0, kick: 50, guard: 0 }, inGame('far'));
    });
    expect(tactician.odds(inGame('near')).jab).toBe(1);
    expect(tactician.odds(inGame('far')).kick).toBe(1);
  });

  test('start from the general worths, which learn from them all', () => {
    const tactician = create({ situation });
    tactician.score({ jab: 7 }, inGame('near'));
    expect(worthsOf(tactician, inGame('far'))).toEqual({ jab: 7, kick: null, guard: null });
  });

  test('past 256, the least recently scored goes', () => {
    const tactician = create({ situation });
    repeat(256, (room) => tactician.score({ jab: 1 }, inGame(`room ${room}`)));
    tactician.score({ jab: 1 }, inGame('room 0'));
    tactician.score({ jab: 1 }, inGame('cellar'));
    const names = tactician.toJSON().situations.map(({ name }) => name);
    expect(names).toEqual([...repeat(254, (room) => `room ${room + 2}`), 'room 0', 'cellar']);
  });
});

describe('bad input', () => {
  const JAB = { move: 'jab', swing: 1 };

  test('an AI in place of the options is told where it belongs', () => {
    const ai = new WeightedAI({ moves: { jab: { weight: 1 } } });
    expectRefusal(() => new Tactician(ai), TypeError, 'new Tactician({ ai })');
  });

  test.each([
    [{ ai: undefined }, TypeError, 'ai must be a WeightedAI'],
    [{ ai: { decide() {} } }, TypeError, 'ai must be a WeightedAI'],
    [{ skil: 1 }, TypeError, 'a key of options must be'],
    [{ skill: 1.1 }, RangeError, 'skill must be a finite number from -1 to 1'],
    [{ winRate: 50 }, RangeError, 'winRate must be a finite number from 0 to 1'],
    [{ lead: 0.5 }, TypeError, 'lead must be a function'],
    [{ situation: 'near' }, TypeError, 'situation must be a function'],
    [{ worths: { jbb: 1 } }, RangeError, 'a key of worths must be one of "jab"'],
  ])('the option %j is refused', (options, Kind, text) => {
    expectRefusal(() => create(options), Kind, text);
  });

  test.each([
    ['score', [{ jab: 1, kick: NaN }], RangeError, 'scores.kick must be a finite number'],
    ['score', [{ jab: 1, kik: 1 }], RangeError, 'a key of scores must be one of'],
    ['score', [new Map([['jab', 1]])], TypeError, 'scores must be plain data'],
    ['score', ['jab', 1], TypeError, 'scores must be an object'],
    ['score', [{ jab: 1 }, inGame(7)], TypeError, 'situation() must be a string'],
    ['score', [{ jab: 1 }], TypeError, 'chosen in, since this tactician has a situation'],
    ['endTurn', [{ move: 'jbb', swing: 1 }, START], RangeError, 'result.move must be one of "jab"'],
    ['endTurn', [{ move: 'jab' }, START], TypeError, 'result.swing must be a finite number'],
    ['endTurn', [{ move: 'jab', swing: NaN }, START], RangeError, 'result.swing must be'],
    ['endTurn', [{ move: 'jab', score: 1 }, START], TypeError, 'a key of result must be'],
    ['endTurn', [JAB], TypeError, 'context must be the one that the move was chosen in'],
    ['endTurn', [JAB, createEnemyAIContext()], TypeError, 'context.history must be'],
    ['endTurn', [JAB, { turnNumber: 4 }], TypeError, '([] on its first turn)'],
    ['endTurn', [JAB, inGame(7)], TypeError, 'situation() must be a string'],
    ['endFight', [{}], TypeError, 'result.enemyWon must be true or false'],
    ['endFight', [true], TypeError, 'result must be an object'],
    ['decide', [START, 0.5], TypeError, 'random must be a function'],
    ['decide', [START], RangeError, 'lead() must be a finite number'],
  ])('%s refuses case %# and changes nothing', (method, given, Kind, text) => {
    const tactician = create({ winRate: 0.5, situation: ({ game }) => game, lead: () => NaN });
    expectRefusal(() => tactician[method](...given), Kind, text);
    expect(tactician.toJSON()).toEqual(create({ winRate: 0.5 }).toJSON());
  });
});
