import type { BossMove, DecisionExplanation } from 'grudgebook';
import type { ReactNode } from 'react';
import { Bar } from '../ui/bar.js';
import { count, percent, signed } from '../ui/format.js';
import { Panel } from '../ui/panel.js';
import { MOVES } from './moves.js';

interface OddsPanelProps {
  readonly explanation: DecisionExplanation<BossMove>;
}

export function OddsPanel({ explanation }: OddsPanelProps): ReactNode {
  const fired = explanation.rules.length;
  return (
    <Panel
      title="See how it chose"
      step={3}
      actions={
        <span className="tag" data-tone={fired ? 'info' : undefined}>
          {fired ? count(fired, 'rule') : 'No rule'} fired
        </span>
      }
    >
      <p className="hint">The odds it rolled against when this turn began.</p>
      <ul className="odds">
        {explanation.moves.map(({ move, odds, baseWeight, weight, rules }) => {
          const { name, Icon } = MOVES[move];
          return (
            <li key={move}>
              <p className="row">
                <Icon /> {name} <strong>{percent(odds)}</strong>
              </p>
              <Bar share={odds} />
              <p className="row hint">
                Base weight {baseWeight}{' '}
                {rules.length > 0 && (
                  <span className="tag" data-tone="info">
                    {signed(weight - baseWeight)} {rules.join(', ')}
                  </span>
                )}
              </p>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
