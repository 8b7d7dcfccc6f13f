import { createRandom } from 'grudgebook';
import { expect, test, vi } from 'vitest';
import { playPrediction } from '../../examples/demo/prediction.js';
import { Duelist, STRIKES } from '../../examples/prediction/duelist.js';
import { repeat, spar } from '../../examples/prediction/spar.js';

const combo = repeat(['high', 'high', 'low'], 300);

test('the harder the duelist, the more of a combo it stops', () => {
  expect(spar('easy', combo)).toBeCloseTo(1 / 3, 1);
  // A certain prediction gives its guard 40 of 60 in weight.
  expect(spar('normal', combo)).toBeCloseTo(40 / 60, 1);
  expect(spar('hard', combo)).toBeGreaterThan(0.95);
});

test('it cannot read a player who strikes at random', () => {
  const random = createRandom('player');
  const strikes = combo.map(() => STRIKES[Math.floor(random() * 3)]);
  expect(spar('hard', strikes)).toBeCloseTo(1 / 3, 1);
});

test('what it learned on easy counts as soon as the difficulty is raised', () => {
  const duelist = new Duelist('easy');
  for (let round = 0; round < 20; round++) duelist.face('low', () => 0.5);
  expect(duelist.face('low', () => 0.5)).toBe('parry');
  duelist.difficulty = 'hard';
  expect(duelist.face('low', () => 0.5)).toBe('jump');
});

test('the demo shows both combos being learned', () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  playPrediction();
  const output = log.mock.calls.join('\n');
  log.mockRestore();
  expect(output).toMatch(/high high low +expects high .* stopped, stopped, stopped/);
  expect(output).toMatch(/middle low middle +expects middle .* stopped, stopped, stopped/);
  expect(output).toMatch(/easy 3\d%, normal 6\d%, hard 9\d%/);
});
