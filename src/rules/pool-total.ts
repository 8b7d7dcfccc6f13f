import { checkList, checkName, checkNumber, checkObject } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { clamp, MAX_TOTAL, MILLION, round } from '../core/millionths.js';
import { MAX_DEEDS } from '../npc/limits.js';
import type { PoolSave } from '../npc/save-types.js';
import { addFading, type Curve } from './curve.js';
import { Fade } from './fade.js';

/** Limits in millionths, and a fade. */
export interface PoolEntry {
  readonly min: number;
  readonly max: number;
  readonly fade: Fade;
}

/** The numbers in one receipt: a deed's id, what it added, and what is left of that by itself. */
const RECEIPT = 3;

/** Holds an amount, in millionths, within what one write can change: from one end to the other. */
function saturate(amount: number): number {
  return clamp(amount, -2 * MAX_TOTAL * MILLION, 2 * MAX_TOTAL * MILLION);
}

/** As much of `amount` as `within` holds: 0 when their signs differ. */
function overlap(amount: number, within: number): number {
  return clamp(amount, Math.min(0, within), Math.max(0, within));
}

/**
 * One actor's running total in one pool, in millionths. It is rounded only when read, so that
 * frequent writes cannot stall its fade and a refund leaves no residue.
 */
export class PoolTotal {
  readonly pool: string;
  private readonly entry: PoolEntry;
  /** False for a pool that a patch dropped, which is kept but counts for nothing. */
  private readonly counts: boolean;
  /** The total at `time`. */
  private value = 0;
  private time = 0;
  private gained = 0;
  private lost = 0;
  private receipts: number[] = [];

  constructor(pool: string, entry: PoolEntry | undefined) {
    this.pool = pool;
    this.entry = entry ?? { min: -MAX_TOTAL * MILLION, max: MAX_TOTAL * MILLION, fade: new Fade() };
    this.counts = entry !== undefined;
  }

  static load(field: string, data: unknown, pools: Map<string, PoolEntry>): PoolTotal {
    const save = checkObject(field, data, ['pool', 'value', 'time', 'gained', 'lost', 'receipts']);
    const pool = checkName(field + '.pool', save.pool);
    const total = new PoolTotal(pool, pools.get(pool));
    const most = saturate(Infinity);
    total.value = checkNumber(field + '.value', save.value, -most, most);
    total.time = checkNumber(field + '.time', save.time);
    total.gained = checkNumber(field + '.gained', save.gained, 0, most);
    total.lost = checkNumber(field + '.lost', save.lost, -most, 0);
    total.receipts = checkList(
      field + '.receipts',
      save.receipts,
      RECEIPT * MAX_DEEDS,
      (at, item) => checkNumber(at, item, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    );
    if (total.receipts.length % RECEIPT !== 0) {
      refuse(field + '.receipts', 'three numbers for each deed', save.receipts, true);
    }
    return total;
  }

  /** What it adds to an attitude. */
  share(time: number): number {
    return this.counts ? round(this.valueAt(time)) : 0;
  }

  get fade(): Fade {
    return this.entry.fade;
  }

  addTo(curve: Curve): void {
    const { min, max, fade } = this.entry;
    if (this.counts) addFading(curve, fade, clamp(this.value, min, max), this.time, 1);
  }

  /** A time from which there is nothing left to read or to refund. */
  lapse(): number {
    let largest = Math.abs(this.value);
    // Deeds that cancel out are still owed their refunds.
    for (let at = 0; this.value === 0 && at < this.receipts.length; at += RECEIPT) {
      largest = Math.max(largest, Math.abs(this.receipts[at + 2]!));
    }
    return largest === 0 ? -Infinity : this.entry.fade.lapse(largest, this.time);
  }

  add(amount: number, now: number, deed: number | undefined): void {
    this.advance(now);
    const before = this.value;
    this.set(before + amount);
    const added = this.value - before;
    this.count(added, added);
    if (deed === undefined || added === 0) return;
    const { receipts } = this;
    const at = this.receiptOf(deed);
    if (at === receipts.length) receipts.push(deed, 0, 0);
    receipts[at + 1] = saturate(receipts[at + 1]! + added);
    receipts[at + 2] = saturate(receipts[at + 2]! + added);
  }

  refund(deed: number, now: number): void {
    if (this.receiptOf(deed) === this.receipts.length) return;
    this.advance(now);
    const [, added = 0, alone = 0] = this.release(deed);
    const { value } = this;
    // A rate wears down the whole total and not each deed, so more of the deed may still be in it.
    const stillIn = overlap(added, value);
    const refund =
      this.entry.fade.rate > 0 && Math.abs(stillIn) > Math.abs(alone) ? stillIn : alone;
    this.count(added, -added);
    // Taking back offences never leaves more goodwill than was earned, nor the other way round.
    const earned = clamp(value - refund, Math.min(value, this.lost), Math.max(value, this.gained));
    this.set(earned);
    this.writeOff(earned - clamp(earned, this.entry.min, this.entry.max));
    // At 0 with nothing cancelling out, no other deed has anything left in the pool either.
    if (this.value === 0 && (this.gained === 0 || this.lost === 0)) this.startOver();
  }

  /** Removes a deed's receipt and returns it: empty if there is none. */
  release(deed: number): number[] {
    return this.receipts.splice(this.receiptOf(deed), RECEIPT);
  }

  toJSON(): PoolSave {
    const { pool, value, time, gained, lost } = this;
    return { pool, value, time, gained, lost, receipts: [...this.receipts] };
  }

  private valueAt(time: number): number {
    // A patch may have narrowed the limits since the last write.
    const { min, max, fade } = this.entry;
    return fade.apply(clamp(this.value, min, max), this.time, time);
  }

  /** Fades everything to `now`. After a rewind that restarts the fade, so it cannot stay frozen. */
  private advance(now: number): void {
    const { fade } = this.entry;
    const before = this.value;
    this.set(this.valueAt(now));
    if (before !== 0 && this.value === 0) this.startOver();
    const { receipts } = this;
    for (let at = 2; now > this.time && at < receipts.length; at += RECEIPT) {
      // A rate wears down only the side that is ahead: an offence hidden under goodwill stays whole.
      const isHidden = fade.rate > 0 && receipts[at]! * before < 0;
      if (!isHidden) receipts[at] = fade.apply(receipts[at]!, this.time, now) + 0;
    }
    this.time = now;
  }

  /**
   * Takes what a limit cut off a refund out of the newest deeds on that side. Without the retracted
   * deed they would not have fitted, so they must not give it back later.
   */
  private writeOff(excess: number): void {
    const { receipts } = this;
    this.count(excess, -excess);
    for (let at = receipts.length - RECEIPT; at >= 0; at -= RECEIPT) {
      const cut = overlap(excess, receipts[at + 2]!);
      receipts[at + 1] = saturate(receipts[at + 1]! - cut);
      receipts[at + 2]! -= cut;
      excess -= cut;
    }
  }

  private startOver(): void {
    this.gained = this.lost = 0;
    this.receipts = [];
  }

  private set(value: number): void {
    this.value = round(value) === 0 ? 0 : clamp(value, this.entry.min, this.entry.max);
  }

  /** Changes `gained` or `lost`, whichever an amount of this sign belongs to. */
  private count(amount: number, change: number): void {
    if (amount > 0) this.gained = saturate(Math.max(0, this.gained + change));
    else this.lost = saturate(Math.min(0, this.lost + change));
  }

  /** Where a deed's receipt starts, or the length of the list if it has none. */
  private receiptOf(deed: number): number {
    let at = 0;
    while (at < this.receipts.length && this.receipts[at] !== deed) at += RECEIPT;
    return at;
  }
}
