import { Zap } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import {
  BALANCE,
  type CardFight,
  type FightState,
} from '../../../examples/card-fight/card-fight.js';
import { Bar } from '../ui/bar.js';
import { Button } from '../ui/button.js';
import { Note } from '../ui/note.js';
import { Panel } from '../ui/panel.js';
import { HandCard } from './hand-card.js';
import { MOVES } from './moves.js';
import type { Action } from './play-fight.js';

interface FightPanelProps {
  readonly fight: CardFight;
  readonly onAction: (action: Action) => void;
}

export function FightPanel({ fight, onAction }: FightPanelProps): ReactNode {
  const { turn, player, boss, hand } = fight.state;
  const endTurn = useRef<HTMLButtonElement>(null);
  return (
    <Panel title="Play your cards" step={1} actions={<span className="tag">Turn {turn}</span>}>
      <div className="fighters">
        <Fighter name="You" health={player.health} max={BALANCE.playerHealth}>
          Block {player.block} · Strength {player.strength}
        </Fighter>
        <Fighter name="Boss" health={boss.health} max={BALANCE.bossHealth}>
          Armour {boss.armour}
          {boss.thorns > 0 && ` · Each card hurts you for ${boss.thorns}`}
        </Fighter>
      </div>
      <div role="status">
        {fight.winner ? (
          <Note tone={fight.winner === 'player' ? 'success' : 'error'}>
            <strong>{fight.winner === 'player' ? 'You win.' : 'The boss wins.'}</strong> Undo, or
            replay the seed to try the same deal again.
          </Note>
        ) : (
          <Intent state={fight.state} />
        )}
      </div>
      <div className="hand" role="group" aria-label="Your hand">
        {hand.map((card, place) => (
          // Keyed by place, so that focus passes to the card that slides in.
          <HandCard
            key={place}
            name={card}
            isPlayable={fight.canPlay(card)}
            onPlay={() => {
              if (place === hand.length - 1) endTurn.current?.focus({ preventScroll: true });
              onAction(card);
            }}
          />
        ))}
      </div>
      <div className="row turn-end">
        <span className="energy">
          <Zap /> {player.energy} of {BALANCE.energy} energy
        </span>
        <Button
          ref={endTurn}
          className="primary"
          disabled={fight.winner !== undefined}
          onClick={() => onAction('endTurn')}
        >
          End turn
        </Button>
      </div>
    </Panel>
  );
}

interface FighterProps {
  readonly name: string;
  readonly health: number;
  readonly max: number;
  readonly children: ReactNode;
}

function Fighter({ name, health, max, children }: FighterProps): ReactNode {
  return (
    <div className="fighter" role="group" aria-label={name}>
      <p className="row">
        <strong>{name}</strong> {health} / {max}
      </p>
      <Bar share={health / max} />
      <p className="hint">{children}</p>
    </div>
  );
}

function Intent({ state }: { readonly state: FightState }): ReactNode {
  const { move } = state.intent;
  const { Icon } = MOVES[move];
  const plan = {
    attack: `attack for ${state.boss.attack}`,
    defend: `defend with ${BALANCE.bossArmour} armour`,
    damageOnCardPlay: `deal ${BALANCE.thorns} for each card of your next turn`,
  }[move];
  return (
    <div className="note" data-tone="warning">
      <Icon />
      <div>
        When you end the turn, the boss will <strong>{plan}</strong>.
      </div>
    </div>
  );
}
