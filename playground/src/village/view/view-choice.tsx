import type { ReactNode } from 'react';
import { capitalize } from '../../ui/format.js';
import { SelectField } from '../../ui/select-field.js';
import type { Playthrough } from '../story/playthrough.js';
import { EVERYONE, type View } from './view.js';

type Subject = Pick<View, 'feeling' | 'deed'>;

interface ViewChoiceProps {
  readonly played: Playthrough;
  readonly actors: readonly string[];
  readonly view: View;
  readonly onLook: (view: Partial<View>) => void;
}

export function ViewChoice({ played, actors, view, onLook }: ViewChoiceProps): ReactNode {
  const deeds = played.deeds.filter(({ id }) => id !== undefined).toReversed();
  return (
    <div className="row view-choice">
      <SelectField<Subject>
        inline
        label="Show"
        value={{ feeling: view.feeling, deed: view.deed }}
        options={[
          [{}, 'attitude'],
          ...played.setting.rules.feelings.map((feeling) => [{ feeling }, feeling] as const),
          ...deeds.map(
            ({ number, type }) => [{ deed: number }, `blame for #${number} ${type}`] as const,
          ),
        ]}
        onChange={({ feeling, deed }) => onLook({ feeling, deed })}
      />
      <SelectField
        inline
        label="Toward"
        value={view.actor}
        options={[...actors, EVERYONE].map((name) => [name, capitalize(name) || 'everyone'])}
        onChange={(actor) => onLook({ actor })}
      />
    </div>
  );
}
