import { checkName, checkNumber, checkObject } from '../core/checks.js';
import { clamp, round } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import type { PoolSave } from '../npc/save-types.js';
import { addFading, type Curve } from './curve.js';
import { Journal } from './journal.js';
import { levelAt, MAX_AMOUNT, write, type Level, type TotalEntry } from './level.js';

/** One actor's running total in one pool or feeling, in millionths. */
export class Total implements Level {
  readonly entry: TotalEntry;
  value = 0;
  time = 0;
  /** Kept only while a deed that can be retracted has a part in the total. */
  private journal: Journal | undefined = undefined;

  constructor(entry: TotalEntry) {
    this.entry = entry;
  }

  static load(field: string, data: unknown, entryOf: (name: string) => TotalEntry): Total {
    const save = checkObject(field, data, ['pool', 'value', 'time', 'journal']);
    const total = new Total(entryOf(checkName(field + '.pool', save.pool)));
    total.value = checkNumber(field + '.value', save.value, -MAX_AMOUNT, MAX_AMOUNT);
    total.time = checkNumber(field + '.time', save.time);
    if (save.journal !== undefined) {
      total.keep(Journal.load(field + '.journal', save.journal, total.entry));
    }
    return total;
  }

  /** Whether it is this feeling or, with none, a part of the attitude. */
  isPartOf(feeling: string | undefined): boolean {
    return feeling ? this.entry.name === feeling : this.entry.kind === 'pool';
  }

  read(time: number): number {
    return this.entry.kind === 'dropped' ? 0 : round(levelAt(this.entry, this, time));
  }

  addTo(curve: Curve): void {
    const { min, max, fade } = this.entry;
    addFading(curve, fade, clamp(this.value, min, max), this.time, 1);
  }

  /** A time from which there is nothing left to read or to take back. */
  lapse(): number {
    if (this.journal) return Infinity;
    return this.value === 0 ? -Infinity : this.entry.fade.lapse(this.value, this.time);
  }

  hasPartOf(deed: number): boolean {
    return this.journal?.has(deed) ?? false;
  }

  /** `deed` is 0 for a private event. */
  add(amount: number, now: number, deed: number): void {
    const journal = this.journal ?? (deed === 0 ? undefined : new Journal(this.entry, this));
    journal?.note(amount, now, deed);
    this.keep(journal);
    write(this.entry, this, amount, now);
  }

  takeBack(deed: number): void {
    if (!this.journal?.has(deed)) return;
    this.journal.takeBack(deed);
    this.replay(this.journal);
  }

  /** Makes one deed's part private, or with none every deed's. */
  release(deed?: number): void {
    if (deed) this.journal?.release(deed);
    this.keep(deed ? this.journal : undefined);
  }

  /** Forgives these deeds or, with none, every deed and the private events too. */
  forgive(deeds: ReadonlySet<number> | undefined, share: number, now: number): void {
    const journal = this.journal ?? new Journal(this.entry, this);
    const hadOffences = journal.forgiveDeeds(deeds, share);
    if ((!deeds && journal.forgivePrivate(share, now)) || hadOffences) this.replay(journal);
  }

  toJSON(): PoolSave {
    const { value, time } = this;
    return withoutUndefined({
      pool: this.entry.name,
      value,
      time,
      journal: this.journal?.toJSON(),
    });
  }

  private replay(journal: Journal): void {
    ({ value: this.value, time: this.time } = journal.replay());
    this.keep(journal);
  }

  private keep(journal: Journal | undefined): void {
    this.journal = journal?.hasDeeds() ? journal : undefined;
  }
}
