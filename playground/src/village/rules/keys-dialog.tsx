import type { ReactNode } from 'react';
import { Dialog } from '../../ui/dialog.js';

const KEYS = {
  weight: 'How good or bad a deed is.',
  fade: 'halfLife, rate, or hold and duration, in days. null never fades.',
  stack: 'Repeats count for less: limit, multiplier.',
  cooldown: 'Days in which a repeat is ignored.',
  pool: 'A lasting total from pools, which fades as a whole.',
  hearsay: 'What survives retelling: retention, lossPerHop, maxHops.',
};

export function KeysDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <Dialog title="What the keys mean" onClose={onClose}>
      <dl className="keys">
        {Object.entries(KEYS).map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <code>{key}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
