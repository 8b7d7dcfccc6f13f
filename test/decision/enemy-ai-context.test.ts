import { createEnemyAIContext, MemoryTracker, PlayerMemory, WeightedAI } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { deepFreeze, isDeeplyFrozen, throughJson } from '../support/saves.js';
import { after, createWorm, expectRefusal } from './support.js';

const intent = { move: 'bite', rules: ['hungry'], fallback: false };
const afterBite = (changes) => ({ history: ['bite'], previousIntent: { ...intent, ...changes } });

test('fills in defaults', () => {
  const context = createEnemyAIContext();
  expect(context).toStrictEqual({
    playerHealth: 100,
    enemyHealth: 100,
    enemyMaxHealth: 100,
    enemyAttack: 0,
    enemyArmour: 0,
    turnNumber: 1,
    history: [],
    playerMemory: PlayerMemory.EMPTY,
  });
  expect(context.playerMemory).toBe(PlayerMemory.EMPTY);
  expect(createEnemyAIContext({ enemyHealth: undefined, game: undefined })).toStrictEqual(context);
  expect(after('bite hide').turnNumber).toBe(3);
});

test('an enemy with only a maximum is at full health', () => {
  expect(createEnemyAIContext({ enemyMaxHealth: 250 }).enemyHealth).toBe(250);
});

test('keeps what it is given, even from frozen input', () => {
  const fields = deepFreeze({
    playerHealth: -3,
    enemyHealth: 250.5,
    enemyMaxHealth: 300,
    enemyAttack: -2,
    enemyArmour: 7,
    turnNumber: 0,
    history: ['hide', 'bite'],
    previousIntent: { ...intent, data: null, fallback: true },
    playerMemory: new PlayerMemory(5, 2, 3, 4),
    game: 0,
  });
  expect(createEnemyAIContext(fields)).toStrictEqual(fields);
});

test('is a deeply frozen copy', () => {
  const fields = afterBite({ rules: ['hungry'], data: { hits: [1, 2] } });
  const expected = throughJson(fields);
  const context = createEnemyAIContext(fields);
  fields.history.push('hide');
  fields.previousIntent.rules.pop();
  fields.previousIntent.data.hits.pop();
  expect(isDeeplyFrozen(context)).toBe(true);
  expect(context).toMatchObject(expected);
});

test("leaves the game's own value untouched", () => {
  const game = { statuses: new Set(['wet']) };
  expect(createEnemyAIContext({ game }).game).toBe(game);
  expect(Object.isFrozen(game)).toBe(false);
});

test('takes an intent that has been through a save', () => {
  const previousIntent = createWorm().decide(after());
  const saved = throughJson({ history: [previousIntent.move], previousIntent });
  expect(createEnemyAIContext(saved).previousIntent).toStrictEqual(previousIntent);
});

test('takes a history of up to 100,000 moves', () => {
  const history = new Array(100_000).fill('bite');
  expect(createEnemyAIContext({ history }).turnNumber).toBe(100_001);
  history.push('bite');
  expectRefusal(() => createEnemyAIContext({ history }), RangeError, 'history must be');
});

test.each([
  [null, TypeError, 'context must be an object'],
  [{ enemyArmor: 1 }, TypeError, 'a key of context'],
  [{ playerHealth: NaN }, RangeError, 'playerHealth must be'],
  [{ enemyHealth: '5' }, TypeError, 'enemyHealth must be'],
  [{ enemyMaxHealth: 0 }, RangeError, 'enemyMaxHealth must be'],
  [{ enemyAttack: Infinity }, RangeError, 'enemyAttack must be'],
  [{ enemyArmour: null }, TypeError, 'enemyArmour must be'],
  [{ turnNumber: -1 }, RangeError, 'turnNumber must be'],
  [{ turnNumber: 1.5 }, RangeError, 'turnNumber must be'],
  [{ history: 'bite' }, TypeError, 'history must be'],
  [{ history: ['bite', ''] }, RangeError, 'history[1] must be'],
  [{ history: [intent] }, TypeError, 'history[0] must be'],
  [{ playerMemory: null }, TypeError, 'playerMemory must be a PlayerMemory'],
  [{ playerMemory: new MemoryTracker() }, TypeError, "such as a tracker's getMemory()"],
  [{ previousIntent: 'bite', history: ['bite'] }, TypeError, 'previousIntent must be'],
  [afterBite({ move: 1 }), TypeError, 'previousIntent.move must be a string'],
  [afterBite({ rules: [1] }), TypeError, 'previousIntent.rules[0]'],
  [afterBite({ fallback: 0 }), TypeError, 'previousIntent.fallback'],
  [afterBite({ data: NaN }), RangeError, 'previousIntent.data'],
  [afterBite({ phase: 'calm' }), TypeError, 'previousIntent.phase must be an object'],
  [afterBite({ phase: { name: 'calm' } }), TypeError, 'previousIntent.phase.turns'],
  [afterBite({ phase: { name: 'calm', turns: 1, step: 2 } }), RangeError, 'phase.step'],
  [afterBite({ damage: 1 }), TypeError, 'a key of previousIntent'],
])('refuses %j', (fields, kind, message) => {
  expectRefusal(() => createEnemyAIContext(fields), kind, message);
});

test.each(['decide', 'odds', 'explain'])('%s checks a context that was made by hand', (method) => {
  const ask = (context) => createWorm()[method](context, () => 0.5);
  const expected = ask(after('chomp'));
  expect(ask({ ...after(), history: ['chomp'] })).toEqual(expected);
  expect(ask(Object.freeze({ history: ['chomp'] }))).toEqual(expected);
  expect(ask(Object.freeze({ playerMemory: PlayerMemory.EMPTY }))).toEqual(ask(after()));
  expectRefusal(() => ask({ ...after(), enemyHealth: NaN }), RangeError, 'enemyHealth');
  expectRefusal(() => ask(undefined), TypeError, 'context must be an object');
  expectRefusal(() => ask(PlayerMemory.EMPTY), TypeError, 'a key of context');
});

test.each([throughJson, structuredClone])('takes a snapshot as plain copy %#', (copy) => {
  const playerMemory = new PlayerMemory(0, 0, 1, 0, { undefendedTurns: 1 });
  const plain = deepFreeze(copy(createEnemyAIContext({ playerMemory })));
  expect(createEnemyAIContext(plain).playerMemory).toStrictEqual(playerMemory);
  const ai = new WeightedAI({
    moves: { hit: { weight: 1 } },
    rules: [{ name: 'exposed', when: (c) => c.playerMemory.isUndefended(), add: { hit: 1 } }],
  });
  expect(ai.decide(plain).rules).toEqual(['exposed']);
});

describe('with a health but no maximum', () => {
  const createSlime = (when) =>
    new WeightedAI({
      moves: { hit: { weight: 1 }, split: { weight: 0 } },
      rules: [{ name: 'hurt', when, force: 'split' }],
    });
  const isUnderHalf = (c) => c.enemyHealth < c.enemyMaxHealth / 2;
  const context = () => createEnemyAIContext({ enemyHealth: 40 });

  test.each([
    ['the context', (c) => c],
    ['a context made from it', createEnemyAIContext],
    ['a spread copy', (c) => ({ ...c })],
    ['a frozen copy', (c) => Object.freeze({ ...c })],
    ['a JSON copy', throughJson],
    ['a clone', structuredClone],
  ])('in %s, only a rule that asks for the maximum throws', (_, copy) => {
    expect(createSlime((c) => c.enemyHealth < 50).decide(copy(context())).move).toBe('split');
    const ask = () => createSlime(isUnderHalf).decide(copy(context()));
    expectRefusal(ask, TypeError, 'enemyMaxHealth must be given with enemyHealth');
  });

  test('a spread can add the maximum', () => {
    expect(createSlime(isUnderHalf).decide({ ...context(), enemyMaxHealth: 40 }).move).toBe('hit');
  });
});
