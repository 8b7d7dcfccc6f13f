import type { BossMove, TacticianExplanation } from 'grudgebook';
import type { ReactNode } from 'react';
import { Bar } from '../ui/bar.js';
import { list, percent, signed } from '../ui/format.js';
import { Panel } from '../ui/panel.js';
import { MOVES } from './moves.js';

/** What sets off each of the rules of a `BossAI`. */
const CAUSES: Readonly<Record<string, string>> = {
  strikeUndefended: 'you are undefended',
  guardAgainstAttacks: 'you favour attack',
  punishBusyTurn: 'you had a busy turn',
};

interface OddsPanelProps {
  readonly explanation: TacticianExplanation<BossMove>;
  readonly hasMemory: boolean;
}

export function OddsPanel({ explanation, hasMemory }: OddsPanelProps): ReactNode {
  return (
    <Panel
      title="See how it chose"
      step={2}
      actions={
        <span className="tag" data-tone={hasMemory ? 'info' : undefined}>
          {hasMemory ? `Skill ${signed(explanation.skill, 2)}` : 'Memory off'}
        </span>
      }
    >
      <p className="hint">
        Its odds when this turn began. The higher its skill, the more they lean to the move that has
        been worth most against you, in points of your health.
      </p>
      <ul className="odds">
        {explanation.moves.map(({ move, odds, worth, baseWeight, weight, rules }) => {
          const { name, Icon } = MOVES[move];
          return (
            <li key={move}>
              <p className="row">
                <Icon /> {name}
                <span className="hint">
                  {hasMemory && (worth === null ? 'worth unknown' : `worth ${worth.toFixed(1)}`)}
                </span>
                <strong>{percent(odds)}</strong>
              </p>
              <Bar share={odds} />
              {rules.length > 0 && (
                <p className="hint">
                  Weight {baseWeight} {signed(weight - baseWeight)}, as{' '}
                  {list(rules.map((rule) => CAUSES[rule] ?? rule))}
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
