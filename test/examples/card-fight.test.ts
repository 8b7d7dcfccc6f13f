import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { CardFight } from '../../examples/card-fight/card-fight.js';
import { DECK } from '../../examples/card-fight/cards.js';
import { PLAYERS, step } from '../../examples/card-fight/players.js';
import { compareBosses, playFights } from '../../examples/card-fight/tournament.js';
import { playFight } from '../../examples/demo/fight.js';
import { deepFreeze, throughJson } from '../support/saves.js';

/** A fight whose boss always plays `move`, with this hand on the table. */
function staged(move, hand = []) {
  const fight = new CardFight({ memory: false, weights: { attack: 0, defend: 0, [move]: 1 } });
  fight.state.hand = hand;
  return fight;
}

describe('the rules of the fight', () => {
  test('cards cost energy, and the tracker sees them', () => {
    const fight = staged('attack', ['focus', 'smash', 'jab', 'guard']);
    for (const card of ['focus', 'smash', 'jab']) fight.playCard(card);
    expect(fight.state.boss.health).toBe(130 - 15 - 4);
    expect(() => fight.playCard('guard')).toThrow('guard cannot be played now');
    expect(() => fight.playCard('dodge')).toThrow('dodge cannot be played now');
    fight.endTurn();
    expect(fight.tracker.getMemory()).toMatchObject({
      attackCardsPlayed: 2,
      skillCardsPlayed: 0,
      consecutiveTurnsWithoutBlock: 1,
      cardsPlayedLastTurn: 3,
    });
  });

  test('an attack goes through block, and the next is harder', () => {
    const fight = staged('attack', ['guard']);
    fight.playCard('guard');
    fight.endTurn();
    expect(fight.state.player.health).toBe(60 - 7);
    fight.endTurn();
    expect(fight.state.player.health).toBe(60 - 7 - 13);
  });

  test('defend gives armour for the next turn', () => {
    const fight = staged('defend');
    fight.endTurn();
    fight.state.hand = ['strike', 'smash'];
    fight.playCard('strike');
    expect(fight.state.boss).toMatchObject({ health: 130, armour: 4 });
    fight.playCard('smash');
    expect(fight.state.boss).toMatchObject({ health: 120, armour: 0 });
  });

  test('damageOnCardPlay hurts for each card of the next turn, but not for the killing blow', () => {
    const fight = staged('damageOnCardPlay');
    fight.endTurn();
    fight.state.hand = ['dodge', 'jab', 'jab'];
    fight.state.boss.health = 5;
    for (const card of ['dodge', 'jab', 'jab']) fight.playCard(card);
    expect(fight.state.player.health).toBe(60 - 1 - 3);
    expect(fight.winner).toBe('player');
    expect(() => fight.endTurn()).toThrow('the fight is over');
  });
});

test('a seed gives the same fight, also when saved and loaded after every card', () => {
  const players = fc.constantFrom(...Object.values(PLAYERS));
  const options = fc.record({
    memory: fc.boolean(),
    thresholds: fc.constantFrom({}, { busyTurnCards: 2 }),
  });
  fc.assert(
    fc.property(fc.nat(), players, options, (seed, player, given) => {
      const straight = new CardFight({ ...given, seed });
      let reloaded = new CardFight({ ...given, seed });
      while (!straight.winner) {
        expect(step(reloaded, player)).toBe(step(straight, player));
        reloaded = CardFight.fromJSON(deepFreeze(throughJson(reloaded)), given);
      }
      expect(reloaded.toJSON()).toEqual(straight.toJSON());
      const { hand, drawPile, discardPile } = straight.state;
      expect([...hand, ...drawPile, ...discardPile].sort()).toEqual([...DECK].sort());
    }),
  );
});

describe('without counterplay', () => {
  test("the stock rules move the boss's win rate by under 4 points", () => {
    const rows = compareBosses(1000).filter((row) => row[1] === 'memory');
    expect(rows).toHaveLength(Object.keys(PLAYERS).length);
    for (const row of rows) expect(Math.abs(parseFloat(row.at(-1)))).toBeLessThan(4);
  });

  test.each(Object.keys(PLAYERS))(
    'against %s, more attack wins more and more defend less',
    (name) => {
      const wins = (weights) =>
        playFights(PLAYERS[name], 1000, { memory: false, weights }).wins.filter(Boolean).length;
      const even = wins({});
      expect(wins({ attack: 70 })).toBeGreaterThan(even);
      expect(wins({ defend: 70 })).toBeLessThan(even);
    },
  );
});

test('the demo shows memory turning into odds', () => {
  const lines = [];
  const log = vi.spyOn(console, 'log').mockImplementation((line) => lines.push(line));
  playFight();
  log.mockRestore();
  expect(lines).toContain('  no rule fires: attack 50%, defend 50%, damageOnCardPlay 0%');
  expect(lines).toContain('  guardAgainstAttacks: attack 42%, defend 58%, damageOnCardPlay 0%');
  expect(lines.at(-1)).toBe('\nThe boss wins on turn 8.');
});
