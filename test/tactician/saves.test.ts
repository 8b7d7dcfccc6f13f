import { BossAI, createEnemyAIContext, Tactician, WeightedAI } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { expectFitsAnyStore } from '../support/fits-any-store.js';
import { damaged, expectRefusal, pathsIn } from '../support/refusals.js';
import { readSave, throughJson } from '../support/saves.js';
import { create, createAI, inGame, repeat, START, worthsOf } from './support.js';

const ai = new BossAI({ weights: { damageOnCardPlay: 50 } });
const situation = ({ game }) => game;
const options = { ai, winRate: 0.5, situation };

describe('version 1', () => {
  test('keeps its skill, and goes on learning', () => {
    const tactician = Tactician.fromJSON(readSave('tactician.v1'), options);
    expect(tactician.skill).toBeCloseTo(0.525);
    const hero = inGame('hero');
    expect(tactician.odds(hero).defend).toBeGreaterThan(0.6);
    repeat(10, () => tactician.score({ attack: 9, defend: 0 }, hero));
    expect(tactician.odds(hero).attack).toBeGreaterThan(0.6);
  });

  test.each([
    { dial: 1, recentWinRate: 0.1 },
    { dial: -1, recentWinRate: 0.9 },
  ])('is still at its limit of $dial', ({ dial, recentWinRate }) => {
    const record = { fights: 30, recentWinRate, dial };
    const tactician = Tactician.fromJSON({ ...readSave('tactician.v1'), record }, options);
    expect(tactician).toMatchObject({ skill: dial, isAtLimit: true });
  });

  // A worth lay between the steady and the quick mean, by the share `agreement / gap`.
  test.each([
    { agreement: 0, gap: 0, general: [2, 10], near: [30, -4] },
    { agreement: 2, gap: 8, general: [3, 8], near: [25, -3] },
    { agreement: 9, gap: 8, general: [6, 2], near: [10, 0] },
  ])('keeps each worth, at an agreement of $agreement in $gap', ({ general, near, ...errors }) => {
    const worth = (move, steady, quick) => ({ move, steady, quick, evidence: 4, freshness: 1 });
    const save = {
      kind: 'Tactician',
      version: 1,
      errors: { surprise: 1, ...errors },
      worths: [worth('jab', 2, 6), worth('kick', 10, 2)],
      situations: [{ name: 'near', worths: [worth('kick', -4, 0), worth('jab', 30, 10)] }],
    };
    const tactician = Tactician.fromJSON(save, { ai: createAI(), situation });
    const worthsIn = (name) => Object.values(worthsOf(tactician, inGame(name)));
    expect(worthsIn(undefined)).toEqual([...general, null]);
    expect(worthsIn('near')).toEqual([...near, null]);
  });

  test('of a new tactician gives a new tactician', () => {
    const save = { kind: 'Tactician', version: 1, errors: { surprise: 0, agreement: 0, gap: 0 } };
    expect(Tactician.fromJSON(save, { ai }).toJSON()).toEqual(new Tactician({ ai }).toJSON());
  });
});

test('version 2 opens whole', () => {
  const tactician = Tactician.fromJSON(readSave('tactician.v2'), { ai, situation });
  expect(tactician.toJSON()).toEqual(readSave('tactician.v2'));
});

test('a save fits any store', () => {
  expectFitsAnyStore({
    empty: new Tactician({ ai }).toJSON(),
    full: Tactician.fromJSON(readSave('tactician.v2'), { ai }).toJSON(),
    names: [...ai.moves, 'hero', 'guardAgainstAttacks'],
    load: (save) => Tactician.fromJSON(save, { ai }),
  });
});

describe.each(['tactician.v1', 'tactician.v2'])('%s', (name) => {
  test('finds moves by name, and drops those that a patch removed', () => {
    const patch = new WeightedAI({ moves: { roar: { weight: 1 }, attack: { weight: 1 } } });
    const patched = Tactician.fromJSON(readSave(name), { ai: patch });
    expect(worthsOf(patched)).toEqual({ roar: null, attack: expect.any(Number) });
    expect(JSON.stringify(patched)).not.toContain('"defend"');
  });

  test('names the field at which it is damaged', () => {
    const save = readSave(name);
    // The old format's `freshness` is not read, and its record has become a list.
    for (const path of pathsIn(save).filter((other) => !other.endsWith('freshness'))) {
      const field = `save.${path}`.replace(/\.(\d+)/g, '[$1]').replace('record.', 'record[0].');
      const load = () => Tactician.fromJSON(damaged(save, path, null), { ai });
      expectRefusal(load, TypeError, `${field} must be`);
    }
  });

  test('is undone by restoring a fresh save', () => {
    const tactician = Tactician.fromJSON(readSave(name), { ai, situation });
    const fresh = new Tactician({ ai, situation });
    tactician.restore(fresh.toJSON());
    expect(tactician.explain(inGame('hero'))).toEqual(fresh.explain(inGame('hero')));
  });
});

describe('the plain options', () => {
  const reload = (saved, given) =>
    Tactician.fromJSON(throughJson(create(saved)), { ai: createAI(), ...given });
  const isSteered = (tactician) => {
    const { skill } = tactician;
    tactician.endFight({ enemyWon: false });
    return tactician.skill > skill;
  };

  test.each([
    { saved: { skill: 0.3 }, given: {}, skill: 0.3, steered: false },
    { saved: { winRate: 0.75 }, given: {}, skill: 0.25, steered: true },
    { saved: { winRate: 0.75, skill: -1 }, given: {}, skill: -1, steered: true },
    { saved: { skill: 0.3 }, given: { skill: -0.2 }, skill: -0.2, steered: false },
    { saved: { winRate: 0.75 }, given: { skill: -0.2 }, skill: -0.2, steered: false },
    { saved: { skill: 0.9 }, given: { winRate: 0.25 }, skill: -0.25, steered: true },
  ])('$saved, loaded with $given, has a skill of $skill', ({ saved, given, skill, steered }) => {
    const tactician = reload(saved, given);
    expect(tactician.skill).toBe(skill);
    expect(isSteered(tactician)).toBe(steered);
  });

  test('are not saved when they are defaults', () => {
    expect(create().toJSON()).toMatchObject({ difficulty: [], guesses: [] });
    expect(create({ winRate: 0.6 }).toJSON().difficulty).toEqual([{ name: 'winRate', value: 0.6 }]);
  });

  test('include guesses, which new ones replace', () => {
    const saved = { worths: { jab: 3 } };
    expect(worthsOf(reload(saved))).toEqual({ jab: 3, kick: null, guard: null });
    const given = { worths: { kick: 4 } };
    expect(worthsOf(reload(saved, given))).toEqual({ jab: null, kick: 4, guard: null });
  });
});

test.each([1e100, 1e-200])('scores of %d leave a save that loads', (size) => {
  const tactician = create();
  const history = [];
  repeat(200, (turn) => {
    const move = turn % 3 ? 'jab' : 'kick';
    tactician.endTurn({ move, swing: turn % 7 ? size : -size }, createEnemyAIContext({ history }));
    history.push(move);
  });
  const odds = Tactician.fromJSON(throughJson(tactician), { ai: createAI() }).odds(START);
  expect(odds).toEqual(tactician.odds(START));
  expect(odds.jab + odds.kick + odds.guard).toBeCloseTo(1);
});

test.each([
  [1, 'worths.1.move', 'attack', RangeError, 'save.worths[1].move must be unique'],
  [1, 'worths.0.evidence', 0, RangeError, 'save.worths[0].evidence must be'],
  [1, 'situations.1.name', 'hero', RangeError, 'save.situations[1].name must be unique'],
  [1, 'situations.0.worths.0.quick', null, TypeError, 'save.situations[0].worths[0].quick must'],
  [1, 'errors.gap', -1, RangeError, 'save.errors.gap must be'],
  [1, 'record.recentWinRate', 2, RangeError, 'recentWinRate must be'],
  [2, 'difficulty.0.name', 'lead', RangeError, 'save.difficulty[0].name must be one of'],
  [2, 'difficulty.1.value', -0.5, RangeError, 'save.difficulty[1].value must be'],
  [2, 'guesses.0.worth', '3', TypeError, 'save.guesses[0].worth must be'],
  [2, 'record.0.wasAtLimit', 0, TypeError, 'save.record[0].wasAtLimit must be'],
  [2, 'stats.noise', -1, RangeError, 'save.stats.noise must be'],
  [2, 'moves.1.move', 'attack', RangeError, 'save.moves[1].move must be unique'],
  [2, 'moves.0.next.stage.variance', -1, RangeError, 'save.moves[0].next.stage.variance must'],
  [2, 'rules.0.moves.0.now', null, TypeError, 'save.rules[0].moves[0].now must be'],
  [2, 'lastTurn.0.turn', 0, RangeError, 'save.lastTurn[0].turn must be'],
])('in version %d, a bad %s is refused and changes nothing', (version, path, value, Kind, text) => {
  const tactician = new Tactician({ ai });
  const save = damaged(readSave(`tactician.v${version}`), path, value);
  expectRefusal(() => tactician.restore(save), Kind, text);
  expect(tactician.toJSON()).toEqual(new Tactician({ ai }).toJSON());
});
