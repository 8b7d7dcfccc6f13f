import { Dices, RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.js';

interface SeedFormProps {
  readonly seed: string;
  readonly onReplay: (seed: string) => void;
}

export function SeedForm({ seed, onReplay }: SeedFormProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const replay = (next: string): void => {
    setTyped(undefined);
    onReplay(next);
  };
  return (
    <form
      className="row seed"
      onSubmit={(event) => {
        event.preventDefault();
        replay(typed?.trim() || seed);
      }}
    >
      <div className="field inline">
        <label htmlFor="seed">Seed</label>
        <input
          id="seed"
          value={typed ?? seed}
          maxLength={40}
          autoComplete="off"
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
      <Button type="submit">
        <RotateCcw /> Replay seed
      </Button>
      <Button onClick={() => replay(String(Math.floor(Math.random() * 100_000)))}>
        <Dices /> New seed
      </Button>
    </form>
  );
}
