import { Link, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { capitalize } from '../../ui/format.js';
import { NumberField } from '../../ui/number-field.js';
import { SelectField } from '../../ui/select-field.js';
import type { Actions } from '../actions.js';
import { namesIn, neighboursOf, setTrust, tie, trustOf, untie, type Cast } from './cast.js';

interface TieListProps {
  readonly cast: Cast;
  readonly name: string;
  readonly onEdit: Actions['editCast'];
}

/** One villager's ties, with the trust each way. */
export function TieList({ cast, name, onEdit }: TieListProps): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const tieButton = useRef<HTMLButtonElement>(null);
  const neighbours = neighboursOf(cast, name);
  const strangers = namesIn(cast).filter((other) => other !== name && !neighbours.includes(other));
  const stranger = strangers.find((other) => other === chosen) ?? strangers[0];

  const trustField = (from: string, to: string): ReactNode => (
    <NumberField
      label={`${capitalize(to)}’s trust in ${capitalize(from)}`}
      isLabelHidden
      value={trustOf(cast, from, to)}
      min={0}
      max={1}
      onCommit={(trust) =>
        onEdit('the change of trust', (cast) => setTrust(cast, { from, to, trust }))
      }
    />
  );
  const cut = (other: string): void => {
    tieButton.current?.focus();
    onEdit('the untying', (cast) => untie(cast, name, other));
  };

  return (
    <>
      {neighbours.length > 0 && (
        <ul className="tie-list" aria-label="Ties">
          <li className="hint" aria-hidden>
            <span>Talks with</span> <span>Trusts them</span> <span>Is trusted</span>
          </li>
          {neighbours.map((other) => (
            <li key={other}>
              <span>{capitalize(other)}</span>
              {trustField(other, name)}
              {trustField(name, other)}
              <Button
                className="small"
                aria-label={`Untie from ${capitalize(other)}`}
                onClick={() => cut(other)}
              >
                <X />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div className="with-button">
        <SelectField
          label="New tie with"
          value={stranger ?? ''}
          options={strangers.map((other) => [other, capitalize(other)])}
          onChange={setChosen}
        />
        <Button
          ref={tieButton}
          disabled={stranger === undefined}
          onClick={() => onEdit('the new tie', (cast) => tie(cast, name, stranger!))}
        >
          <Link /> Tie
        </Button>
      </div>
      <p className="hint">
        News travels along ties. Trust, from 0 to 1, is how much of it is believed.
      </p>
    </>
  );
}
