import type { CardFight } from './card-fight.js';
import type { CardName } from './cards.js';

/** Names the next card to play, or undefined to end the turn. */
export type Player = (fight: CardFight) => CardName | undefined;

/** Plays the first card of its list that it can, whatever the boss intends. */
function preferring(...cards: CardName[]): Player {
  return (fight) => cards.find((card) => fight.canPlay(card));
}

const attacker = preferring('smash', 'strike', 'jab');
const turtle = preferring('wall', 'guard', 'dodge', 'smash', 'strike');

export const PLAYERS = {
  'all-out attack': attacker,
  turtle,
  'cheap cards': preferring('dodge', 'focus', 'jab', 'strike', 'guard'),
  'attack, then turtle': (fight) => (fight.state.turn <= 4 ? attacker : turtle)(fight),
} satisfies Record<string, Player>;

/** Plays one card or ends the turn. Returns the card, if there was one. */
export function step(fight: CardFight, player: Player): CardName | undefined {
  const card = player(fight);
  if (card) fight.playCard(card);
  else fight.endTurn();
  return card;
}
