import { useMemo, type ReactNode } from 'react';
import { capitalize } from '../../ui/format.js';
import { nameCulprit, nameDeed } from '../story/describe-deed.js';
import type { DeedRecord, Playthrough } from '../story/playthrough.js';
import { blameBadge } from './badges.js';
import { Chart } from './chart.js';
import { shorten, trace } from './trace.js';

/** The culprit's comes first. Suspects past the last colour are not drawn. */
const COLOURS = ['var(--good)', 'var(--bad)', 'var(--accent)', 'var(--warn)', 'var(--ink)'];

interface BlameChartProps {
  readonly played: Playthrough;
  readonly deed: DeedRecord;
  readonly villager: string;
  readonly daysAhead: number;
}

/** How many villagers blame each suspect for a deed, day by day. */
export function BlameChart({ played, deed, villager, daysAhead }: BlameChartProps): ReactNode {
  const curves = useMemo(
    () =>
      deed.suspects.slice(0, COLOURS.length).map((suspect, place) => ({
        name: capitalize(nameCulprit(suspect)),
        colour: COLOURS[place]!,
        ...trace(played.setting, ({ village, deeds }) =>
          // The deeds keep their order, so a shorter list has not reached this one.
          deeds.length > played.deeds.indexOf(deed)
            ? village.whoBlames(deed.id!, suspect).length
            : 0,
        ),
      })),
    [played, deed],
  );
  return (
    <>
      <p className="outlook">
        {capitalize(nameCulprit(deed.actor))} did {nameDeed(deed, deed.number)}.{' '}
        {blameBadge(played, deed, villager).spoken}.
      </p>
      <Chart
        title="Villagers who blame each suspect, by day"
        curves={curves.map((curve) => ({ ...curve, ...shorten(curve, daysAhead) }))}
        format={String}
        isWhole
      >
        {curves.map(({ name, colour, forecast }) => (
          <span key={name} className="key" style={{ '--key': colour } as object}>
            {name}: blamed by {forecast[0]!.value}
          </span>
        ))}
      </Chart>
    </>
  );
}
