import { explainAttitude } from 'grudgebook';
import { useMemo, useState, type ReactNode } from 'react';
import { capitalize } from '../ui/format.js';
import { Panel } from '../ui/panel.js';
import { SelectField } from '../ui/select-field.js';
import { AttitudeChart } from './attitude-chart.js';
import { moodOf } from './moods.js';
import type { Rules, Village } from './play-story.js';
import { Reasons } from './reasons.js';
import type { Story } from './story.js';
import { traceAttitude } from './trace-attitude.js';

const HORIZONS = ['7', '30', '90', '365'].map((days) => [days, `${days} days`] as const);

interface VillagerPanelProps {
  readonly story: Story;
  readonly rules: Rules;
  readonly originalRules: Rules;
  readonly village: Village;
  readonly villager: string;
  readonly actor: string | undefined;
}

export function VillagerPanel(props: VillagerPanelProps): ReactNode {
  const { story, rules, originalRules, village, villager, actor } = props;
  const [horizon, setHorizon] = useState('30');
  const explanation = explainAttitude(village.get(villager), { actor });
  const { name, Face, greeting } = moodOf(explanation.attitude);

  const { trace, before } = useMemo(() => {
    const query = { villager, actor, daysAhead: Number(horizon) };
    const trace = traceAttitude(story, rules, query);
    const before = rules === originalRules ? trace : traceAttitude(story, originalRules, query);
    return { trace, before: JSON.stringify(before) === JSON.stringify(trace) ? undefined : before };
  }, [story, rules, originalRules, villager, actor, horizon]);

  return (
    <Panel
      title="Pick a villager on the map"
      step={3}
      className="villager-panel"
      actions={
        <SelectField
          inline
          label="Forecast"
          value={horizon}
          options={HORIZONS}
          onChange={setHorizon}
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
      <AttitudeChart trace={trace} before={before} />
      <Reasons explanation={explanation} />
    </Panel>
  );
}
