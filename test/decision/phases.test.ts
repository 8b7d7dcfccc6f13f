import { createEnemyAIContext, createRandom, Tactician, WeightedAI } from 'grudgebook';
import { describe, expect, test, vi } from 'vitest';
import { isDeeplyFrozen, throughJson } from '../support/saves.js';
import { after, expectRefusal, KNIGHT, startFight } from './support.js';

const knight = new WeightedAI(KNIGHT);
const steps = { a: { weight: 0 }, b: { weight: 0 }, c: { weight: 0 } };
const build = (phases, options) => new WeightedAI({ moves: steps, phases, ...options });

describe('a two-phase knight', () => {
  test("after a slash, gives that move's weight to the slap", () => {
    const fight = startFight(knight, () => 0);
    expect(fight.play()).toBe('slash');
    expect(fight.odds()).toEqual({ slap: 0.7, guard: 0.3 });
  });

  test('taunts at the fourth and eighth decisions, and at no other', () => {
    expect(startFight(knight).play(8)).toMatch(/^(((slash|slap|guard) ){3}taunt ?){2}$/);
  });

  test('turns angry under half health, and stays so when healed', () => {
    const fight = startFight(knight, () => 1);
    expect(fight.play(2)).toBe('guard guard');
    fight.fields.enemyHealth = 49;
    expect(fight.play(5)).toBe('rage execute slap slap execute');
    fight.fields.enemyHealth = 100;
    expect(fight.play(3)).toBe('slap slap execute');
    expect(fight.intent.phase.name).toBe('angry');
  });

  test('explains its phase, its step and what a move inherited', () => {
    const fight = startFight(knight, () => 0);
    fight.fields.enemyHealth = 1;
    expect(knight.explain(fight.context())).toMatchObject({
      decidedBy: 'step',
      phase: { name: 'angry', turns: 0 },
    });
    expect(fight.play(3)).toBe('rage execute slash');
    const explanation = knight.explain(fight.context());
    expect(explanation.moves.slice(0, 3)).toStrictEqual([
      { move: 'slash', baseWeight: 45, rules: [], limits: ['maxInARow'], weight: 0, odds: 0 },
      {
        move: 'slap',
        baseWeight: 25,
        inheritedWeight: 45,
        rules: [],
        limits: [],
        weight: 70,
        odds: 1,
      },
      { move: 'guard', baseWeight: 0, rules: [], limits: [], weight: 0, odds: 0 },
    ]);
    expect([explanation, fight.intent].every(isDeeplyFrozen)).toBe(true);
    expect(throughJson(fight.intent)).toStrictEqual(fight.intent);
  });
});

describe('steps', () => {
  test('of first are played once, and those of loop for ever', () => {
    const ai = build({ only: { first: ['c', 'c'], loop: ['a', 'b'] } });
    expect(startFight(ai).play(7)).toBe('c c a b a b a');
  });

  test.each([[{}], [{ loop: [] }]])('give way to rolls with %j', (loop) => {
    const ai = build({ only: { first: ['c'], weights: { a: 1 }, ...loop } });
    expect(startFight(ai).play(3)).toBe('c a a');
  });

  test('are used up by a roll when their move is barred', () => {
    const moves = { ...steps, a: { weight: 0, maxUses: 1, ifBarred: 'b' }, c: { weight: 1 } };
    expect(startFight(build({ only: { loop: ['a', 'b'] } }, { moves })).play(5)).toBe('a b c b c');
  });

  test('wait for a forced move, which still counts as a turn', () => {
    const rules = [{ name: 'heal', when: { lastMove: 'a' }, force: 'c' }];
    const until = [{ when: { minTurns: 3 }, next: 'two' }];
    const ai = build({ one: { loop: ['a', 'b', 'a'], until }, two: { loop: ['b'] } }, { rules });
    expect(startFight(ai).play(5)).toBe('a c b b b');
  });

  test('each draw one roll', () => {
    const random = vi.fn(() => 0);
    startFight(build({ only: { loop: ['a'] } }), random).play(3);
    expect(random).toHaveBeenCalledTimes(3);
  });
});

describe('until', () => {
  const to = (next, when = {}) => ({ when, next });

  test('takes the first that holds, and only one for each decision, the first included', () => {
    const ai = build({
      one: { loop: ['a'], until: [to('one', () => false), to('two'), to('three')] },
      two: { loop: ['b'], until: [to('three')] },
      three: { loop: ['c'], until: [to('one')] },
    });
    expect(startFight(ai).play(4)).toBe('b c a b');
  });

  test('may start the same phase again', () => {
    const ai = build({ one: { first: ['c'], loop: ['a'], until: [to('one', { minTurns: 3 })] } });
    expect(startFight(ai).play(7)).toBe('c a a c a a c');
  });

  test("restarts the count that a rule's minTurns reads", () => {
    const rules = [{ name: 'late', when: { minTurns: 2 }, force: 'c' }];
    const ai = build(
      { one: { loop: ['a'], until: [to('two', { minTurns: 3 })] }, two: { loop: ['b'] } },
      { rules },
    );
    expect(startFight(ai).play(6)).toBe('a a c b b c');
  });

  test('names a function that gives no answer', () => {
    const ai = build({ one: { loop: ['a'], until: [to('one', () => {})] } });
    expectRefusal(() => ai.decide(after()), TypeError, 'phases.one.until[0].when() must be');
  });
});

describe('the previous intent', () => {
  const cycle = build({ only: { loop: ['a', 'b', 'c'] } });

  test('is required once the enemy has moved', () => {
    expectRefusal(() => cycle.decide(after('a')), TypeError, 'previousIntent must be the intent');
  });

  test('may be followed by stunned turns, which use no step, even at the start', () => {
    const fight = startFight(cycle);
    fight.history.push('stunned');
    fight.play();
    fight.history.push('stunned', 'stunned');
    expect(fight.play(2)).toBe('b c');
  });

  test('that was shown and then lost to a stun comes again', () => {
    const fight = startFight(cycle);
    fight.play(4);
    const { move } = fight.show();
    fight.history.push('stunned');
    expect([move, fight.play(2)]).toEqual(['b', 'b c']);
  });

  test.each([0, 1, 4])('is replaced while the history stays the same, after %i moves', (turns) => {
    const fight = startFight(cycle);
    fight.play(turns);
    const earlier = fight.context();
    const shown = fight.show();
    expect([fight.show(), fight.show(), cycle.decide(earlier)]).toEqual([shown, shown, shown]);
  });

  test('that was shown can be interrupted by a new phase', () => {
    const fight = startFight(knight);
    fight.play(3);
    expect(fight.show().move).toBe('taunt');
    fight.fields.enemyHealth = 10;
    expect(fight.play(2)).toBe('rage execute');
  });

  test('of another fight is refused, and so is one with no history at all', () => {
    const fight = startFight(cycle);
    const first = fight.show();
    fight.play(3);
    fight.history = [];
    expectRefusal(fight.show, RangeError, 'start a new fight without previousIntent');
    const context = createEnemyAIContext({ previousIntent: first });
    expectRefusal(() => cycle.decide(context), TypeError, 'history must be');
  });

  test.each([
    ['removed its phase', cycle, build({ other: { loop: ['c', 'b'] } }), 'c b'],
    ['shortened its loop', cycle, build({ only: { loop: ['c', 'b'] } }), 'c b'],
    ['brought phases in', build(undefined, { fallback: 'a' }), cycle, 'a b'],
    ['taken phases out', cycle, build(undefined, { fallback: 'b' }), 'b b'],
  ])('still serves after a patch has %s', (_, before, patched, moves) => {
    const old = startFight(before);
    old.play(2);
    const fight = Object.assign(startFight(patched), { history: old.history, intent: old.intent });
    expect(fight.play(2)).toBe(moves);
  });
});

test.each([1, -1])('a tactician of skill %i leans the rolls, and keeps to the script', (skill) => {
  const boss = new Tactician({ ai: knight, skill });
  for (let turn = 0; turn < 50; turn++) {
    boss.score({
      slash: 1,
      slap: 9,
      guard: 5,
      taunt: -20 * skill,
      rage: -20 * skill,
      execute: -20 * skill,
    });
  }
  const fight = startFight(boss, createRandom(skill));
  const decidedBy = [];
  for (let turn = 0; turn < 14; turn++) {
    if (turn === 8) fight.fields.enemyHealth = 10;
    const context = fight.context();
    const own = knight.explain(context);
    decidedBy.push(own.decidedBy);
    if (own.decidedBy === 'step') expect(boss.odds(context)).toEqual(knight.odds(context));
    if (turn === 0) expect(Math.sign(boss.odds(context).slap - 0.25)).toBe(skill);
    expect(boss.explain(context)).toMatchObject({ decidedBy: own.decidedBy, phase: own.phase });
    fight.play();
    expect(fight.intent.phase).toEqual(own.phase);
  }
  const scripted = fight.history.filter((_, turn) => decidedBy[turn] === 'step');
  expect(scripted).toEqual(['taunt', 'taunt', 'rage', 'execute', 'execute']);
});
