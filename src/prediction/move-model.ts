import { halve } from '../core/halve.js';
import { Clue, NO_MOVE } from './clue.js';
import { Gain } from './gain.js';

/** The most moves that a predictor takes or learns. */
export const MAX_MOVES = 1000;

// Places in the list of latest moves: the player's and the opponent's, 1 being the last round.
const OWN_1 = 0;
const THEIR_1 = 1;
const OWN_2 = 2;
const THEIR_2 = 3;
const OWN_3 = 4;
const THEIR_3 = 5;
const OWN_4 = 6;
const OWN_5 = 8;

function createClues(): Clue[] {
  return [
    // Favourite moves. Nearly every player has some, so only this clue starts at full gain.
    new Clue(NO_MOVE, [], 1),
    // Sequences.
    new Clue(NO_MOVE, [OWN_1]),
    new Clue(NO_MOVE, [OWN_1, OWN_2]),
    new Clue(NO_MOVE, [OWN_1, OWN_2, OWN_3]),
    new Clue(NO_MOVE, [OWN_1, OWN_2, OWN_3, OWN_4, OWN_5]),
    // Answers to the opponent.
    new Clue(NO_MOVE, [THEIR_1]),
    new Clue(NO_MOVE, [THEIR_1, OWN_1]),
    new Clue(NO_MOVE, [THEIR_1, THEIR_2]),
    // Repeating, alternating and stepping through the moves, alone or by how rounds went.
    new Clue(OWN_1, []),
    new Clue(OWN_2, []),
    new Clue(OWN_1, [OWN_2]),
    new Clue(OWN_1, [THEIR_1]),
    new Clue(OWN_1, [THEIR_1, OWN_2, THEIR_2]),
    new Clue(OWN_1, [THEIR_1, OWN_2, THEIR_2, OWN_3, THEIR_3]),
    // Copying or countering the opponent, or what the opponent seems about to do.
    new Clue(THEIR_1, []),
    new Clue(THEIR_1, [THEIR_2]),
    new Clue(THEIR_1, [THEIR_2, THEIR_3]),
  ];
}

/** Trust starts even, and each round moves this share of the way to RESTING_TRUST. */
const TRUST_DRIFT = 0.005;
/** Below 1, so that the blind guess always keeps a share and no move reaches 0. */
const RESTING_TRUST = 0.8;

/**
 * Forecasts the next move from the rounds it was shown, and from nothing else. Clues and the time
 * since each move was played add up to a score, a softmax turns scores into probabilities, and
 * Bayes' rule weighs those against a blind guess. Moves are known by their place in the list.
 */
export class MoveModel {
  /** The moves that it tells apart. */
  moveCount: number;
  /** 1 while moves are learned: the last slot then stands for all moves from `moveCount` on. */
  private readonly spareSlots: number;
  private readonly clues = createClues();
  /** By the bit length of the rounds since a move was played; 0 is for a move never played. */
  private readonly waitGains = [new Gain(0, 1.3, -Infinity)];
  /** Numbers for the opponent's moves that the player does not have. */
  private readonly foreignMoves = new Map<string, number>();
  private readonly latest = new Int32Array(OWN_5 + 1).fill(NO_MOVE);
  private readonly lastPlayed: number[] = [];
  private forecast = new Float64Array(0);
  private round = 0;
  /** The probability that the forecast describes this player better than a blind guess does. */
  private trust = 0.5;

  /** A `moveCount` of 0 means that the moves are learned. */
  constructor(moveCount: number) {
    this.moveCount = moveCount;
    this.spareSlots = moveCount ? 0 : 1;
    this.look();
    // Vue and its kin leave a sealed object unproxied, which keeps these loops fast.
    Object.seal(this);
  }

  probabilityOf(slot: number): number {
    // Even a blind guess expects a new move less and less.
    const spare = this.spareSlots / (this.round + 1);
    const guess = slot < this.moveCount ? (1 - spare) / this.moveCount : spare;
    return guess + this.trust * (this.forecast[slot]! - guess);
  }

  /** `opponentPlace` is where the opponent's move stands among the player's moves, if it does. */
  learn(move: number, opponentMove: string | undefined, opponentPlace = Infinity): void {
    const { latest, foreignMoves } = this;
    const slot = Math.min(move, this.moveCount);
    this.trust *= this.forecast[slot]! / this.probabilityOf(slot);
    this.trust += TRUST_DRIFT * (RESTING_TRUST - this.trust);

    const gradients = this.waitGains.map(() => 0);
    for (let other = 0; other < this.forecast.length; other++) {
      gradients[this.waitOf(other)]! += (other === slot ? 1 : 0) - this.forecast[other]!;
    }
    this.waitGains.forEach((gain, wait) => gradients[wait] && gain.learn(gradients[wait]));

    if (move >= this.moveCount) {
      const widened = new Float64Array(move + 2);
      widened.set(this.forecast);
      this.forecast = widened;
      this.moveCount = move + 1;
    }
    for (const clue of this.clues) clue.learn(move, this.moveCount, this.round, this.forecast);

    let theirs = opponentPlace;
    if (opponentMove === undefined) theirs = NO_MOVE;
    // A move that this model has not met counts as foreign, even if the predictor knows it, so
    // that a replay, which knows every move from the start, learns just the same.
    else if (opponentPlace >= this.moveCount) {
      theirs = foreignMoves.get(opponentMove) ?? MAX_MOVES + foreignMoves.size;
      foreignMoves.set(opponentMove, theirs);
    }
    for (let place = OWN_5; place >= OWN_2; place--) latest[place] = latest[place - OWN_2]!;
    latest[OWN_1] = move;
    latest[THEIR_1] = theirs;
    this.lastPlayed[move] = this.round++;
    this.look();
  }

  /** Makes the forecast for the coming round. */
  private look(): void {
    const slots = this.moveCount + this.spareSlots;
    if (this.forecast.length !== slots) this.forecast = new Float64Array(slots);
    const scores = this.forecast;
    for (let slot = 0; slot < slots; slot++) {
      scores[slot] = (this.waitGains[this.waitOf(slot)] ??= new Gain(0, 0.2, -Infinity)).value;
    }
    for (const clue of this.clues) clue.vote(this.latest, this.moveCount, this.round, scores);
    let top = -Infinity;
    let total = 0;
    for (let slot = 0; slot < slots; slot++) top = Math.max(top, scores[slot]!);
    for (let slot = 0; slot < slots; slot++) {
      total += scores[slot] = halve((top - scores[slot]!) * Math.LOG2E);
    }
    for (let slot = 0; slot < slots; slot++) scores[slot]! /= total;
  }

  private waitOf(slot: number): number {
    return 32 - Math.clz32(this.round - (this.lastPlayed[slot] ?? this.round));
  }
}
