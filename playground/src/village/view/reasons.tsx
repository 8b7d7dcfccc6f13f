import type { AttitudeExplanation, AttitudeReason, MemoryEvent } from 'grudgebook';
import type { ReactNode } from 'react';
import { capitalize, count, signed } from '../../ui/format.js';
import { Note } from '../../ui/note.js';
import { describeMemory } from '../story/describe-deed.js';
import type { Playthrough } from '../story/playthrough.js';

const LISTED = 4;

interface ReasonsProps {
  readonly explanation: AttitudeExplanation<string>;
  /** All that the villager remembers. */
  readonly memories: readonly MemoryEvent<string>[];
  readonly played: Playthrough;
}

export function Reasons({ explanation, memories, played }: ReasonsProps): ReactNode {
  const { attitude, reasons } = explanation;
  const sourcesOf = (reason: AttitudeReason<string>): string[] =>
    memories
      .filter(
        ({ pool, actor }) =>
          reason.kind === 'pool' && pool === reason.pool && actor === reason.actor,
      )
      .map((memory) => describeMemory(memory, played).join(' '));

  return (
    <table className="reasons" aria-label="Reasons">
      <tbody>
        {reasons.map((reason, place) => {
          const [what, how] = describe(reason, played);
          return (
            <tr key={place}>
              <th scope="row">
                {what} <span className="hint">{how}</span>
                <Latest lines={sourcesOf(reason)} className="sources hint" />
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

function describe(
  reason: AttitudeReason<string>,
  played: Playthrough,
): [what: string, how: string] {
  switch (reason.kind) {
    case 'baseline':
      return ['Baseline', 'how they feel about anyone'];
    case 'clamp':
      return ['Limit', 'held between the lowest and highest attitude'];
    case 'pool':
      return [reason.pool, `a running total for ${capitalize(reason.actor ?? 'someone unknown')}`];
    case 'memory':
      return describeMemory(reason.memory, played);
  }
}

interface LossesProps {
  readonly played: Playthrough;
  readonly villager: string;
  /** Undefined for everyone. */
  readonly actor: string | undefined;
}

/** The reasons that a villager no longer has, for lack of room. */
export function Losses({ played, villager, actor }: LossesProps): ReactNode {
  const lines = played.losses
    .filter((loss) => loss.villager === villager && (!actor || loss.memory.actor === actor))
    .toSorted((a, b) => Math.abs(a.memory.weight) - Math.abs(b.memory.weight))
    .map(({ memory, day }) => {
      const [what] = describeMemory(memory, played);
      return `${what} (${signed(memory.weight)}), on day ${day}`;
    });
  return (
    lines.length > 0 && (
      <Note tone="warning">
        <strong>Forgotten to make room.</strong>
        <Latest lines={lines} className="losses" />
      </Note>
    )
  );
}

/** The last few lines, last first, and a count of the rest. */
function Latest({ lines, className }: { lines: readonly string[]; className: string }): ReactNode {
  const rest = lines.length - LISTED;
  return (
    lines.length > 0 && (
      <ul className={className}>
        {lines
          .slice(-LISTED)
          .toReversed()
          .map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        {rest > 0 && <li>and {count(rest, 'other')}</li>}
      </ul>
    )
  );
}
