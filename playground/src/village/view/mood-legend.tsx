import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { capitalize, signed } from '../../ui/format.js';
import { NumberField } from '../../ui/number-field.js';
import type { MoodLimits, Moods } from './moods.js';

/** No attitude goes beyond this, either way. */
const FURTHEST = 1e9;
const NARROWEST_MOOD = 0.01;

interface MoodLegendProps {
  readonly moods: Moods;
  readonly onLimits: (limits: MoodLimits) => void;
}

/** The moods in a row, with the limit between each two. */
export function MoodLegend({ moods, onLimits }: MoodLegendProps): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const upper = moods.all.slice(1);
  const limits = upper.map(({ from }) => from);
  const beside = (place: number, side: 1 | -1): number => {
    const neighbour = limits[place + side];
    if (neighbour === undefined) return side * FURTHEST;
    return Number((neighbour - side * NARROWEST_MOOD).toFixed(6));
  };
  return (
    <div className="row legend">
      <ul className="row hint" aria-label="Moods">
        {moods.all.map(({ name, Face, from }) => (
          <li key={name} data-mood={name}>
            {from > -Infinity && <strong className="limit">{signed(from, 6)}</strong>} <Face />{' '}
            {name}
          </li>
        ))}
      </ul>
      <Button className="small" aria-label="Set the moods’ limits" onClick={() => setEditing(true)}>
        <SlidersHorizontal />
      </Button>
      {isEditing && (
        <Dialog title="The moods’ limits" onClose={() => setEditing(false)}>
          <div className="pair">
            {upper.map(({ name, from }, place) => (
              <NumberField
                key={name}
                label={`${capitalize(name)} from`}
                value={from}
                min={beside(place, -1)}
                max={beside(place, 1)}
                onCommit={(limit) => onLimits(limits.with(place, limit))}
              />
            ))}
          </div>
          <p className="hint">
            Moods are not part of the rules file. A game makes its own with <code>createBands</code>
            .
          </p>
        </Dialog>
      )}
    </div>
  );
}
