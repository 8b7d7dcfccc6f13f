import { BossMove } from 'grudgebook';
import { CardFight, type FightOptions } from './card-fight.js';
import { PLAYERS, step, type Player } from './players.js';

export interface Result {
  /** Each move's share of all that the boss carried out. */
  readonly shares: Record<BossMove, number>;
  readonly meanTurns: number;
  /** For each seed in turn, 1 if the boss won and 0 if it lost. */
  readonly wins: number[];
}

/** Fights once with each seed from 1 to `fights`. */
export function playFights(player: Player, fights: number, options: FightOptions): Result {
  const moves: BossMove[] = [];
  const turns: number[] = [];
  const wins: number[] = [];
  for (let seed = 1; seed <= fights; seed++) {
    const fight = new CardFight({ ...options, seed });
    while (!fight.winner) step(fight, player);
    moves.push(...fight.state.history);
    turns.push(fight.state.turn);
    wins.push(Number(fight.winner === 'boss'));
  }
  const shares = byMove((move) => mean(moves.map((played) => Number(played === move))));
  return { shares, meanTurns: mean(turns), wins };
}

/**
 * The cells of the table, header first. Each player meets three bosses on the same seeds: one
 * without memory, one with, and a control without memory whose fixed weights are the second's
 * move shares averaged over the players. The control tells adapting from merely having a better mix.
 */
export function compareBosses(fights: number): string[][] {
  const adapting = Object.entries(PLAYERS).map(([name, player]) => {
    return { name, player, result: playFights(player, fights, { memory: true }) };
  });
  const weights = byMove((move) => mean(adapting.map(({ result }) => result.shares[move])));
  const rows = adapting.flatMap(({ name, player, result }) => {
    const blind = playFights(player, fights, { memory: false });
    const control = playFights(player, fights, { memory: false, weights });
    return [
      [name, 'no memory', ...cells(blind), ''],
      ['', 'memory', ...cells(result), change(blind, result)],
      ['', 'fixed mix', ...cells(control), change(blind, control)],
    ];
  });
  return [['player', 'boss', ...Object.values(BossMove), 'turns', 'boss wins', 'change'], ...rows];
}

function cells({ shares, meanTurns, wins }: Result): string[] {
  return [...Object.values(shares).map(percent), meanTurns.toFixed(1), percent(mean(wins))];
}

/** The change in win rate, in points, with its 95% interval. Fights are paired by seed. */
function change(before: Result, after: Result): string {
  const changes = after.wins.map((win, index) => 100 * (win - before.wins[index]!));
  const average = mean(changes);
  const variance = mean(changes.map((value) => (value - average) ** 2));
  const margin = 1.96 * Math.sqrt(variance / (changes.length - 1));
  return `${average < 0 ? '' : '+'}${average.toFixed(1)} ± ${margin.toFixed(1)}`;
}

function byMove(value: (move: BossMove) => number): Record<BossMove, number> {
  const entries = Object.values(BossMove).map((move) => [move, value(move)]);
  return Object.fromEntries(entries) as Record<BossMove, number>;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
