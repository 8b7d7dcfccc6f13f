import type { BossMove, TacticianExplanation } from 'grudgebook';
import { useMemo, type ReactNode } from 'react';
import { percent } from '../ui/format.js';
import { Glance } from '../ui/glance.js';
import { DeskNotices } from '../work/desk-notices.js';
import { UndoButtons } from '../work/undo-buttons.js';
import { useDesk } from '../work/use-desk.js';
import './boss.css';
import { CAMPAIGN_SHELF } from './campaign-shelf.js';
import { fightNumber, type Action, type Campaign, type Tuning } from './campaign.js';
import { FightPanel } from './fight-panel.js';
import { LearningPanel } from './learning-panel.js';
import { MemoryPanel } from './memory-panel.js';
import { MOVES, VERDICTS } from './moves.js';
import { playOut, startNextFight, summarise } from './next-fight.js';
import { OddsPanel } from './odds-panel.js';
import { playFight } from './play-fight.js';
import { PredictorPanel } from './predictor-panel.js';
import { SeedForm } from './seed-form.js';
import { ThresholdFields } from './threshold-fields.js';
import { TuningPanel } from './tuning-panel.js';
import { TurnsPanel } from './turns-panel.js';

export function BossTab(): ReactNode {
  const desk = useDesk(CAMPAIGN_SHELF);
  const { work: campaign, change } = desk;
  const { tuning } = campaign;

  const [withMemory, withoutMemory] = useMemo(
    () => [playFight(campaign, true), playFight(campaign, false)],
    [campaign],
  );
  const played = tuning.memory ? withMemory : withoutMemory;
  const { fight } = played;
  // Every boss here is a tactician.
  const explanation = fight.state.explanation as TacticianExplanation<BossMove>;
  const summary = summarise(campaign, played);

  const act = (action: Action): void =>
    change('your move', (now) => ({ ...now, actions: [...now.actions, action] }));
  const tune = (changes: Partial<Tuning>, run?: string): void =>
    change('the tuning', (now) => ({ ...now, tuning: { ...now.tuning, ...changes } }), { run });
  const replay = (seed: string): void =>
    change('the new deal', (now) => ({ ...now, seed, actions: [] }));
  const forget = (): void =>
    change(
      'the new boss',
      ({ tuning, seed }): Campaign => ({ tuning, seed, actions: [], earlierFights: [] }),
      { notice: { tone: 'info', title: 'This boss knows nothing about you.' } },
    );

  return (
    <>
      <div className="intro">
        <p>
          <strong>Fight a boss that learns how you play.</strong> Play only attacks, and it hits
          back. Then try blocking.
        </p>
        <div className="row toolbar">
          <SeedForm seed={campaign.seed} onReplay={replay} />
          <UndoButtons desk={desk} />
        </div>
      </div>
      <DeskNotices desk={desk} />
      <div className="boss">
        <div className="column">
          <FightPanel
            fight={fight}
            number={fightNumber(campaign)}
            onAction={act}
            onNextFight={() => change('the next fight', startNextFight)}
          />
          <PredictorPanel guesses={played.guesses} score={played.score} />
          <TurnsPanel withMemory={withMemory} withoutMemory={withoutMemory} />
        </div>
        <div className="column">
          <OddsPanel explanation={explanation} hasMemory={tuning.memory} />
          <LearningPanel
            fights={[...campaign.earlierFights, ...(summary ? [summary] : [])]}
            onPlayOut={(player) => change('the scripted fight', (now) => playOut(now, player))}
            onForget={forget}
          />
          <MemoryPanel snapshot={fight.tracker.getMemory()} isUsed={tuning.memory}>
            <ThresholdFields
              thresholds={tuning.thresholds}
              onChange={(thresholds) => tune({ thresholds })}
            />
          </MemoryPanel>
        </div>
        <TuningPanel tuning={tuning} boss={played.boss} onTune={tune} />
      </div>
      <Glance>
        <strong>
          You {fight.state.player.health} · Boss {fight.state.boss.health} ·{' '}
          {fight.winner ? VERDICTS[fight.winner] : `Next: ${MOVES[fight.state.intent.move].name}`}
        </strong>
        {explanation.moves
          .map(({ move, odds }) => `${MOVES[move].name} ${percent(odds)}`)
          .join(' · ')}
      </Glance>
    </>
  );
}
