import { DEFAULT_THRESHOLDS, type Thresholds } from 'grudgebook';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { NumberField } from '../ui/number-field.js';

/** Far more cards or turns than a fight has. */
const MAX_THRESHOLD = 1000;

const LABELS: Readonly<Record<keyof Thresholds, string>> = {
  attackFavour: 'Attacks to favour attack',
  attackToSkillRatio: 'Attacks per skill to exceed',
  undefendedTurns: 'Turns to be undefended',
  busyTurnCards: 'Cards in a busy turn',
};

interface ThresholdFieldsProps {
  readonly thresholds: Thresholds;
  readonly onChange: (thresholds: Thresholds) => void;
}

export function ThresholdFields({ thresholds, onChange }: ThresholdFieldsProps): ReactNode {
  // As the fields' key, it makes a reset clear their mistakes too.
  const [resets, setResets] = useState(0);
  const reset = (): void => {
    setResets(resets + 1);
    onChange(DEFAULT_THRESHOLDS);
  };
  return (
    <>
      <div key={resets} className="pair">
        {(Object.keys(LABELS) as (keyof Thresholds)[]).map((name) => (
          <NumberField
            key={name}
            label={LABELS[name]}
            value={thresholds[name]}
            min={0}
            max={MAX_THRESHOLD}
            onCommit={(value) => onChange({ ...thresholds, [name]: value })}
          />
        ))}
      </div>
      <Button onClick={reset}>Reset thresholds</Button>
    </>
  );
}
