import { BossMove } from 'grudgebook';
import { Eraser, FastForward } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PLAYERS, type Player } from '../../../examples/card-fight/players.js';
import { Button } from '../ui/button.js';
import { capitalize, signed } from '../ui/format.js';
import { Panel } from '../ui/panel.js';
import { SelectField } from '../ui/select-field.js';
import type { FightSummary } from './campaign.js';
import { MOVES, WINNERS } from './moves.js';

type Style = keyof typeof PLAYERS;

interface LearningPanelProps {
  readonly fights: readonly FightSummary[];
  readonly onPlayOut: (player: Player) => void;
  readonly onForget: () => void;
}

export function LearningPanel({ fights, onPlayOut, onForget }: LearningPanelProps): ReactNode {
  const [style, setStyle] = useState<Style>('all-out attack');
  const wins = fights.filter(({ winner }) => winner === 'boss').length;
  return (
    <Panel
      title="See it learn, fight by fight"
      step={3}
      actions={
        <Button className="small" disabled={fights.length === 0} onClick={onForget}>
          <Eraser /> New boss
        </Button>
      }
    >
      <div className="with-button">
        <SelectField
          label="Let a script play, in the style of"
          value={style}
          options={(Object.keys(PLAYERS) as Style[]).map((name) => [name, capitalize(name)])}
          onChange={setStyle}
        />
        <Button repeats onClick={() => onPlayOut(PLAYERS[style])}>
          <FastForward /> Play a fight
        </Button>
      </div>
      <p className="hint" role="status">
        {fights.length === 0
          ? 'No fight has ended yet.'
          : `The boss has won ${wins} of the last ${fights.length}. Each row has what its moves were worth at the end.`}
      </p>
      {fights.length > 0 && (
        <div className="fights" role="group" aria-label="Fights" tabIndex={0}>
          <table className="turns">
            <thead>
              <tr>
                {['Fight', 'Winner', 'Skill', ...Object.values(MOVES).map(({ name }) => name)].map(
                  (heading) => (
                    <th key={heading}>{heading}</th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {fights.toReversed().map((fight) => (
                <FightRow key={fight.number} fight={fight} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Panel>
  );
}

function FightRow({ fight }: { readonly fight: FightSummary }): ReactNode {
  const { number, winner, skill, worths } = fight;
  const best = Math.max(...Object.values(worths).map((worth) => worth ?? -Infinity));
  return (
    <tr>
      <td>{number}</td>
      <td>{WINNERS[winner]}</td>
      <td>{skill === null ? 'off' : signed(skill, 2)}</td>
      {Object.values(BossMove).map((move) => {
        const Worth = worths[move] === best ? 'mark' : 'span';
        return (
          <td key={move}>
            <Worth>{worths[move]?.toFixed(1) ?? '–'}</Worth>
          </td>
        );
      })}
    </tr>
  );
}
