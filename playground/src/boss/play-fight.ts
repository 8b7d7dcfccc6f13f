import { MovePredictor, type BossMove, type Tactician } from 'grudgebook';
import { COUNTERPLAY } from '../../../examples/card-fight/balance.js';
import { CardFight } from '../../../examples/card-fight/card-fight.js';
import { CARDS, type CardName } from '../../../examples/card-fight/cards.js';
import { createLearningBoss, healthLead } from '../../../examples/card-fight/learning-boss.js';
import { fightNumber, type Campaign } from './campaign.js';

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
  /** Undefined if the fight ended before the boss could move. */
  readonly move?: BossMove;
}

export interface PlayedFight {
  readonly fight: CardFight;
  readonly boss: Tactician<BossMove>;
  /** The boss's skill when the fight began. */
  readonly firstSkill: number;
  readonly turns: readonly TurnRecord[];
  /** The cards that can be played now, the likeliest first. */
  readonly guesses: readonly CardChance[];
  readonly score: GuessScore;
}

const CARD_NAMES = Object.keys(CARDS) as CardName[];

function createBoss({ tuning, learned }: Campaign): Tactician<BossMove> {
  const { goal, closeFinishes } = tuning;
  const lead = closeFinishes ? healthLead(COUNTERPLAY) : undefined;
  const boss = createLearningBoss({ [goal]: tuning[goal], lead });
  if (learned !== undefined) boss.restore(learned);
  return boss;
}

/**
 * Plays the present fight from its first turn. The cards dealt depend on the seed and the fight's
 * number alone, so the same actions stay legal under any tuning, until one side falls.
 */
export function playFight(campaign: Campaign, memory: boolean): PlayedFight {
  const boss = memory ? createBoss(campaign) : createLearningBoss({ skill: 0 });
  const firstSkill = boss.skill;
  const fight = new CardFight({
    seed: `${campaign.seed}/${fightNumber(campaign)}`,
    balance: COUNTERPLAY,
    thresholds: campaign.tuning.thresholds,
    tactician: boss,
    memory,
  });
  const predictor = new MovePredictor<CardName, BossMove>({ moves: CARD_NAMES });
  const score = { right: 0, total: 0, blind: 0 };
  const turns: TurnRecord[] = [];
  let cards: CardName[] = [];

  const guess = (): CardChance[] => {
    const { probabilityOf } = predictor.predict();
    const playable = CARD_NAMES.filter((card) => fight.canPlay(card));
    const sum = playable.reduce((total, card) => total + probabilityOf(card), 0);
    return playable
      .map((card) => ({ card, chance: probabilityOf(card) / sum }))
      .sort((a, b) => b.chance - a.chance);
  };

  for (const action of campaign.actions) {
    if (fight.winner) break;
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
      if (fight.winner) turns.push({ cards });
    }
  }
  return { fight, boss, firstSkill, turns, guesses: guess(), score };
}
