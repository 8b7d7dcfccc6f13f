import { checkInteger, checkList, checkObject } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { Tally } from './tally.js';

/** The combat's totals at the moment a turn began. */
export interface TurnStart {
  /** Attack cards played before that turn. */
  readonly attacks: number;
  /** Skill cards played before that turn. */
  readonly skills: number;
}

/**
 * The totals at the start of the open turn and of up to `capacity` finished ones, in a ring.
 * A window of any length is then one subtraction.
 */
export class TurnHistory {
  /** How many finished turns are held. The first push opens a turn, which brings this to 0. */
  finished = -1;
  private newest = -1;
  private readonly attacks: number[] = [];
  private readonly skills: number[] = [];

  constructor(readonly capacity: number) {}

  /** Keeps the newest `capacity` finished turns of a save that holds up to `savedCapacity`. */
  static fromJSON(
    data: unknown,
    savedCapacity: number,
    capacity: number,
    totals: Tally,
  ): TurnHistory {
    const history = new TurnHistory(capacity);
    let attacks = 0;
    let skills = 0;
    checkList('save.turnStarts', data, savedCapacity + 1, (field, item) => {
      const start = checkObject(field, item, ['attacks', 'skills']);
      attacks = checkInteger(`${field}.attacks`, start.attacks, attacks, totals.attackCardsPlayed);
      skills = checkInteger(`${field}.skills`, start.skills, skills, totals.skillCardsPlayed);
      history.push(attacks, skills);
    });
    if (history.finished < 0) refuse('save.turnStarts', 'an array of at least 1 item', data, true);
    return history;
  }

  push(attacks: number, skills: number): void {
    this.newest = this.newest < this.capacity ? this.newest + 1 : 0;
    if (this.finished < this.capacity) this.finished++;
    this.attacks[this.newest] = attacks;
    this.skills[this.newest] = skills;
  }

  /** Leaves only the first turn of a new combat, still open. */
  restart(): void {
    this.finished = this.newest = -1;
    this.push(0, 0);
  }

  /** `turnsAgo` runs from 0, the open turn, to `finished`. */
  startOf(turnsAgo: number): TurnStart {
    const slot = (this.newest - turnsAgo + this.capacity + 1) % (this.capacity + 1);
    return { attacks: this.attacks[slot]!, skills: this.skills[slot]! };
  }

  toJSON(): TurnStart[] {
    const starts: TurnStart[] = [];
    for (let turnsAgo = this.finished; turnsAgo >= 0; turnsAgo--) {
      starts.push(this.startOf(turnsAgo));
    }
    return starts;
  }
}
