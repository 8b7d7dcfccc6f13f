import { Sunrise } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { capitalize, list } from '../../ui/format.js';
import { Note } from '../../ui/note.js';
import { Panel } from '../../ui/panel.js';
import { SelectField } from '../../ui/select-field.js';
import type { Actions } from '../actions.js';
import { findMisfits } from '../story/find-misfits.js';
import type { Playthrough } from '../story/playthrough.js';
import { MoodLegend } from './mood-legend.js';
import type { Moods } from './moods.js';
import { EVERYONE, type View } from './view.js';
import { VillageMap } from './village-map.js';

const NAMED_MISFITS = 4;

interface MapPanelProps {
  readonly played: Playthrough;
  readonly news: string;
  readonly actors: readonly string[];
  readonly view: View;
  readonly moods: Moods;
  readonly actions: Actions;
}

export function MapPanel({ played, news, actors, view, moods, actions }: MapPanelProps): ReactNode {
  const misfits = useMemo(() => findMisfits(played.setting).slice(0, NAMED_MISFITS), [played]);
  const wait = (days: number): void => actions.addStep({ kind: 'wait', days });
  return (
    <Panel
      title="Let the news travel"
      step={2}
      actions={
        <>
          <strong className="day">Day {played.day}</strong>
          <Button repeats className="primary" onClick={() => wait(1)}>
            <Sunrise /> Next day
          </Button>
          <Button repeats onClick={() => wait(7)}>
            Next week
          </Button>
        </>
      }
    >
      {misfits.length > 0 && (
        <Note tone="warning">
          <strong>This save was made under other rules.</strong> These have no{' '}
          {list(misfits.map((name) => `“${name}”`))}, so its attitudes may be wrong, or 0. Use
          Import rules to bring in your game’s.
        </Note>
      )}
      <div className="row news">
        <p role="status">{news}</p>
        <SelectField
          inline
          label="Toward"
          value={view.actor}
          options={[...actors, EVERYONE].map((name) => [name, capitalize(name) || 'everyone'])}
          onChange={(actor) => actions.look({ actor })}
        />
      </div>
      <VillageMap
        played={played}
        moods={moods}
        actor={view.actor || undefined}
        selected={view.villager}
        onSelect={(villager) => actions.look({ villager })}
      />
      <MoodLegend moods={moods} onLimits={actions.setMoodLimits} />
    </Panel>
  );
}
