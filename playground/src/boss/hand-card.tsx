import { Shield, Sparkles, Sword, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { CARDS, type CardName } from '../../../examples/card-fight/cards.js';
import { BareButton } from '../ui/button.js';
import { capitalize } from '../ui/format.js';

const LOOKS = {
  attack: { Icon: Sword, tone: 'error' },
  skill: { Icon: Shield, tone: 'success' },
  power: { Icon: Sparkles, tone: 'info' },
};

interface HandCardProps {
  readonly name: CardName;
  /** The player's strength, which adds to an attack's damage. */
  readonly bonus: number;
  readonly isPlayable: boolean;
  readonly onPlay: () => void;
}

export function HandCard({ name, bonus, isPlayable, onPlay }: HandCardProps): ReactNode {
  const { type, cost, damage, block, strength } = CARDS[name];
  const { Icon, tone } = LOOKS[type];
  const effect = damage
    ? `${damage + bonus} damage`
    : block
      ? `${block} block`
      : `+${strength} strength`;
  return (
    <BareButton
      className="card"
      data-tone={tone}
      aria-label={`${capitalize(name)}: ${type}, ${effect}, ${cost} energy`}
      disabled={!isPlayable}
      onClick={onPlay}
    >
      <span className="energy">
        <Zap /> {cost}
      </span>
      <Icon />
      <strong>{capitalize(name)}</strong>
      <span>{effect}</span>
      <span className="card-type">{type}</span>
    </BareButton>
  );
}
