import {
  BOSS_RULES,
  BossAI,
  BossMove,
  createEnemyAIContext,
  PlayerMemory,
  WeightedAI,
} from 'grudgebook';
import { expect, test } from 'vitest';
import { isDeeplyFrozen } from '../support/saves.js';
import { after, expectRefusal } from './support.js';

const against = (...counters) =>
  createEnemyAIContext({ playerMemory: new PlayerMemory(...counters) });

test.each([
  [[0, 0, 0, 0], [50, 50, 0], []],
  [[4, 2, 2, 3], [50, 50, 0], []],
  [[5, 2, 0, 0], [50, 70, 0], ['guardAgainstAttacks']],
  [[0, 0, 3, 0], [70, 50, 0], ['strikeUndefended']],
  [[0, 0, 0, 4], [50, 50, 15], ['punishBusyTurn']],
  [
    [5, 2, 3, 4],
    [70, 70, 15],
    ['guardAgainstAttacks', 'strikeUndefended', 'punishBusyTurn'],
  ],
])('memory %j gives weights %j', (counters, [attack, defend, damageOnCardPlay], rules) => {
  const total = attack + defend + damageOnCardPlay;
  expect(new BossAI().odds(against(...counters))).toEqual({
    attack: attack / total,
    defend: defend / total,
    damageOnCardPlay: damageOnCardPlay / total,
  });
  expect(new BossAI().decide(against(...counters)).rules).toEqual(rules);
});

test('is a WeightedAI over BossMove', () => {
  expect(new BossAI()).toBeInstanceOf(WeightedAI);
  expect(new BossAI().moves).toEqual([BossMove.Attack, BossMove.Defend, BossMove.DamageOnCardPlay]);
});

test("follows the memory's own thresholds", () => {
  expect(new BossAI().decide(against(0, 0, 1, 0, { undefendedTurns: 1 })).rules).toEqual([
    'strikeUndefended',
  ]);
});

test('takes any of its weights, and walks the moves in its own order', () => {
  const boss = new BossAI({ weights: { damageOnCardPlay: 40, attack: 10, defend: undefined } });
  expect(boss.odds(after())).toEqual({ attack: 0.1, defend: 0.5, damageOnCardPlay: 0.4 });
  expect(boss.decide(after(), () => 0).move).toBe('attack');
});

test('with no weights it attacks until a rule fires', () => {
  const boss = new BossAI({ weights: { attack: 0, defend: 0 } });
  expect(boss.decide(after())).toEqual({ move: 'attack', rules: [], fallback: true });
  expect(boss.odds(against(5, 0, 0, 0)).defend).toBe(1);
});

test.each([
  [null, TypeError, 'options must be'],
  [{ attack: 1 }, TypeError, 'a key of options'],
  [{ weights: { atack: 1 } }, TypeError, 'a key of weights'],
  [{ weights: { attack: -1 } }, RangeError, 'weights.attack must be'],
  [{ weights: { defend: NaN } }, RangeError, 'weights.defend must be'],
  [{ weights: { damageOnCardPlay: '1' } }, TypeError, 'weights.damageOnCardPlay must be'],
])('refuses %j', (options, kind, message) => {
  expectRefusal(() => new BossAI(options), kind, message);
});

test('its rules are frozen, and serve another AI by name', () => {
  const knight = new WeightedAI({
    moves: { charge: { weight: 70 }, defend: { weight: 10 } },
    rules: [BOSS_RULES.guardAgainstAttacks],
  });
  expect(knight.odds(against(5, 2, 3, 4))).toEqual({ charge: 0.7, defend: 0.3 });
  expect([BOSS_RULES, BossMove].every(isDeeplyFrozen)).toBe(true);
  expect(Object.values(BOSS_RULES).map((rule) => rule.name)).toEqual(Object.keys(BOSS_RULES));
});
