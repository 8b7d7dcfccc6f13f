import { CardFight } from '../card-fight/card-fight.js';
import type { CardName } from '../card-fight/cards.js';
import { PLAYERS, step } from '../card-fight/players.js';

/** One fight, turn by turn: what the boss remembers, the odds that follow, and what happens. */
export function playFight(): void {
  const fight = new CardFight({ seed: 21 });
  const player = PLAYERS['attack, then turtle'];
  console.log('The player attacks for four turns, then hides behind a shield.');

  while (!fight.winner) {
    const { turn, intent, explanation } = fight.state;
    const memory = fight.tracker.getMemory();
    const odds = explanation.moves.map(({ move, odds }) => `${move} ${Math.round(100 * odds)}%`);
    const cards: CardName[] = [];
    while (!fight.winner && fight.state.turn === turn) {
      const card = step(fight, player);
      if (card) cards.push(card);
    }
    const { boss, history } = fight.state;
    const answer = history.length === turn ? `the boss plays ${intent.move}` : 'the fight ends';

    console.log(
      `\nTurn ${turn}: the boss remembers attacks ${memory.attackCardsPlayed}, ` +
        `skills ${memory.skillCardsPlayed}, ` +
        `turns without block ${memory.consecutiveTurnsWithoutBlock}, ` +
        `cards last turn ${memory.cardsPlayedLastTurn}`,
    );
    console.log(`  ${intent.rules.join(' + ') || 'no rule fires'}: ${odds.join(', ')}`);
    console.log(
      `  You play ${cards.join(', ') || 'nothing'}; ${answer}. ` +
        `Health: you ${fight.state.player.health}, boss ${boss.health}`,
    );
  }
  console.log(`\nThe ${fight.winner} wins on turn ${fight.state.turn}.`);
}
