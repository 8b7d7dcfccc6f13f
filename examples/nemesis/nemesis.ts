import {
  HabitTracker,
  NpcMemory,
  type BossMove,
  type HabitTrackerSave,
  type NpcMemorySave,
  type TacticianSave,
} from 'grudgebook';
import { COUNTERPLAY } from '../card-fight/balance.js';
import { CardFight } from '../card-fight/card-fight.js';
import { CARDS, type CardName } from '../card-fight/cards.js';
import { createLearningBoss } from '../card-fight/learning-boss.js';
import { step, type Player } from '../card-fight/players.js';

export interface NemesisSave {
  readonly tactician: TacticianSave<BossMove>;
  readonly habits: HabitTrackerSave;
  readonly memory: NpcMemorySave;
}

/** How a fight ended, as the nemesis remembers it. A killing blow is a card or one of its moves. */
type Ending = { turn: number; blow: CardName | BossMove };

const BLOWS: Record<BossMove, string> = {
  attack: 'under my axe',
  defend: 'on my shield',
  damageOnCardPlay: 'among my thorns',
};

/** One boss for every run. It keeps what works, how the player fights, and what passed between them. */
export class Nemesis {
  /** It starts out easy, and settles at winning half of the fights. */
  readonly tactician = createLearningBoss({ winRate: 0.5, skill: -0.5 });
  readonly habits = new HabitTracker({ halfLifeTurns: 10 });
  readonly memory = new NpcMemory<'slewMe' | 'fellToMe', Ending>();

  static fromJSON(save: NemesisSave): Nemesis {
    const nemesis = new Nemesis();
    nemesis.tactician.restore(save.tactician);
    nemesis.habits.restore(save.habits);
    nemesis.memory.restore(save.memory);
    return nemesis;
  }

  toJSON(): NemesisSave {
    const { tactician, habits, memory } = this;
    return { tactician: tactician.toJSON(), habits: habits.toJSON(), memory: memory.toJSON() };
  }

  /** What it says as a fight begins. */
  taunt(): string {
    const { memories } = this.memory;
    const last = memories[memories.length - 1];
    if (!last?.data) return 'Who dares?';

    const { turn, blow } = last.data;
    const deaths = this.memory.countMemories('slewMe');
    const { blockRate } = this.habits.getHabits();
    return [
      last.type === 'slewMe'
        ? `I still feel that ${blow} from turn ${turn}.`
        : `Back again? You died ${BLOWS[blow as BossMove]} on turn ${turn}.`,
      this.memory.getDisposition() === 'hostile' && deaths > 1 && `I owe you ${deaths} deaths.`,
      blockRate > 0.5 ? 'Hide behind your shield, then.' : 'You never did learn to block.',
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** Plays one fight to its end. The fight itself tells the tactician the scores and who won. */
  fight(player: Player, seed: number | string): CardFight {
    const fight = new CardFight({ seed, balance: COUNTERPLAY, tactician: this.tactician });
    let card: CardName | undefined;
    while (!fight.winner) {
      card = step(fight, player);
      if (card) {
        this.habits.onCardPlayed(CARDS[card].type);
        this.habits.onBlockGained(CARDS[card].block ?? 0);
      } else {
        this.habits.onTurnEnded();
      }
    }
    this.habits.ingest({ type: 'combatEnded' });

    const { turn, history } = fight.state;
    this.memory.remember(
      fight.winner === 'player'
        ? { type: 'slewMe', weight: -10, data: { turn, blow: card! } }
        : { type: 'fellToMe', weight: 5, data: { turn, blow: history[history.length - 1]! } },
    );
    return fight;
  }
}
