import type { ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { Panel } from '../ui/panel.js';
import type { DeedRecord, PlayedStory, Village } from './play-story.js';

interface DeedLogProps {
  readonly played: PlayedStory;
  readonly onExpose: (deed: number) => void;
}

export function DeedLog({ played: { deeds, village }, onExpose }: DeedLogProps): ReactNode {
  return (
    <Panel title="Deeds so far" className="deed-log">
      {deeds.length === 0 ? (
        <p className="hint">None yet.</p>
      ) : (
        <ol>
          {deeds.toReversed().map((deed) => (
            <li key={deed.number}>
              <p className={deed.exposedOn === undefined ? 'what' : 'what exposed'}>
                <strong>{deed.type}</strong> {deed.context && `“${deed.context}”`}
              </p>
              <p className="hint">
                Day {deed.day}
                {deed.actor && `, by ${deed.actor}`}
                <br />
                {describeReach(deed, village)}
              </p>
              <Button
                className="small"
                aria-label={`Expose as a lie: ${deed.type}, day ${deed.day}`}
                disabled={deed.exposedOn !== undefined || deed.id === undefined}
                onClick={() => onExpose(deed.number)}
              >
                Expose as a lie
              </Button>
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
