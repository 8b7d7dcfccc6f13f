import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { ImportButton } from '../ui/import-button.js';
import { Panel } from '../ui/panel.js';
import { SelectField } from '../ui/select-field.js';
import { PRESETS, type Preset } from './presets.js';
import { RulesEditor } from './rules-editor.js';
import type { RulesDraft } from './workspace.js';

const KEYS = {
  weight: 'How good or bad a deed is.',
  fade: 'halfLife, rate, or hold and duration, in days. null never fades.',
  stack: 'Repeats count for less: limit, multiplier.',
  cooldown: 'Days in which a repeat is ignored.',
  pool: 'A lasting total from pools, which fades as a whole.',
  hearsay: 'What survives retelling: retention, lossPerHop, maxHops.',
};

interface RulesPanelProps {
  readonly draft: RulesDraft;
  readonly onPreset: (preset: Preset) => void;
  readonly onType: (text: string) => void;
  readonly onImport: (file: File) => void;
  readonly onExport: () => void;
}

export function RulesPanel(props: RulesPanelProps): ReactNode {
  const { draft, onPreset, onType, onImport, onExport } = props;
  const options = PRESETS.map(({ name }) => [name, name] as const);
  if (!draft.preset) options.push(['', 'Your own rules']);
  const choose = (name: string): void => {
    const preset = PRESETS.find((each) => each.name === name);
    if (preset) onPreset(preset);
  };
  return (
    <Panel
      title="Tune the rules"
      step={4}
      className="rules-panel"
      actions={
        <SelectField
          inline
          label="Start from"
          value={draft.preset ?? ''}
          options={options}
          onChange={choose}
        />
      }
    >
      <RulesEditor text={draft.text} mistakes={draft.mistakes} onType={onType} />
      <details>
        <summary>What the keys mean</summary>
        <dl className="keys">
          {Object.entries(KEYS).map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <code>{key}</code>
              </dt>
              <dd className="hint">{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
      <div className="pair">
        <ImportButton label="Import rules" onFile={onImport} />
        <Button onClick={onExport}>
          <Download /> Export rules
        </Button>
      </div>
    </Panel>
  );
}
