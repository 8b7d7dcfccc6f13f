import type { CreateForecaster } from './forecasters.js';
import type { Session } from './recorded-play.js';

export const BANDS = 10;

/** Sums over rounds, so that sessions can be added together. */
export class Score {
  rounds = 0;
  hits = 0;
  /** The log loss of all rounds together. */
  bits = 0;
  /** By tenths of probability, over every move of every forecast. */
  readonly bands = Array.from({ length: BANDS }, () => ({ forecasts: 0, given: 0, played: 0 }));

  /** Predicts, then observes, each round with one fresh forecaster. */
  static of(create: CreateForecaster, { moves, rounds }: Session): Score {
    const score = new Score();
    const forecaster = create(moves);
    for (const [move, opponentMove] of rounds) {
      const forecast = forecaster.predict();
      score.rounds++;
      if (forecast.picks.includes(move)) score.hits += 1 / forecast.picks.length;
      score.bits -= Math.log2(forecast.probabilityOf(move));
      for (const candidate of moves) {
        const probability = forecast.probabilityOf(candidate);
        const band = score.bands[Math.min(BANDS - 1, Math.floor(probability * BANDS))]!;
        band.forecasts++;
        band.given += probability;
        if (candidate === move) band.played++;
      }
      forecaster.observe(move, opponentMove);
    }
    return score;
  }

  static sum(scores: readonly Score[]): Score {
    const total = new Score();
    for (const score of scores) {
      total.rounds += score.rounds;
      total.hits += score.hits;
      total.bits += score.bits;
      total.bands.forEach((band, index) => {
        const { forecasts, given, played } = score.bands[index]!;
        band.forecasts += forecasts;
        band.given += given;
        band.played += played;
      });
    }
    return total;
  }
}
