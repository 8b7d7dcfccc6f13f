import type { BossMove } from 'grudgebook';
import { Flame, Shield, Sword, type LucideIcon } from 'lucide-react';

/** How each of the boss's moves is shown. */
export const MOVES: Readonly<Record<BossMove, { name: string; Icon: LucideIcon }>> = {
  attack: { name: 'Attack', Icon: Sword },
  defend: { name: 'Defend', Icon: Shield },
  damageOnCardPlay: { name: 'Damage on card play', Icon: Flame },
};
