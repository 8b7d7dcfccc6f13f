import { checkName } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { MoveModel } from './move-model.js';

/** A frozen forecast of one round. Later rounds do not change it. */
export interface Prediction<Move extends string = string> {
  /** The likeliest move, the first listed on a tie. `null` only while no move is known. */
  readonly best: Move | null;
  /**
   * How far the probability of `best` stands above a blind guess among the known moves: 0 with no
   * evidence or no edge, towards 1 when it is certain.
   */
  readonly confidence: number;
  /**
   * Above 0 for every known move. With `moves` given, those sum to 1 and any other name is a
   * RangeError. Without, any other name gets the rest: the probability of a move not yet seen.
   */
  readonly probabilityOf: (move: Move) => number;
}

/** Each known move's place in the list. Moves are only ever added. */
export type Places<Move extends string> = ReadonlyMap<Move, number>;

/** The place of a move. A new one gets the next place if moves are learned, or else is refused. */
export function placeOf(move: unknown, places: Places<string>, learnsMoves: boolean): number {
  const place = places.get(move as string);
  if (place !== undefined) return place;
  checkName('move', move);
  return learnsMoves ? places.size : refuse('move', "one of the predictor's moves", move, true);
}

export function createPrediction<Move extends string>(
  model: MoveModel,
  places: Places<Move>,
  learnsMoves: boolean,
): Prediction<Move> {
  const { moveCount } = model;
  // Known moves that the model has not met, since their rounds are gone, share its spare slot.
  const unseen = learnsMoves ? model.probabilityOf(moveCount) / (places.size - moveCount + 1) : 0;
  const probabilities: number[] = [];
  let best: Move | null = null;
  let top = 0;
  for (const move of places.keys()) {
    const place = probabilities.length;
    const probability = place < moveCount ? model.probabilityOf(place) : unseen;
    probabilities.push(probability);
    if (probability > top) {
      top = probability;
      best = move;
    }
  }
  // One learned move still has a rival: the move not yet seen.
  const guess = 1 / Math.max(places.size, learnsMoves ? 2 : 1);
  return Object.freeze({
    best,
    confidence: top > guess ? (top - guess) / (1 - guess) : 0,
    probabilityOf: (move: Move) => probabilities[placeOf(move, places, learnsMoves)] ?? unseen,
  });
}
