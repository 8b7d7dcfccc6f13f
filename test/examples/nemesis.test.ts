import { expect, test } from 'vitest';
import { PLAYERS } from '../../examples/card-fight/players.js';
import { Nemesis } from '../../examples/nemesis/nemesis.js';
import { throughJson } from '../support/saves.js';

test('it has nothing to say of a stranger', () => {
  expect(new Nemesis().taunt()).toBe('Who dares?');
});

test('it taunts with how the last fight ended', () => {
  const nemesis = new Nemesis();
  const winners = new Set();
  for (let run = 1; run <= 30; run++) {
    const { winner, state } = nemesis.fight(PLAYERS['all-out attack'], run);
    const ending = winner === 'player' ? `that ${state.discardPile.at(-1)} from` : 'You died .* on';
    expect(nemesis.taunt()).toMatch(new RegExp(`${ending} turn ${state.turn}\\.`));
    winners.add(winner);
  }
  expect(winners.size).toBe(2);
});

test("its taunt follows the player's habits", () => {
  const nemesis = new Nemesis();
  nemesis.fight(PLAYERS['all-out attack'], 1);
  expect(nemesis.taunt()).toContain('never did learn to block');
  nemesis.fight(PLAYERS.turtle, 2);
  expect(nemesis.taunt()).toContain('Hide behind your shield');
});

test('one that is saved between runs is the same as one that is kept', () => {
  const kept = new Nemesis();
  let loaded = new Nemesis();
  Object.values(PLAYERS).forEach((player, run) => {
    expect(loaded.fight(player, run).toJSON()).toEqual(kept.fight(player, run).toJSON());
    loaded = Nemesis.fromJSON(throughJson(loaded));
    expect(loaded.taunt()).toBe(kept.taunt());
  });
});
