import { checkInteger, checkNumber, checkObject } from '../core/checks.js';
import { clamp } from '../core/millionths.js';

/** How the fights under a `winRate` have gone, as a `TacticianSave` holds it. */
export interface FightRecord {
  /** How many have ended, from 1. The first few move the skill most. */
  readonly fights: number;
  /** The enemy's share of the recent ones, from 0 to 1. */
  readonly recentWinRate: number;
  /** The skill. With `lead` it runs on past either end, so that it can outweigh a lead. */
  readonly dial: number;
}

/** A lead of a third swings the skill from 0 to 1. */
const LEAD_GAIN = 3;
const DIAL_END_WITH_LEAD = 2.5;
/** The dial's move for a whole miss: large at first to find the level, then small to hold it. */
const FIRST_STEP = 0.9;
const LAST_STEP = 0.25;
/** The newest fight's part in `recentWinRate`. */
const RECENT_SHARE = 0.15;
/** A smaller gap between that and the goal is only luck. */
const MISS = 0.1;
const MAX_FIGHTS = 1e6;

/** Holds a skill, or steers it toward a win rate. */
export class Difficulty {
  /** Absent until a fight has ended under a win rate. */
  record: FightRecord | undefined = undefined;

  constructor(
    private readonly firstSkill: number,
    private readonly winRate: number | undefined,
    private readonly hasLead: boolean,
  ) {}

  get isAtLimit(): boolean {
    const { record, winRate } = this;
    if (!record || winRate === undefined) return false;
    const shortfall = winRate - record.recentWinRate;
    return Math.abs(shortfall) > MISS && this.dial === Math.sign(shortfall) * this.dialEnd;
  }

  /** From -1 to 1, while the player is `lead` ahead. */
  skillAt(lead: number): number {
    return clamp(this.dial + LEAD_GAIN * clamp(lead, -1, 1), -1, 1);
  }

  endFight(enemyWon: boolean): void {
    const { winRate, hasLead } = this;
    if (winRate === undefined) return;
    const { fights = 0, recentWinRate = winRate } = this.record ?? {};
    const result = Number(enemyWon);
    // A lead pulls every fight toward a draw, so the dial must move further to change the result.
    const step = Math.max(LAST_STEP, ((hasLead ? 2 : 1) * FIRST_STEP) / (1 + fights / 2));
    this.record = {
      fights: Math.min(fights + 1, MAX_FIGHTS),
      recentWinRate: recentWinRate + RECENT_SHARE * (result - recentWinRate),
      dial: this.confine(this.dial + step * (winRate - result)),
    };
  }

  /** A record is kept through a load without `winRate`, but then has no say. */
  private get dial(): number {
    const { record, winRate } = this;
    return record && winRate !== undefined ? this.confine(record.dial) : this.firstSkill;
  }

  private get dialEnd(): number {
    return this.hasLead ? DIAL_END_WITH_LEAD : 1;
  }

  private confine(dial: number): number {
    return clamp(dial, -this.dialEnd, this.dialEnd);
  }
}

export function checkFightRecord(field: string, value: unknown): FightRecord {
  const saved = checkObject(field, value, ['fights', 'recentWinRate', 'dial']);
  return {
    fights: checkInteger(`${field}.fights`, saved.fights, 1),
    recentWinRate: checkNumber(`${field}.recentWinRate`, saved.recentWinRate, 0, 1),
    dial: checkNumber(`${field}.dial`, saved.dial),
  };
}
