import { expect, test, vi } from 'vitest';
import { playVillage } from '../../examples/demo/village.js';

/** The row of the demo's table whose label has these words, by villager. */
function row(words: string): Record<string, string> {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  playVillage();
  const rows = log.mock.calls.map(([line]) => String(line).split(/ {2,}/));
  log.mockRestore();
  const cells = rows.find(([label]) => label.includes(words)).slice(1);
  return Object.fromEntries(cells.map((cell, column) => [rows[0][column + 1], cell]));
}

test('the hood hides the thief', () => {
  expect(row('hood')).toEqual({ merchant: 'someone -20', drunk: '.', baker: '.', guard: '.' });
});

test('the drunk makes up for what a retelling loses', () => {
  expect(row('doubles')).toMatchObject({ drunk: 'someone -10', baker: 'someone -10' });
});

test('the lie about the beggar spreads', () => {
  expect(row('guard tells')).toMatchObject({ baker: 'beggar -10', guard: 'beggar -20' });
});

test('after the trial everyone blames the player', () => {
  const blamed = Object.values(row('trial')).map((cell) => cell.split(' ')[0]);
  expect(blamed).toEqual(['player', 'player', 'player', 'player']);
});

test("the fine ends the guard's grudge, and nobody else's", () => {
  expect(row('fine')).toEqual({ ...row('trial'), guard: 'player 0' });
});
