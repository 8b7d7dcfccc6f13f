import { checkBoolean, checkInteger, checkObject } from '../core/checks.js';
import { COUNTERS, type PlayerMemory, type PlayerMemoryCounters } from './player-memory.js';

/** What the whole combat, or one observer of it, has counted so far. */
export interface CombatCounters extends PlayerMemoryCounters {
  /** Cards of any type in the turn that is still open. */
  readonly cardsPlayedThisTurn: number;
  /** Whether block was gained in the turn that is still open. */
  readonly blockedThisTurn: boolean;
}

/** Adds 1, stopping at the largest safe integer so that every counter can be saved and loaded. */
export function increment(counter: number): number {
  return counter < Number.MAX_SAFE_INTEGER ? counter + 1 : counter;
}

/** The counting rules of a combat, for one point of view. It trusts its input. */
export class Tally implements CombatCounters {
  attackCardsPlayed = 0;
  skillCardsPlayed = 0;
  consecutiveTurnsWithoutBlock = 0;
  cardsPlayedLastTurn = 0;
  cardsPlayedThisTurn = 0;
  blockedThisTurn = false;
  /** The last snapshot handed out, which may be out of date. */
  snapshot: PlayerMemory | undefined = undefined;

  static fromJSON(field: string, data: unknown): Tally {
    const numbers = [...COUNTERS, 'cardsPlayedThisTurn'] as const;
    const saved = checkObject(field, data, [...numbers, 'blockedThisTurn']);
    const tally = new Tally();
    for (const name of numbers) tally[name] = checkInteger(`${field}.${name}`, saved[name]);
    tally.blockedThisTurn = checkBoolean(`${field}.blockedThisTurn`, saved.blockedThisTurn);
    return tally;
  }

  playCard(isAttack: boolean, isSkill: boolean): void {
    this.cardsPlayedThisTurn = increment(this.cardsPlayedThisTurn);
    if (isAttack) this.attackCardsPlayed = increment(this.attackCardsPlayed);
    if (isSkill) this.skillCardsPlayed = increment(this.skillCardsPlayed);
  }

  gainBlock(): void {
    this.blockedThisTurn = true;
    this.consecutiveTurnsWithoutBlock = 0;
  }

  endTurn(): void {
    this.cardsPlayedLastTurn = this.cardsPlayedThisTurn;
    if (!this.blockedThisTurn) {
      this.consecutiveTurnsWithoutBlock = increment(this.consecutiveTurnsWithoutBlock);
    }
    this.openTurn();
  }

  /** Starts a new turn without counting the open one as finished. */
  openTurn(): void {
    this.cardsPlayedThisTurn = 0;
    this.blockedThisTurn = false;
  }

  clear(): void {
    this.attackCardsPlayed = this.skillCardsPlayed = 0;
    this.consecutiveTurnsWithoutBlock = this.cardsPlayedLastTurn = 0;
    this.openTurn();
  }

  toJSON(): CombatCounters {
    const counters: Partial<Tally> = { ...this };
    delete counters.snapshot;
    return counters as CombatCounters;
  }
}
