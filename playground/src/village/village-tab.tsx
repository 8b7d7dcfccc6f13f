import { Download, Eraser, Sunrise, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { ImportButton } from '../ui/import-button.js';
import { Panel } from '../ui/panel.js';
import { SelectField } from '../ui/select-field.js';
import { Toast } from '../ui/toast.js';
import { DeedForm } from './deed-form.js';
import { DeedLog } from './deed-log.js';
import { describeNews } from './describe-news.js';
import { actorsIn } from './game-save.js';
import { playStory } from './play-story.js';
import { RulesPanel } from './rules-panel.js';
import { useWorkspace } from './use-workspace.js';
import { VillageMap } from './village-map.js';
import './village.css';
import { VillagerPanel } from './villager-panel.js';

/** No actor has an empty name, so this one can stand for all of them together. */
const EVERYONE = '';

export function VillageTab(): ReactNode {
  const [{ story, draft, undos }, actions, notice] = useWorkspace();
  const [chosenVillager, setVillager] = useState('merchant');
  const [chosenActor, setActor] = useState('player');
  const { rules } = draft.good;
  const played = useMemo(() => playStory(story, rules), [story, rules]);

  // An undo or an import may take away what was chosen.
  const villagers = played.village.getMembers();
  const villager = villagers.includes(chosenVillager) ? chosenVillager : villagers[0]!;
  const doers = played.deeds.flatMap((deed) => deed.actor ?? []);
  const actors = [...new Set([...actorsIn(story.community), ...doers]), EVERYONE];
  const actor = (actors.includes(chosenActor) ? chosenActor : actors[0]) || undefined;

  return (
    <>
      <div className="intro">
        <p>
          <strong>See what a village remembers.</strong> Do a deed, let the news travel, then tune
          how long the grudge lasts.
        </p>
        <div className="row toolbar">
          <Button disabled={undos.length === 0} onClick={actions.undo}>
            <Undo2 /> Undo
          </Button>
          <Button disabled={story.steps.length === 0} onClick={actions.clearStory}>
            <Eraser /> Clear story
          </Button>
          <ImportButton label="Import save" onFile={actions.importSave} />
          <Button onClick={actions.exportSave}>
            <Download /> Export save
          </Button>
        </div>
      </div>
      <div className="village">
        <div className="column">
          <DeedForm
            rules={rules}
            villagers={villagers}
            onDeed={(deed) => {
              actions.addStep(deed);
              setActor(deed.actor);
            }}
          />
          <DeedLog played={played} onExpose={(deed) => actions.addStep({ kind: 'expose', deed })} />
        </div>
        <div className="column">
          <Panel
            title="Let the news travel"
            step={2}
            actions={
              <>
                <strong className="day">Day {played.day}</strong>
                <Button
                  className="primary"
                  onClick={() => actions.addStep({ kind: 'wait', days: 1 })}
                >
                  <Sunrise /> Next day
                </Button>
                <Button onClick={() => actions.addStep({ kind: 'wait', days: 7 })}>
                  Next week
                </Button>
              </>
            }
          >
            <div className="row news">
              <p role="status">{describeNews(played.news)}</p>
              <SelectField
                inline
                label="Attitude to"
                value={actor ?? EVERYONE}
                options={actors.map((name) => [name, name || 'everyone'])}
                onChange={setActor}
              />
            </div>
            <VillageMap
              community={story.community}
              played={played}
              actor={actor}
              selected={villager}
              onSelect={setVillager}
            />
          </Panel>
          <VillagerPanel
            story={story}
            rules={rules}
            originalRules={draft.original}
            village={played.village}
            villager={villager}
            actor={actor}
          />
        </div>
        <RulesPanel
          draft={draft}
          onPreset={actions.loadPreset}
          onType={actions.type}
          onImport={actions.importRules}
          onExport={actions.exportRules}
        />
      </div>
      <Toast notice={notice} onDismiss={actions.dismissNotice} />
    </>
  );
}
