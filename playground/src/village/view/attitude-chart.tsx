import { useMemo, type ReactNode } from 'react';
import { capitalize, list, signed } from '../../ui/format.js';
import type { Setting } from '../story/playthrough.js';
import type { Rules } from '../rules/draft.js';
import { Chart } from './chart.js';
import type { Moods } from './moods.js';
import { moodChanges, shorten, trace, type Point } from './trace.js';
import { MAX_DAYS_AHEAD, type View } from './view.js';

const NAMED_CHANGES = 4;

interface AttitudeChartProps {
  readonly setting: Setting;
  readonly originalRules: Rules;
  readonly villager: string;
  readonly view: View;
  readonly moods: Moods;
}

export function AttitudeChart(props: AttitudeChartProps): ReactNode {
  const { setting, originalRules, villager, moods } = props;
  const { actor, daysAhead } = props.view;

  const [now, before] = useMemo(() => {
    const follow = (rules: Rules) =>
      trace({ ...setting, rules }, ({ village }) =>
        village.get(villager).getAttitude({ actor: actor || undefined }),
      );
    const now = follow(setting.rules);
    const before = originalRules === setting.rules ? now : follow(originalRules);
    return [now, JSON.stringify(before) === JSON.stringify(now) ? undefined : before];
  }, [setting, originalRules, villager, actor]);

  const shown = shorten(now, daysAhead);
  const last = shown.forecast.at(-1)!;
  return (
    <>
      <p className="outlook">{describeOutlook(now.forecast, moods)}</p>
      <Chart
        title="Attitude by day"
        curves={[{ ...shown, name: 'attitude', colour: 'var(--accent)' }]}
        before={before && shorten(before, daysAhead)}
        bands={moods.all}
        marks={moodChanges(shown.forecast, moods)}
        format={(value) => signed(value, 2)}
      >
        <span className="key">So far</span>
        <span className="key dashed">
          Forecast: {signed(last.value)} on day {last.day}, if only days pass
        </span>
      </Chart>
    </>
  );
}

function describeOutlook(forecast: readonly Point[], moods: Moods): string {
  const changes = moodChanges(forecast, moods).slice(0, NAMED_CHANGES);
  if (changes.length === 0) {
    return `Still ${moods.of(forecast[0]!.value).name} in ${MAX_DAYS_AHEAD} days.`;
  }
  return `${capitalize(list(changes.map(({ day, value }) => `${moods.of(value).name} on day ${day}`)))}.`;
}
