import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Panel } from '../../ui/panel.js';
import { nameDeed, placeDeed } from './describe-deed.js';
import type { DeedRecord, Playthrough, Village } from './playthrough.js';
import type { Step } from './story.js';

interface DeedLogProps {
  readonly played: Playthrough;
  readonly onStep: (step: Step) => void;
}

export function DeedLog({ played: { deeds, village }, onStep }: DeedLogProps): ReactNode {
  return (
    <Panel title="Deeds so far" className="deed-log">
      {deeds.length === 0 ? (
        <p className="hint">None yet.</p>
      ) : (
        <ol>
          {deeds.toReversed().map((deed) => (
            <li key={deed.number}>
              <p className={deed.exposedOn === undefined ? undefined : 'exposed'}>
                <strong>{nameDeed(deed, deed.number)}</strong>{' '}
                <span className="hint">{placeDeed(deed)}</span>
              </p>
              <p className="hint">{describeReach(deed, village)}</p>
              <div className="row" role="group" aria-label={nameDeed(deed, deed.number)}>
                <Button
                  className="small"
                  disabled={deed.exposedOn !== undefined || deed.id === undefined}
                  onClick={() => onStep({ kind: 'expose', deed: deed.number })}
                >
                  Expose as a lie
                </Button>
              </div>
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}

function describeReach({ id, exposedOn }: DeedRecord, village: Village): string {
  if (id === undefined) return 'Not in these rules';
  if (exposedOn !== undefined) return `Exposed on day ${exposedOn}`;
  return `Known to ${village.whoKnows(id).length} of ${village.size}`;
}
