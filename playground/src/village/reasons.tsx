import type { AttitudeExplanation, AttitudeReason } from 'grudgebook';
import type { ReactNode } from 'react';
import { count, rounded, signed } from '../ui/format.js';

interface ReasonsProps {
  readonly explanation: AttitudeExplanation<string>;
}

export function Reasons({ explanation: { attitude, reasons } }: ReasonsProps): ReactNode {
  return (
    <table className="reasons" aria-label="Reasons">
      <tbody>
        {reasons.map((reason, place) => {
          const [what, how] = describe(reason);
          return (
            <tr key={place}>
              <th scope="row">
                {what} <span className="hint">{how}</span>
              </th>
              <td data-tone={reason.value < 0 ? 'error' : 'success'}>{signed(reason.value, 2)}</td>
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{reasons.length > 0 ? 'Attitude' : 'Nothing on their mind'}</th>
          <td>{signed(attitude, 2)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

function describe(reason: AttitudeReason<string>): [what: string, how: string] {
  switch (reason.kind) {
    case 'baseline':
      return ['Baseline', 'how they feel about anyone'];
    case 'clamp':
      return ['Limit', 'held between the lowest and highest attitude'];
    case 'pool':
      return [reason.pool, 'a pool of lasting regard'];
    case 'memory': {
      const { type, context, timestamp, toldBy, hops = 0 } = reason.memory;
      const source = toldBy ? `heard from ${toldBy}, ${count(hops, 'hop')}` : 'seen';
      return [context ? `${type} “${context}”` : type, `day ${rounded(timestamp)}, ${source}`];
    }
  }
}
