import { backOff, movePredictor, type CreateForecaster } from './forecasters.js';
import { randomSession, timePredictor } from './generated-play.js';
import type { RecordedPlay } from './recorded-play.js';
import { BANDS, Score } from './score.js';

const PREDICTOR = movePredictor({ seesOpponent: true });

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;
const count = (value: number) => value.toLocaleString('en-US');
const bits = (score: Score) => `${(score.bits / score.rounds).toFixed(3)} bits`;

/** The first column is set flush left, and the rest flush right. */
function table(rows: readonly (readonly string[])[]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]!.length));
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(width(column)) : cell.padStart(width(column));
  return rows.map((row) => row.map(pad).join('   ')).join('\n');
}

function summary(scores: readonly Score[]): string {
  const total = Score.sum(scores);
  return total.rounds > 0 ? `${percent(total.hits, total.rounds)}, ${bits(total)}` : '-';
}

function calibration({ bands }: Score): string {
  const rows = bands.flatMap(({ forecasts, given, played }, index) => {
    const band = `${(100 * index) / BANDS}-${(100 * (index + 1)) / BANDS}%`;
    if (forecasts === 0) return [];
    return [[band, count(forecasts), percent(given, forecasts), percent(played, forecasts)]];
  });
  return table([['probability', 'forecasts', 'mean given', 'played'], ...rows]);
}

/** Scores the baselines and the predictor. `onProgress` gets the rounds done, and their total. */
export function reportPlay(
  { unit, sessions }: RecordedPlay,
  onProgress: (done: number, total: number) => void,
): string {
  const forecasters = new Map<string, CreateForecaster>([
    ['chance', backOff(0)],
    ['most frequent move', backOff(1)],
    ['back-off n-gram', backOff(4)],
  ]);
  if (sessions.some(({ rounds }) => rounds.some((round) => round.length > 1))) {
    forecasters.set('MovePredictor, opponent hidden', movePredictor({ seesOpponent: false }));
  }
  forecasters.set('MovePredictor', PREDICTOR);

  const total = sessions.reduce((sum, { rounds }) => sum + rounds.length, 0);
  let done = 0;
  const scored = sessions.map((session) => {
    const scores = [...forecasters.values()].map((create) => Score.of(create, session));
    onProgress((done += session.rounds.length), total);
    return scores;
  });
  const rows = [...forecasters.keys()].map((name, index) => {
    const scores = scored.map((row) => row[index]!);
    const half = (parity: number) => scores.filter((_, at) => at % 2 === parity);
    return [name, summary(scores), summary(half(0)), summary(half(1))];
  });
  return [
    `Accuracy and mean log loss (${unit}: ${count(sessions.length)}, moves: ${count(total)})`,
    table([['', 'all', '1st, 3rd, ...', '2nd, 4th, ...'], ...rows]),
    'Calibration of MovePredictor, over every move of every forecast',
    calibration(Score.sum(scored.map((row) => row.at(-1)!))),
  ].join('\n\n');
}

export function reportRandomPlay(): string {
  const sessions = Array.from({ length: 100 }, (_, seed) => randomSession(3, 300, seed));
  const score = Score.sum(sessions.map((session) => Score.of(PREDICTOR, session)));
  return (
    'Uniformly random play (100 generated players, 3 moves, 300 rounds): ' +
    `${bits(score)}, where chance gets ${Math.log2(3).toFixed(3)}`
  );
}

export function reportSpeed(): string {
  const rows = [3, 100].map((moveCount) => {
    const { mean, slowest, load } = timePredictor(moveCount);
    const microseconds = `${(mean * 1000).toFixed(1)} µs`;
    return [
      `${moveCount} moves`,
      microseconds,
      `${slowest.toFixed(2)} ms`,
      `${load.toFixed(0)} ms`,
    ];
  });
  return [
    'Speed on random play with a full history',
    table([['', 'predict and observe', 'slowest', 'load'], ...rows]),
  ].join('\n\n');
}
