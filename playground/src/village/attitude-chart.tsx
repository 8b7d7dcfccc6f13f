import type { ReactNode } from 'react';
import {
  CartesianGrid,
  DefaultZIndexes,
  Line,
  LineChart,
  ReferenceDot,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { signed } from '../ui/format.js';
import { useSize } from '../ui/use-size.js';
import type { Trace } from './trace-attitude.js';

const AXIS = { tick: { fill: 'var(--muted)', fontSize: 11 }, tickLine: false, axisLine: false };
const LINE = { dot: false, isAnimationActive: false, stroke: 'var(--accent)', strokeWidth: 2.25 };

interface AttitudeChartProps {
  readonly trace: Trace;
  /** The same story under the rules as they were before any edit. */
  readonly before: Trace | undefined;
}

interface Row {
  readonly day: number;
  readonly past?: number;
  readonly forecast?: number;
}

export function AttitudeChart({ trace, before }: AttitudeChartProps): ReactNode {
  const [ref, size] = useSize();
  const today = trace.forecast[0]!;
  const last = trace.forecast.at(-1)!;
  const rows: Row[] = [
    ...trace.past.map(({ day, attitude }) => ({ day, past: attitude })),
    ...trace.forecast.map(({ day, attitude }) => ({ day, forecast: attitude })),
  ];
  const old = before && [...before.past, ...before.forecast];

  return (
    <figure className="chart">
      <div ref={ref} className="plot">
        {size && (
          <LineChart
            {...size}
            data={rows}
            title="Attitude by day"
            margin={{ top: 18, right: 12, bottom: 0, left: 0 }}
          >
            <CartesianGrid vertical={false} stroke="var(--line)" />
            <XAxis
              {...AXIS}
              dataKey="day"
              type="number"
              domain={['dataMin', 'dataMax']}
              allowDecimals={false}
              tickCount={8}
              height={24}
              tickMargin={6}
              tickFormatter={(day: number) => `Day ${day}`}
            />
            <YAxis
              {...AXIS}
              width={44}
              domain={['auto', 'auto']}
              tickFormatter={(value: number) => signed(value, 2)}
            />
            <ReferenceLine y={0} stroke="var(--edge)" ifOverflow="extendDomain" />
            <ReferenceLine
              x={today.day}
              stroke="var(--edge)"
              label={{ value: 'Today', position: 'top', ...AXIS.tick }}
            />
            {old && (
              <Line
                {...LINE}
                data={old}
                dataKey="attitude"
                stroke="var(--edge)"
                strokeWidth={1.25}
                zIndex={DefaultZIndexes.line - 1}
                activeDot={false}
              />
            )}
            <Line {...LINE} dataKey="past" activeDot={false} />
            <Line {...LINE} dataKey="forecast" strokeDasharray="5 4" activeDot={false} />
            <ReferenceDot
              x={today.day}
              y={today.attitude}
              r={4.5}
              fill="var(--accent)"
              stroke="white"
            />
            <Tooltip
              isAnimationActive={false}
              filterNull={false}
              content={({ label }) => <Readout day={Number(label)} trace={trace} />}
            />
          </LineChart>
        )}
      </div>
      <figcaption className="row hint">
        <span className="key">So far</span>
        <span className="key dashed">
          Forecast: {signed(last.attitude)} on day {last.day}, with no more news
        </span>
        {old && <span className="key thin">Before your edits</span>}
      </figcaption>
    </figure>
  );
}

function Readout({ day, trace }: { readonly day: number; readonly trace: Trace }): ReactNode {
  const point = [...trace.past, ...trace.forecast].findLast((each) => each.day === day);
  return (
    point && (
      <p className="readout" role="status">
        Day {day}: <strong>{signed(point.attitude, 2)}</strong>
      </p>
    )
  );
}
