import {
  MovePredictor,
  type MovePredictorOptions,
  type MovePredictorSave,
  type ObservedRound,
  type Prediction,
} from 'grudgebook';

// Move names follow from `moves`.
const boxer = new MovePredictor({ moves: ['jab', 'hook'] });
boxer.observe('jab', 'any name');
// @ts-expect-error A misspelt move.
boxer.observe('jap');
const prediction: Prediction<'jab' | 'hook'> = boxer.predict();
// @ts-expect-error A misspelt move.
prediction.probabilityOf('hock');
// @ts-expect-error A prediction is frozen.
prediction.confidence = 1;
// @ts-expect-error A misspelt option.
new MovePredictor({ history: 10 });

// Without them any name goes, and there may be no best.
const open = new MovePredictor();
open.observe('anything');
// @ts-expect-error `best` may be null.
open.predict().best.toUpperCase();

// The opponent's moves can be closed too.
const options: MovePredictorOptions<'jab' | 'hook'> = { moves: ['jab', 'hook'] };
const duel = new MovePredictor<'jab' | 'hook', 'duck'>(options);
// @ts-expect-error Not one of the opponent's moves.
duel.observe('jab', 'jab');
const save: MovePredictorSave<'jab' | 'hook', 'duck'> = duel.toJSON();
export const rounds: readonly ObservedRound<'jab' | 'hook', 'duck'>[] = save.rounds;

// @ts-expect-error Loading infers the moves from its options.
MovePredictor.fromJSON(save, { moves: ['jab'] }).observe('hook');

boxer.predictAmong(new Set(['jab'] as const)).best satisfies 'jab' | 'hook' | null;
// @ts-expect-error A misspelt move.
boxer.predictAmong(['jap']);
