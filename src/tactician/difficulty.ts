import { checkBoolean, checkInteger, checkNumber, checkObject } from '../core/checks.js';
import { clamp } from '../core/millionths.js';
import { approach } from './estimate.js';
import type { Settings } from './settings.js';

/** How the fights under a `winRate` have gone, as a `TacticianSave` holds it. */
export interface FightRecord {
  /** How many have ended, from 1. Later ones move the skill less. */
  readonly fights: number;
  /** The enemy's share of the recent ones, from 0 to 1. */
  readonly recentWinRate: number;
  /** The skill, except that it runs on past either end, and far enough to outweigh a `lead`. */
  readonly dial: number;
  /** Whether it was at its limit as the last one began. */
  readonly wasAtLimit: boolean;
}

/** How the dial turns. A step is its move for a whole miss. */
interface Gearing {
  readonly end: number;
  /** It plays at no more than this, unless the game itself has asked for more. */
  readonly mostSkill: number;
  readonly earlyStep: number;
  readonly lateStep: number;
  /** After so many, the step is halfway from the early to the late. */
  readonly settlingFights: number;
  /** The share of its step that the first fight takes, while the moves are still being learned. */
  readonly firstShare: number;
}

/** Short of 1, so that every move keeps a little of its odds and a bad first try does not rule it out. */
const DEFAULT_SKILL = 0.95;
/** A lead of a third swings the skill from 0 to 1. */
const LEAD_GAIN = 3;
/** The dial runs past the end of the skill, so that luck does not pull back an enemy that needs it all. */
const PLAIN_GEARING: Gearing = {
  end: 1.3,
  mostSkill: 1,
  earlyStep: 0.35,
  lateStep: 0.15,
  settlingFights: 24,
  firstShare: 0.5,
};
/** A lead pulls every fight toward a draw, so the dial must run further, and at first faster. */
const GEARING_WITH_LEAD: Gearing = {
  end: 2.5,
  // A lead reaches full skill in the first fight, when every move has yet to have a fair try.
  mostSkill: DEFAULT_SKILL,
  earlyStep: 1.8,
  lateStep: 0.25,
  settlingFights: 3,
  firstShare: 1,
};
/** What each fight adds to that share, up to 1. */
const SHARE_A_FIGHT = 0.125;
/** The newest fight's part in `recentWinRate`. */
const RECENT_SHARE = 0.1;
/** A smaller gap between that and the goal is only luck. */
const MISS = 0.15;
/** Within this gap, the goal is held again. */
const HELD = 0.03;
const MAX_FIGHTS = 1e6;

/** Holds a skill, or steers it toward a win rate. */
export class Difficulty {
  private readonly winRate: number | undefined;
  private readonly firstSkill: number;
  private readonly gearing: Gearing;

  /** `record` is absent until a fight has ended under a win rate. */
  constructor(
    { skill, winRate }: Settings,
    hasLead: boolean,
    public record?: FightRecord,
  ) {
    this.winRate = winRate;
    this.firstSkill = skill ?? (winRate === undefined ? DEFAULT_SKILL : winRate - 0.5);
    this.gearing = hasLead ? GEARING_WITH_LEAD : PLAIN_GEARING;
  }

  /** Slower to go off than to come on, so that one lucky fight does not end it. */
  get isAtLimit(): boolean {
    const { record, winRate, dial } = this;
    if (!record || winRate === undefined) return false;
    const miss = Math.sign(dial) * (winRate - record.recentWinRate);
    const reach = Math.abs(dial) / this.gearing.end;
    return record.wasAtLimit ? miss > HELD && reach > 0.5 : miss > MISS && reach === 1;
  }

  /** From -1 to 1. */
  get skill(): number {
    return clamp(this.dial, -1, 1);
  }

  /** The skill to play at, while the player is `lead` ahead. */
  skillAt(lead: number): number {
    const most = Math.max(this.gearing.mostSkill, Math.abs(this.firstSkill));
    return clamp(this.dial + LEAD_GAIN * clamp(lead, -1, 1), -most, most);
  }

  endFight(enemyWon: boolean): void {
    const { winRate } = this;
    if (winRate === undefined) return;
    const { fights = 0, recentWinRate = winRate } = this.record ?? {};
    const result = Number(enemyWon);
    this.record = {
      fights: Math.min(fights + 1, MAX_FIGHTS),
      recentWinRate: approach(recentWinRate, result, RECENT_SHARE),
      dial: this.confine(this.dial + stepAfter(fights, this.gearing) * (winRate - result)),
      wasAtLimit: this.isAtLimit,
    };
  }

  /** A record is kept through a load with a fixed skill, but then has no say. */
  private get dial(): number {
    const { record, winRate } = this;
    return record && winRate !== undefined ? this.confine(record.dial) : this.firstSkill;
  }

  private confine(dial: number): number {
    return clamp(dial, -this.gearing.end, this.gearing.end);
  }
}

function stepAfter(fights: number, gearing: Gearing): number {
  const { earlyStep, lateStep, settlingFights, firstShare } = gearing;
  const settled = fights / settlingFights;
  const share = Math.min(1, firstShare + fights * SHARE_A_FIGHT);
  return share * (lateStep + (earlyStep - lateStep) / (1 + settled * settled));
}

export function checkFightRecord(field: string, value: unknown): FightRecord {
  const saved = checkObject(field, value, ['fights', 'recentWinRate', 'dial', 'wasAtLimit']);
  return {
    fights: checkInteger(`${field}.fights`, saved.fights, 1),
    recentWinRate: checkNumber(`${field}.recentWinRate`, saved.recentWinRate, 0, 1),
    dial: checkNumber(`${field}.dial`, saved.dial),
    wasAtLimit: checkBoolean(`${field}.wasAtLimit`, saved.wasAtLimit),
  };
}
