import type { PlayerMemory } from 'grudgebook';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Figures } from '../ui/figures.js';
import { count } from '../ui/format.js';
import { Note } from '../ui/note.js';
import { Panel } from '../ui/panel.js';

interface MemoryPanelProps {
  readonly snapshot: PlayerMemory;
  readonly isUsed: boolean;
  readonly children: ReactNode;
}

export function MemoryPanel({ snapshot, isUsed, children }: MemoryPanelProps): ReactNode {
  const { attackFavour, attackToSkillRatio, undefendedTurns, busyTurnCards } = snapshot.thresholds;
  const verdicts = [
    {
      name: 'Favours attack',
      holds: snapshot.favoursAttack(),
      needs: `${count(attackFavour, 'attack')}, and more than ${attackToSkillRatio} per skill`,
    },
    {
      name: 'Undefended',
      holds: snapshot.isUndefended(),
      needs: `${count(undefendedTurns, 'turn')} running without block`,
    },
    {
      name: 'Busy turn',
      holds: snapshot.hadBusyTurn(),
      needs: `${count(busyTurnCards, 'card')} last turn`,
    },
  ];
  return (
    <Panel title="What it saw in this fight">
      {!isUsed && <Note tone="warning">Memory is off: the boss ignores all of this.</Note>}
      <Figures
        of={{
          'Attacks played': snapshot.attackCardsPlayed,
          'Skills played': snapshot.skillCardsPlayed,
          'Turns, no block': snapshot.consecutiveTurnsWithoutBlock,
          'Cards last turn': snapshot.cardsPlayedLastTurn,
        }}
      />
      <ul className="verdicts">
        {verdicts.map(({ name, holds, needs }) => (
          <li key={name}>
            <div>
              <strong>{name}</strong>
              <p className="hint">Takes {needs}</p>
            </div>
            <span className="tag" data-tone={holds ? 'info' : undefined}>
              {holds ? <CircleCheck /> : <Circle />}
              {holds ? 'Yes' : 'No'}
            </span>
          </li>
        ))}
      </ul>
      {children}
    </Panel>
  );
}
