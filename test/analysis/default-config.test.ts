import { DEFAULT_MATCH_CONFIG } from 'grudgebook';
import { expect, test } from 'vitest';
import { analyze } from './lines.js';

test('the only built-in alias is ar', () => {
  const aliases = { sniper: [], smg: [], assault: ['ar'], lmg: [], shotgun: [] };
  expect(DEFAULT_MATCH_CONFIG.weapons).toStrictEqual(aliases);
});

test('a clash with a built-in alias is shown as it was compared', () => {
  expect(() => analyze('8/4/30/ar', { weapons: { bow: [' AR '] } })).toThrow('got "ar"');
});

test('the condition of perfect-survival needs a kill, also when a game calls it itself', () => {
  const { when } = DEFAULT_MATCH_CONFIG.rules['perfect-survival'];
  const holds = (line) => {
    const { stats, metrics } = analyze(line);
    return when({ ...stats, ...metrics }, DEFAULT_MATCH_CONFIG.thresholds);
  };
  expect([holds('0/0/30/ar'), holds('1/0/30/ar')]).toEqual([false, true]);
});
