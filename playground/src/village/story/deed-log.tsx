import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { list } from '../../ui/format.js';
import { Panel } from '../../ui/panel.js';
import { nameCulprit, nameDeed, placeDeed } from './describe-deed.js';
import { ForgiveDialog } from './forgive-dialog.js';
import type { DeedRecord, Playthrough, Village } from './playthrough.js';
import type { Step } from './story.js';

const PAGE = 20;

interface DeedLogProps {
  readonly played: Playthrough;
  readonly onStep: (step: Step) => void;
}

export function DeedLog({ played: { deeds, village, setting }, onStep }: DeedLogProps): ReactNode {
  const [toForgive, setToForgive] = useState<DeedRecord>();
  const [shown, setShown] = useState(PAGE);
  return (
    <Panel title="Deeds so far" className="deed-log">
      {deeds.length === 0 ? (
        <p className="hint">None yet.</p>
      ) : (
        <ol>
          {deeds
            .slice(-shown)
            .toReversed()
            .map((deed) => {
              const { number, id, exposedOn } = deed;
              const button = {
                className: 'small',
                disabled: exposedOn !== undefined || id === undefined,
              };
              return (
                <li key={number}>
                  <p className={exposedOn === undefined ? undefined : 'exposed'}>
                    <strong>{nameDeed(deed, number)}</strong>{' '}
                    <span className="hint">{placeDeed(deed)}</span>
                  </p>
                  <p className="hint">{describeReach(deed, village)}</p>
                  <div className="row" role="group" aria-label={nameDeed(deed, number)}>
                    <Button
                      {...button}
                      title="All who know of it learn who did it"
                      onClick={() => onStep({ kind: 'reveal', deed: number })}
                    >
                      Reveal
                    </Button>
                    <Button {...button} onClick={() => setToForgive(deed)}>
                      Forgive…
                    </Button>
                    <Button
                      {...button}
                      title="It is as if it had never happened"
                      onClick={() => onStep({ kind: 'expose', deed: number })}
                    >
                      Expose as a lie
                    </Button>
                  </div>
                </li>
              );
            })}
        </ol>
      )}
      {deeds.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>Show earlier deeds</Button>
      )}
      {toForgive && (
        <ForgiveDialog
          deed={toForgive}
          cast={setting.cast}
          onForgive={onStep}
          onClose={() => setToForgive(undefined)}
        />
      )}
    </Panel>
  );
}

function describeReach({ id, exposedOn, suspects }: DeedRecord, village: Village): string {
  if (id === undefined) return 'Not in these rules';
  if (exposedOn !== undefined) return `Exposed on day ${exposedOn}`;
  const mistakes = suspects.slice(1).flatMap((suspect) => {
    const { length } = village.whoBlames(id, suspect);
    return length > 0
      ? `${length} ${length === 1 ? 'blames' : 'blame'} ${nameCulprit(suspect)}`
      : [];
  });
  const reach = `Known to ${village.whoKnows(id).length} of ${village.size}`;
  return mistakes.length > 0 ? `${reach}: ${list(mistakes)}` : reach;
}
