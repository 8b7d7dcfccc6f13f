import fc from 'fast-check';
import { BossAI, createEnemyAIContext, createRandom, Tactician, WeightedAI } from 'grudgebook';
import { describe, expect, test, vi } from 'vitest';
import { damaged, expectRefusal } from '../support/refusals.js';
import { deepFreeze, isDeeplyFrozen, readSave, throughJson } from '../support/saves.js';
import { after, createWorm } from './support.js';

const START = createEnemyAIContext();
const createAI = () =>
  new WeightedAI({ moves: { jab: { weight: 2 }, kick: { weight: 1 }, guard: { weight: 1 } } });
const create = (options = {}) => new Tactician({ ai: createAI(), ...options });
const repeat = (times, action) => Array.from({ length: times }, (_, index) => action(index));
const inGame = (game) => createEnemyAIContext({ game });
const worthsOf = (tactician, context = START) =>
  Object.fromEntries(tactician.explain(context).moves.map(({ move, worth }) => [move, worth]));

function scored(scores, options) {
  const tactician = create(options);
  tactician.score(scores);
  return tactician;
}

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
    const odds = scored({ jab: 1, kick: 2 }, { skill: 1 }).odds(START);
    expect(odds).toEqual({ jab: 0, kick: 0.75, guard: 0.25 });
  });

  test("of tied moves are shared by the AI's own", () => {
    const odds = scored({ jab: 5, kick: 5, guard: 1 }, { skill: 1 }).odds(START);
    expect(odds).toEqual({ jab: 2 / 3, kick: 1 / 3, guard: 0 });
  });

  test('go to the second best while the best is barred', () => {
    const tactician = new Tactician({ ai: createWorm(), skill: 1 });
    tactician.score({ chomp: 2, thrash: 1, bellow: 3 });
    expect(tactician.odds(after('bellow'))).toEqual({ chomp: 1, thrash: 0, bellow: 0 });
  });

  test('never go to a move of weight 0', () => {
    const tactician = new Tactician({ ai: new BossAI(), skill: 1 });
    tactician.score({ attack: 2, defend: 1, damageOnCardPlay: 99 });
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
    const explanation = scored({ jab: 1, kick: 2 }, { skill: 1 }).explain(START);
    const plain = { rules: [], limits: [] };
    expect(explanation).toEqual({
      decidedBy: 'roll',
      rules: [],
      skill: 1,
      moves: [
        { ...plain, move: 'jab', baseWeight: 2, weight: 2, worth: 1, odds: 0 },
        { ...plain, move: 'kick', baseWeight: 1, weight: 1, worth: 2, odds: 0.75 },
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
    expect(Math.abs(worthsOf(tactician).jab - 50)).toBeLessThan(3);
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
    const tactician = create({ skill: 1, worths: { jab: 100, kick: 0, guard: 0 } });
    expect(tactician.odds(START).jab).toBe(1);
    repeat(8, () => tactician.score({ jab: 0, kick: 5, guard: 0 }));
    expect(tactician.odds(START).kick).toBe(1);
  });

  test('an empty score changes nothing', () => {
    const tactician = scored({ jab: 1 }, { situation: () => 'any' });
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
      tactician.score({ jab: 0, kick: 10, guard: 0 }, inGame('far'));
    });
    expect(tactician.odds(inGame('near')).jab).toBe(1);
    expect(tactician.odds(inGame('far')).kick).toBe(1);
  });

  test('start from the general worths, which learn from them all', () => {
    const tactician = create({ situation });
    tactician.score({ jab: 7 }, inGame('near'));
    expect(worthsOf(tactician, inGame('far'))).toEqual({ jab: 7, kick: null, guard: null });
  });

  test('learn nothing from a score without its context', () => {
    expect(scored({ jab: 7 }, { situation: () => 'near' }).toJSON().situations).toEqual([]);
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

describe('the skill', () => {
  const endFights = (tactician, count, enemyWon) =>
    repeat(count, () => tactician.endFight({ enemyWon }));

  test.each([
    { options: {}, skill: 0.9 },
    { options: { winRate: 0.8 }, skill: 0 },
    { options: { winRate: 0.8, skill: -0.3 }, skill: -0.3 },
  ])('starts at $skill with $options', ({ options, skill }) => {
    expect(create(options).skill).toBe(skill);
  });

  test('stays as it is without a win rate', () => {
    const tactician = create({ skill: 1 });
    endFights(tactician, 20, false);
    expect(tactician).toMatchObject({ skill: 1, isAtLimit: false });
  });

  test.each([
    { enemyWon: false, skill: 1, lead: undefined },
    { enemyWon: true, skill: -1, lead: undefined },
    { enemyWon: false, skill: 1, lead: () => 0 },
    { enemyWon: true, skill: -1, lead: () => 0 },
  ])('is at its limit of $skill until the results turn (%#)', ({ enemyWon, skill, lead }) => {
    const tactician = create({ winRate: 0.5, lead });
    endFights(tactician, 100, enemyWon);
    expect(tactician).toMatchObject({ skill, isAtLimit: true });
    endFights(tactician, 15, !enemyWon);
    expect(tactician.isAtLimit).toBe(false);
    expect(tactician.skill * skill).toBeLessThan(1);
  });

  test('is not at its limit at an end that holds the win rate', () => {
    const tactician = create({ winRate: 1, skill: 1 });
    endFights(tactician, 1, false);
    endFights(tactician, 10, true);
    expect(tactician).toMatchObject({ skill: 1, isAtLimit: false });
  });

  test('rises while the player leads, and falls while they trail', () => {
    const tactician = create({ skill: 0, lead: ({ game }) => game });
    const skillAt = (lead) => tactician.explain(inGame(lead)).skill;
    expect([-50, 0, 50].map(skillAt)).toEqual([-1, 0, 1]);
    expect(skillAt(0.1)).toBeGreaterThan(0);
    expect(skillAt(0.1)).toBeLessThan(skillAt(0.2));
    expect(tactician.skill).toBe(0);
  });
});

describe('over any play', () => {
  const score = fc.option(fc.integer({ min: -50, max: 50 }), { nil: undefined });
  const turns = fc.array(
    fc.record({
      scores: fc.record({ jab: score, kick: score, guard: score }),
      room: fc.constantFrom(undefined, 'hall', '__proto__'),
      enemyWon: fc.constantFrom(undefined, true, false),
    }),
    { maxLength: 30 },
  );
  const options = fc.record({
    skill: fc.constantFrom(undefined, 1, -0.4),
    winRate: fc.constantFrom(undefined, 0.3),
    lead: fc.constantFrom(undefined, () => 0.1),
    situation: fc.constant(({ game }) => game),
  });

  function play(tactician, { scores, room, enemyWon }, unit = 1) {
    const entries = Object.entries(scores).map(([move, value]) => [move, value && value * unit]);
    tactician.score(deepFreeze(Object.fromEntries(entries)), inGame(room));
    if (enemyWon !== undefined) tactician.endFight({ enemyWon });
    return { odds: tactician.odds(inGame(room)), isAtLimit: tactician.isAtLimit };
  }

  test('a twin that is saved and loaded at every turn does the same', () => {
    fc.assert(
      fc.property(turns, options, (script, given) => {
        const original = create(given);
        let twin = create(given);
        for (const turn of script) {
          expect(play(twin, turn)).toEqual(play(original, turn));
          twin = Tactician.fromJSON(deepFreeze(throughJson(twin)), { ai: createAI(), ...given });
        }
        expect(twin.toJSON()).toStrictEqual(original.toJSON());
      }),
    );
  });

  test('a twin that is scored in another unit has the same odds', () => {
    // Powers of two, which change no rounding.
    const units = fc.constantFrom(2 ** -100, 2 ** 20, 2 ** 300);
    fc.assert(
      fc.property(turns, options, units, (script, given, unit) => {
        const [original, twin] = [create(given), create(given)];
        for (const turn of script) expect(play(twin, turn, unit)).toEqual(play(original, turn));
      }),
    );
  });

  test('at a skill of 0 it decides as its AI does', () => {
    fc.assert(
      fc.property(turns, fc.double({ min: 0, max: 1, noNaN: true }), (script, roll) => {
        const tactician = create({ skill: 0 });
        for (const turn of script) play(tactician, turn);
        expect(tactician.decide(START, () => roll)).toEqual(createAI().decide(START, () => roll));
      }),
    );
  });
});

describe('saves', () => {
  const save = () => readSave('tactician.v1');
  const options = {
    ai: new BossAI({ weights: { damageOnCardPlay: 50 } }),
    winRate: 0.5,
    situation: ({ game }) => game,
  };

  test('version 1 opens whole', () => {
    const tactician = Tactician.fromJSON(save(), options);
    expect(tactician.toJSON()).toEqual(save());
    expect(tactician.skill).toBeCloseTo(0.525);
    const { attack, defend } = tactician.odds(inGame('hero'));
    expect(defend).toBeGreaterThan(attack);
  });

  test('a load finds moves by name, and drops those that a patch removed', () => {
    const ai = new WeightedAI({ moves: { roar: { weight: 1 }, attack: { weight: 1 } } });
    const { attack } = worthsOf(Tactician.fromJSON(save(), options));
    const patched = Tactician.fromJSON(save(), { ai });
    expect(worthsOf(patched)).toEqual({ roar: null, attack });
    expect(JSON.stringify(patched)).not.toContain('defend');
  });

  test('without a win rate, the skill comes from the options', () => {
    expect(Tactician.fromJSON(save(), { ai: options.ai, skill: -0.2 }).skill).toBe(-0.2);
  });

  test('restoring a fresh save undoes everything', () => {
    const tactician = Tactician.fromJSON(save(), options);
    const fresh = new Tactician(options);
    tactician.restore(fresh.toJSON());
    expect(tactician.explain(inGame('hero'))).toEqual(fresh.explain(inGame('hero')));
  });

  test('the largest scores leave a save that loads', () => {
    const tactician = create();
    repeat(50, (turn) => tactician.score({ jab: turn % 7 ? 1e100 : -1e100, kick: -1e100 }));
    const loaded = Tactician.fromJSON(throughJson(tactician), { ai: createAI() });
    expect(loaded.odds(START)).toEqual(tactician.odds(START));
  });

  test.each([
    ['worths.1.move', 'attack', RangeError, 'save.worths[1].move must be unique'],
    ['worths.0.evidence', 0, RangeError, 'save.worths[0].evidence must be'],
    ['situations.1.name', 'hero', RangeError, 'save.situations[1].name must be unique'],
    ['situations.0.worths.0.quick', null, TypeError, 'save.situations[0].worths[0].quick must be'],
    ['errors.gap', -1, RangeError, 'save.errors.gap must be'],
    ['record.recentWinRate', 2, RangeError, 'save.record.recentWinRate must be'],
  ])('a bad %s is refused and changes nothing', (path, value, Kind, text) => {
    const tactician = new Tactician(options);
    expectRefusal(() => tactician.restore(damaged(save(), path, value)), Kind, text);
    expect(tactician.toJSON()).toEqual(new Tactician(options).toJSON());
  });
});

describe('bad input', () => {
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
    ['endFight', [{}], TypeError, 'result.enemyWon must be true or false'],
    ['endFight', [true], TypeError, 'result must be an object'],
    ['decide', [START, 0.5], TypeError, 'random must be a function'],
    ['decide', [START], RangeError, 'lead() must be a finite number'],
  ])('%s refuses case %# and changes nothing', (method, given, Kind, text) => {
    const tactician = create({ winRate: 0.5, situation: ({ game }) => game, lead: () => NaN });
    expectRefusal(() => tactician[method](...given), Kind, text);
    expect(tactician.toJSON()).toEqual(create().toJSON());
  });
});
