import { EventType } from 'grudgebook';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { capitalize, signed } from '../ui/format.js';
import { Panel } from '../ui/panel.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import type { Rules } from './play-story.js';
import { MAX_TEXT, type DeedStep } from './story.js';

interface DeedFormProps {
  readonly rules: Rules;
  readonly villagers: readonly string[];
  readonly onDeed: (deed: DeedStep) => void;
}

export function DeedForm({ rules, villagers, onDeed }: DeedFormProps): ReactNode {
  const [chosenType, setType] = useState('attack');
  const [actor, setActor] = useState('player');
  const [context, setContext] = useState('');
  const [ticked, setTicked] = useState<readonly string[]>(['merchant']);

  // A new rules file or save may lack what was chosen.
  const listed = rules.toJSON().types;
  const types: readonly string[] = listed ? Object.keys(listed) : Object.values(EventType);
  const type = types.includes(chosenType) ? chosenType : types[0];
  const witnesses = villagers.filter((id) => ticked.includes(id));
  const name = actor.trim();

  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);

  return (
    <Panel title="Do a deed" step={1} className="deed-form">
      <form
        className="column"
        onSubmit={(event) => {
          event.preventDefault();
          if (type) onDeed({ kind: 'deed', type, actor: name, context: context.trim(), witnesses });
        }}
      >
        <SelectField
          label="Deed"
          value={type ?? ''}
          options={types.map((each) => [each, `${each} (${signed(rules.weightOf(each), 6)})`])}
          onChange={setType}
        />
        <div className="pair">
          <TextField
            label="Done by"
            value={actor}
            maxLength={MAX_TEXT}
            error={name ? undefined : 'Give a name.'}
            onChange={setActor}
          />
          <TextField
            label="Context"
            value={context}
            placeholder="optional"
            maxLength={MAX_TEXT}
            onChange={setContext}
          />
        </div>
        <fieldset>
          <legend>Witnesses</legend>
          <div className="witnesses">
            {villagers.map((id) => (
              <label key={id}>
                <input type="checkbox" checked={ticked.includes(id)} onChange={() => toggle(id)} />
                {capitalize(id)}
              </label>
            ))}
          </div>
        </fieldset>
        {!type && <p className="hint">The rules list no types. Add one to do a deed.</p>}
        {witnesses.length === 0 && <p className="hint">Tick at least one witness.</p>}
        <Button type="submit" className="primary" disabled={!type || !name || !witnesses.length}>
          Do the deed
        </Button>
      </form>
    </Panel>
  );
}
