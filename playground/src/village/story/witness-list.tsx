import type { ReactNode } from 'react';
import { capitalize } from '../../ui/format.js';
import type { Witness } from './story.js';

interface WitnessListProps {
  readonly villagers: readonly string[];
  readonly witnesses: readonly Witness[];
  readonly onChange: (witnesses: readonly Witness[]) => void;
}

export function WitnessList({ villagers, witnesses, onChange }: WitnessListProps): ReactNode {
  const without = (name: string): Witness[] => witnesses.filter((each) => each.name !== name);
  return (
    <fieldset>
      <legend>Witnesses</legend>
      <div className="witnesses">
        {villagers.map((name) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={witnesses.some((each) => each.name === name)}
              onChange={({ target }) =>
                onChange(target.checked ? [...witnesses, { name }] : without(name))
              }
            />
            {capitalize(name)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
