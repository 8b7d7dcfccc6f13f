import type { ReactNode } from 'react';
import { percent, signed } from '../ui/format.js';
import { Note } from '../ui/note.js';
import { Panel } from '../ui/panel.js';
import { SelectField } from '../ui/select-field.js';
import { Slider } from '../ui/slider.js';
import { Switch } from '../ui/switch.js';
import type { Tuning } from './campaign.js';
import type { PlayedFight } from './play-fight.js';

interface TuningPanelProps {
  readonly tuning: Tuning;
  readonly boss: PlayedFight['boss'];
  /** Changes in a row with the same `run` are one step for Undo. */
  readonly onTune: (changes: Partial<Tuning>, run?: string) => void;
}

export function TuningPanel({ tuning, boss, onTune }: TuningPanelProps): ReactNode {
  const { memory, goal, skill, winRate, closeFinishes } = tuning;

  return (
    <Panel title="Tune it" step={4}>
      <p className="hint">Each change replays this fight. Earlier ones stay as they were fought.</p>
      <SelectField<Tuning['goal']>
        label="Difficulty"
        value={goal}
        options={[
          ['skill', 'A fixed skill'],
          ['winRate', 'Steered to a win rate'],
        ]}
        onChange={(goal) => onTune({ goal })}
      />
      {goal === 'skill' ? (
        <Slider
          label="Skill, from worst move to best"
          min={-1}
          value={skill}
          format={signed}
          onChange={(skill) => onTune({ skill }, 'skill')}
        />
      ) : (
        <Slider
          label="Fights the boss should win"
          min={0}
          value={winRate}
          format={percent}
          onChange={(winRate) => onTune({ winRate }, 'winRate')}
        />
      )}
      {boss.isAtLimit && (
        <Note tone="warning">
          This boss is too {boss.skill > 0 ? 'weak' : 'strong'} to hold that rate against you.
        </Note>
      )}
      <Switch
        label="Aim for close finishes"
        isOn={closeFinishes}
        onChange={(closeFinishes) => onTune({ closeFinishes })}
      />
      <Switch
        label="Boss uses its memory"
        isOn={memory}
        onChange={(memory) => onTune({ memory })}
      />
    </Panel>
  );
}
