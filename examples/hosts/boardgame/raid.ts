import type { Game } from 'boardgame.io';
import { INVALID_MOVE } from 'boardgame.io/core';
import { BossAI, createEnemyAIContext, MemoryTracker } from 'grudgebook';
import type { BossMove, MemoryTrackerSave } from 'grudgebook';

export interface RaidState {
  memory: MemoryTrackerSave;
  bossMoves: BossMove[];
}

const boss = new BossAI();

/** The players take turns against one boss, which learns how the party fights. */
export const raid: Game<RaidState> = {
  name: 'raid',
  setup: () => ({ memory: new MemoryTracker().toJSON(), bossMoves: [] }),
  moves: {
    playCard({ G }, card: unknown) {
      if (card !== 'attack' && card !== 'skill') return INVALID_MOVE;
      const tracker = MemoryTracker.fromJSON(G.memory);
      tracker.onCardPlayed(card);
      G.memory = tracker.toJSON();
    },
  },
  turn: {
    onEnd({ G, random }) {
      const tracker = MemoryTracker.fromJSON(G.memory);
      tracker.onTurnEnded();
      G.memory = tracker.toJSON();

      const playerMemory = tracker.getMemory();
      const context = createEnemyAIContext({ playerMemory, history: G.bossMoves });
      G.bossMoves.push(boss.decide(context, random.Number).move);
    },
  },
};
