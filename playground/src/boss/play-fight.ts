import { MovePredictor, type BossMove } from 'grudgebook';
import { CardFight, type FightOptions } from '../../../examples/card-fight/card-fight.js';
import { CARDS, type CardName } from '../../../examples/card-fight/cards.js';

export type Action = CardName | 'endTurn';

export interface CardChance {
  readonly card: CardName;
  readonly chance: number;
}

export interface GuessScore {
  readonly right: number;
  readonly total: number;
  /** How many a blind guess among the playable cards would get right, on average. */
  readonly blind: number;
}

export interface TurnRecord {
  readonly cards: readonly CardName[];
  readonly move: BossMove;
}

export interface PlayedFight {
  readonly fight: CardFight;
  /** How many of the actions were taken before the fight ended. */
  readonly taken: number;
  readonly turns: readonly TurnRecord[];
  /** The cards that can be played now, the likeliest first. */
  readonly guesses: readonly CardChance[];
  readonly score: GuessScore;
}

const CARD_NAMES = Object.keys(CARDS) as CardName[];

/**
 * Plays a fight from its first turn. The cards dealt depend on the seed alone, so the same actions
 * stay legal under any other option, until one side falls.
 */
export function playFight(options: FightOptions, actions: readonly Action[]): PlayedFight {
  const fight = new CardFight(options);
  const predictor = new MovePredictor<CardName, BossMove>({ moves: CARD_NAMES });
  const score = { right: 0, total: 0, blind: 0 };
  const turns: TurnRecord[] = [];
  let cards: CardName[] = [];
  let taken = 0;

  const guess = (): CardChance[] => {
    const { probabilityOf } = predictor.predict();
    const playable = CARD_NAMES.filter((card) => fight.canPlay(card));
    const sum = playable.reduce((total, card) => total + probabilityOf(card), 0);
    return playable
      .map((card) => ({ card, chance: probabilityOf(card) / sum }))
      .sort((a, b) => b.chance - a.chance);
  };

  for (const action of actions) {
    if (fight.winner) break;
    taken++;
    const { move } = fight.state.intent;
    if (action === 'endTurn') {
      fight.endTurn();
      turns.push({ cards, move });
      cards = [];
    } else {
      const guesses = guess();
      score.total++;
      score.blind += 1 / guesses.length;
      if (guesses[0]?.card === action) score.right++;
      fight.playCard(action);
      predictor.observe(action, move);
      cards.push(action);
    }
  }
  return { fight, taken, turns, guesses: guess(), score };
}
