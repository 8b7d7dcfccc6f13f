import { DEFAULT_THRESHOLDS } from 'grudgebook';
import { Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../ui/button.js';
import './boss.css';
import { FightPanel } from './fight-panel.js';
import { MemoryPanel } from './memory-panel.js';
import { OddsPanel } from './odds-panel.js';
import { playFight, type Action } from './play-fight.js';
import { PredictorPanel } from './predictor-panel.js';
import { SeedForm } from './seed-form.js';
import { TuningPanel } from './tuning-panel.js';
import { TurnsPanel } from './turns-panel.js';

interface Game {
  readonly seed: string;
  readonly actions: readonly Action[];
}

export function BossTab(): ReactNode {
  const [games, setGames] = useState<readonly Game[]>([{ seed: '1', actions: [] }]);
  const [thresholds, setThresholds] = useState(DEFAULT_THRESHOLDS);
  const [memory, setMemory] = useState(true);
  const { seed, actions } = games.at(-1)!;

  const [withMemory, withoutMemory] = useMemo(
    () => [
      playFight({ seed, thresholds }, actions),
      playFight({ seed, thresholds, memory: false }, actions),
    ],
    [seed, thresholds, actions],
  );
  const played = memory ? withMemory : withoutMemory;
  const { fight } = played;

  const undo = (): void => {
    // A change of settings can end the fight early. Undo then goes back from where it ended.
    const unplayed = actions.length - played.taken;
    setGames(games.slice(0, -1 - unplayed));
  };

  return (
    <>
      <div className="intro">
        <p>
          <strong>Fight a boss that watches how you play.</strong> Play only attacks for a few turns
          and watch its rules fire.
        </p>
        <div className="row fight-toolbar">
          <Button disabled={games.length === 1} onClick={undo}>
            <Undo2 /> Undo
          </Button>
          <SeedForm seed={seed} onReplay={(seed) => setGames([...games, { seed, actions: [] }])} />
        </div>
      </div>
      <div className="boss">
        <div className="column">
          <FightPanel
            fight={fight}
            onAction={(action) => setGames([...games, { seed, actions: [...actions, action] }])}
          />
          <PredictorPanel guesses={played.guesses} score={played.score} />
          <TurnsPanel withMemory={withMemory} withoutMemory={withoutMemory} />
        </div>
        <div className="column">
          <MemoryPanel snapshot={fight.tracker.getMemory()} isUsed={memory} />
          <OddsPanel explanation={fight.state.explanation} />
        </div>
        <TuningPanel
          memory={memory}
          thresholds={thresholds}
          onMemory={setMemory}
          onThresholds={setThresholds}
        />
      </div>
    </>
  );
}
