import { DEFAULT_THRESHOLDS, MemoryTracker, type Thresholds } from 'grudgebook';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { Panel } from '../ui/panel.js';
import { TextField } from '../ui/text-field.js';

const LABELS: Readonly<Record<keyof Thresholds, string>> = {
  attackFavour: 'Attacks to favour attack',
  attackToSkillRatio: 'Attacks per skill to exceed',
  undefendedTurns: 'Turns to be undefended',
  busyTurnCards: 'Cards in a busy turn',
};

interface TuningPanelProps {
  readonly memory: boolean;
  readonly thresholds: Thresholds;
  readonly onMemory: (memory: boolean) => void;
  readonly onThresholds: (thresholds: Thresholds) => void;
}

type Drafts = Partial<Record<keyof Thresholds, { text: string; error?: string }>>;

export function TuningPanel(props: TuningPanelProps): ReactNode {
  const { memory, thresholds, onMemory, onThresholds } = props;
  const [drafts, setDrafts] = useState<Drafts>({});

  const change = (name: keyof Thresholds, text: string): void => {
    try {
      // A blank goes to the library as text, which it refuses; Number would make it 0.
      const changed = { ...thresholds, [name]: text === '' ? text : Number(text) };
      onThresholds(new MemoryTracker({ thresholds: changed }).getMemory().thresholds);
      setDrafts({ ...drafts, [name]: { text } });
    } catch (error) {
      setDrafts({ ...drafts, [name]: { text, error: (error as Error).message } });
    }
  };
  const reset = (): void => {
    setDrafts({});
    onThresholds(DEFAULT_THRESHOLDS);
  };

  return (
    <Panel title="Tune it" step={4}>
      <p className="hint">Each change replays your cards so far under the new settings.</p>
      <label className="switch">
        Boss uses its memory
        <input
          type="checkbox"
          role="switch"
          checked={memory}
          onChange={(event) => onMemory(event.target.checked)}
        />
      </label>
      {(Object.keys(LABELS) as (keyof Thresholds)[]).map((name) => (
        <TextField
          key={name}
          label={LABELS[name]}
          type="number"
          min={0}
          step="any"
          value={drafts[name]?.text ?? thresholds[name]}
          error={drafts[name]?.error}
          onChange={(text) => change(name, text)}
        />
      ))}
      <Button onClick={reset}>Reset thresholds</Button>
    </Panel>
  );
}
