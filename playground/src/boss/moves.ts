import type { BossMove } from 'grudgebook';
import { Flame, Shield, Sword, type LucideIcon } from 'lucide-react';
import type { CardFight } from '../../../examples/card-fight/card-fight.js';

/** How each of the boss's moves is shown. */
export const MOVES: Readonly<Record<BossMove, { name: string; Icon: LucideIcon }>> = {
  attack: { name: 'Attack', Icon: Sword },
  defend: { name: 'Defend', Icon: Shield },
  damageOnCardPlay: { name: 'Thorns', Icon: Flame },
};

/** Finishes the phrase "The boss will …". */
export function describeIntent({ state, balance }: CardFight): string {
  return {
    attack: `attack for ${state.boss.attack}`,
    defend: `take ${balance.bossArmour} armour, and hit back for ${balance.riposte} at each attack`,
    damageOnCardPlay: `deal ${balance.thorns}, through block, for each skill or power you play next`,
  }[state.intent.move];
}

export const WINNERS = { player: 'You', boss: 'Boss' };
export const VERDICTS = { player: 'You win.', boss: 'The boss wins.' };
