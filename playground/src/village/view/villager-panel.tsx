import { explainAttitude } from 'grudgebook';
import type { ReactNode } from 'react';
import { capitalize } from '../../ui/format.js';
import { Panel } from '../../ui/panel.js';
import { SelectField } from '../../ui/select-field.js';
import type { Rules } from '../rules/draft.js';
import type { Playthrough } from '../story/playthrough.js';
import { AttitudeChart } from './attitude-chart.js';
import type { Moods } from './moods.js';
import { Losses, Reasons } from './reasons.js';
import { HORIZONS, type View } from './view.js';

interface VillagerPanelProps {
  readonly played: Playthrough;
  readonly originalRules: Rules;
  readonly villager: string;
  readonly view: View;
  readonly moods: Moods;
  readonly onLook: (view: Partial<View>) => void;
}

export function VillagerPanel(props: VillagerPanelProps): ReactNode {
  const { played, originalRules, villager, view, moods, onLook } = props;
  const actor = view.actor || undefined;
  const npc = played.village.get(villager);
  const explanation = explainAttitude(npc, { actor });
  const { name, Face, greeting } = moods.of(explanation.attitude);

  return (
    <Panel
      title="Pick a villager on the map"
      step={3}
      className="villager-panel"
      actions={
        <SelectField
          inline
          label="Forecast"
          value={String(view.daysAhead)}
          options={HORIZONS.map((days) => [String(days), `${days} days`])}
          onChange={(days) => onLook({ daysAhead: Number(days) })}
        />
      }
    >
      <div className="greeting" data-mood={name}>
        <Face />
        <div>
          <h3>
            {capitalize(villager)} is {name}
          </h3>
          <q>{greeting}</q>
        </div>
      </div>
      <AttitudeChart {...{ setting: played.setting, originalRules, villager, view, moods }} />
      <Reasons explanation={explanation} memories={npc.memories} played={played} />
      <Losses played={played} villager={villager} actor={actor} />
    </Panel>
  );
}
