import { checkName } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { MAX_MOVES, type MoveModel } from './move-model.js';

/** A frozen forecast of one round. Later rounds do not change it. */
export interface Prediction<Move extends string = string> {
  /** The likeliest move, the first listed on a tie. `null` only with no move to choose from. */
  readonly best: Move | null;
  /**
   * How far the probability of `best` stands above a blind guess among the known moves: 0 with no
   * evidence or no edge, towards 1 when it is certain.
   */
  readonly confidence: number;
  /**
   * Above 0 for every known move. With `moves` given, those sum to 1 and any other name is a
   * RangeError. Without, any other name gets the rest: the probability of a move not yet seen.
   * After `predictAmong`, the moves it was given sum to 1, and the others are 0.
   */
  readonly probabilityOf: (move: Move) => number;
}

/** Each known move's place in the list. Moves are only ever added: freeing some makes a new map. */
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
  const rivals = Math.max(places.size, learnsMoves ? 2 : 1);
  return Object.freeze({
    best,
    confidence: confidenceOf(top, rivals),
    probabilityOf: (move: Move) => probabilities[placeOf(move, places, learnsMoves)] ?? unseen,
  });
}

/** `whole`, given that the player can only make one of `moves`. */
export function narrowPrediction<Move extends string>(
  whole: Prediction<Move>,
  moves: Iterable<Move>,
  places: Places<Move>,
): Prediction<Move> {
  if (typeof moves !== 'object' || typeof moves?.[Symbol.iterator] !== 'function') {
    refuse('moves', 'an array or other iterable of moves', moves, false);
  }
  const shares = new Map<Move, number>();
  let listed = 0;
  for (const move of moves) {
    if (++listed > MAX_MOVES) refuse('moves', `at most ${MAX_MOVES} long`, moves, true);
    shares.set(move, whole.probabilityOf(move));
  }
  // Each move not yet seen was given the probability of all of them together.
  const unseen = Array.from(shares.keys()).filter((move) => !places.has(move));
  for (const move of unseen) shares.set(move, shares.get(move)! / unseen.length);

  let best: Move | null = null;
  let top = 0;
  let total = 0;
  shares.forEach((share, move) => {
    total += share;
    if (share > top) {
      top = share;
      best = move;
    }
  });
  return Object.freeze({
    best,
    confidence: shares.size > 1 ? confidenceOf(top / total, shares.size) : 0,
    probabilityOf: (move: Move) => {
      // Refuses what is no move at all.
      whole.probabilityOf(move);
      return shares.has(move) ? shares.get(move)! / total : 0;
    },
  });
}

function confidenceOf(top: number, rivals: number): number {
  const guess = 1 / rivals;
  return top > guess ? (top - guess) / (1 - guess) : 0;
}
