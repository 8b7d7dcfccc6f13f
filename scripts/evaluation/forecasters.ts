import { MovePredictor } from 'grudgebook';

export interface Forecast {
  /** The moves that it would bet on. A tie shares the credit. */
  readonly picks: readonly string[];
  probabilityOf(move: string): number;
}

export interface Forecaster {
  predict(): Forecast;
  observe(move: string, opponentMove?: string): void;
}

export type CreateForecaster = (moves: readonly string[]) => Forecaster;

/**
 * Goes by the longest of its contexts that it has seen before, with the next shorter one as a
 * prior worth one round. `contexts` counts them: 0 is chance, 1 is the most frequent move, and 4
 * looks at up to three of the player's last moves.
 */
export function backOff(contexts: number): CreateForecaster {
  return (moves) => {
    const counts = new Map<string, number[]>();
    const played: number[] = [];
    const keys = () =>
      Array.from({ length: Math.min(contexts, played.length + 1) }, (_, order) =>
        played.slice(played.length - order).join(),
      );
    return {
      predict() {
        let probabilities = moves.map(() => 1 / moves.length);
        for (const key of keys()) {
          const row = counts.get(key) ?? [];
          const total = row.reduce((sum, count) => sum + count, 0);
          probabilities = probabilities.map((prior, at) => ((row[at] ?? 0) + prior) / (total + 1));
        }
        const top = Math.max(...probabilities);
        return {
          picks: moves.filter((_, at) => probabilities[at] === top),
          probabilityOf: (move) => probabilities[moves.indexOf(move)]!,
        };
      },
      observe(move) {
        const at = moves.indexOf(move);
        for (const key of keys()) {
          const row = counts.get(key) ?? moves.map(() => 0);
          row[at]!++;
          counts.set(key, row);
        }
        played.push(at);
      },
    };
  };
}

export function movePredictor({ seesOpponent }: { seesOpponent: boolean }): CreateForecaster {
  return (moves) => {
    const predictor = new MovePredictor({ moves });
    return {
      predict() {
        const { best, probabilityOf } = predictor.predict();
        return { picks: [best!], probabilityOf };
      },
      observe: (move, opponentMove) =>
        predictor.observe(move, seesOpponent ? opponentMove : undefined),
    };
  };
}
