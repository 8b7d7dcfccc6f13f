import { Zap } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { CardFight } from '../../../examples/card-fight/card-fight.js';
import { Bar } from '../ui/bar.js';
import { Button } from '../ui/button.js';
import { Note } from '../ui/note.js';
import { Panel } from '../ui/panel.js';
import type { Action } from './campaign.js';
import { HandCard } from './hand-card.js';
import { describeIntent, MOVES, VERDICTS } from './moves.js';

interface FightPanelProps {
  readonly fight: CardFight;
  readonly number: number;
  readonly onAction: (action: Action) => void;
  readonly onNextFight: () => void;
}

export function FightPanel({ fight, number, onAction, onNextFight }: FightPanelProps): ReactNode {
  const { turn, player, boss, hand } = fight.state;
  const { balance, winner } = fight;
  const { Icon } = MOVES[fight.state.intent.move];
  const endTurn = useRef<HTMLButtonElement>(null);
  return (
    <Panel
      title="Play your cards"
      step={1}
      actions={
        <span className="tag">
          Fight {number} · Turn {turn}
        </span>
      }
    >
      <div className="fighters">
        <Fighter name="You" health={player.health} max={balance.playerHealth}>
          Block {player.block} · Strength {player.strength}
        </Fighter>
        <Fighter name="Boss" health={boss.health} max={balance.bossHealth}>
          Armour {boss.armour}
          {boss.riposte > 0 && ` · Hits back for ${boss.riposte} at each attack`}
          {boss.thorns > 0 && ` · Each skill or power costs you ${boss.thorns} health`}
        </Fighter>
      </div>
      <div className="intent" role="status">
        {winner ? (
          <Note tone={winner === 'player' ? 'success' : 'error'}>
            <strong>{VERDICTS[winner]}</strong> Go on to the next fight, or replay this deal.
          </Note>
        ) : (
          <div className="note" data-tone="warning">
            <Icon />
            <div>
              When you end the turn, the boss will <strong>{describeIntent(fight)}</strong>.
            </div>
          </div>
        )}
      </div>
      <div className="hand" role="group" aria-label="Your hand">
        {hand.map((card, place) => (
          // Keyed by place, so that focus passes to the card that slides in.
          <HandCard
            key={place}
            name={card}
            bonus={player.strength}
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
          <Zap /> {player.energy} of {balance.energy} energy
        </span>
        <Button
          ref={endTurn}
          className="primary"
          onClick={() => (winner ? onNextFight() : onAction('endTurn'))}
        >
          {winner ? 'Next fight' : 'End turn'}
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
