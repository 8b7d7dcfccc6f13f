import { checkInteger, checkNumber, checkObject, checkSavedList } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { clamp } from '../core/millionths.js';
import { withoutUndefined } from '../core/saves.js';
import { MAX_DEEDS } from '../npc/limits.js';
import type { JournalSave } from '../npc/save-types.js';
import { levelAt, MAX_AMOUNT, write, type Level, type TotalEntry } from './level.js';
import { ReceiptedLevel } from './receipts.js';

/** A deed among this many last writes is taken back exactly. */
const MAX_WRITES = 50;

interface Write {
  readonly time: number;
  /** In millionths, before the limits. */
  amount: number;
  /** 0 for a private event. */
  deed: number;
}

/**
 * A total's last writes. A deed is retracted by dropping its writes, and forgiven by shrinking
 * them; replaying the rest then gives the total as if that was how it had happened.
 */
export class Journal {
  private readonly entry: TotalEntry;
  private readonly base: ReceiptedLevel;
  private writes: Write[] = [];

  constructor(entry: TotalEntry, start: Level) {
    this.entry = entry;
    this.base = new ReceiptedLevel(start);
  }

  static load(field: string, data: unknown, entry: TotalEntry): Journal {
    const keys = ['value', 'time', 'gained', 'lost', 'receipts', 'receiptTimes', 'writes'];
    const save = checkObject(field, data, keys);
    const numbers = (key: string, maxRows: number, width: number): number[] => {
      const list = checkSavedList(`${field}.${key}`, save[key], maxRows * width, checkNumber);
      if (list.length % width !== 0)
        refuse(`${field}.${key}`, `rows of ${width} numbers`, list, true);
      return list;
    };
    const amount = (key: string, value: unknown, min = -MAX_AMOUNT, max = MAX_AMOUNT): number =>
      checkNumber(`${field}.${key}`, value, min, max);
    const time = checkNumber(field + '.time', save.time);
    const journal = new Journal(entry, { value: amount('value', save.value), time });
    const { base } = journal;
    base.gained = amount('gained', save.gained, 0);
    base.lost = amount('lost', save.lost, -MAX_AMOUNT, 0);
    const receipts = numbers('receipts', MAX_DEEDS, 3);
    const times = numbers('receiptTimes', MAX_DEEDS, 1);
    for (let at = 0; at < receipts.length; at += 3) {
      base.keep(checkInteger(`${field}.receipts[${at}]`, receipts[at], 1), {
        added: amount(`receipts[${at + 1}]`, receipts[at + 1]),
        alone: amount(`receipts[${at + 2}]`, receipts[at + 2]),
        time: times[at / 3] ?? time,
      });
    }
    const writes = numbers('writes', MAX_WRITES, 3);
    for (let at = 0; at < writes.length; at += 3) {
      const deed = checkInteger(`${field}.writes[${at + 2}]`, writes[at + 2]);
      journal.writes.push({
        time: writes[at]!,
        amount: amount(`writes[${at + 1}]`, writes[at + 1]),
        deed,
      });
    }
    return journal;
  }

  hasDeeds(): boolean {
    return !!this.base.receipts?.size || this.writes.some(({ deed }) => deed !== 0);
  }

  has(deed: number): boolean {
    return !!this.base.receipts?.has(deed) || this.writes.some((other) => other.deed === deed);
  }

  /** The total that the writes come to. */
  replay(): Level {
    const level = { value: this.base.value, time: this.base.time };
    for (const { amount, time } of this.writes) write(this.entry, level, amount, time);
    return level;
  }

  note(amount: number, time: number, deed: number): void {
    if (this.writes.push({ time, amount, deed }) <= MAX_WRITES) return;
    const oldest = this.writes.shift()!;
    this.base.add(this.entry, oldest.amount, oldest.time, oldest.deed);
  }

  takeBack(deed: number): void {
    const receipt = this.base.receipts?.get(deed);
    if (receipt) this.base.takeOut(this.entry, receipt, 1);
    this.base.receipts?.delete(deed);
    this.writes = this.writes.filter((other) => other.deed !== deed);
  }

  /** Makes a deed's writes private. */
  release(deed: number): void {
    this.base.receipts?.delete(deed);
    for (const other of this.writes) if (other.deed === deed) other.deed = 0;
  }

  /** Shrinks the offences among these deeds, or among all. Returns whether there were any. */
  forgiveDeeds(deeds: ReadonlySet<number> | undefined, share: number): boolean {
    const { base } = this;
    let isChanged = false;
    const isOwed = (deed: number, amount: number): boolean => {
      const isMatch = deed !== 0 && amount < 0 && (!deeds || deeds.has(deed));
      isChanged ||= isMatch;
      return isMatch;
    };
    base.receipts?.forEach((receipt, deed) => {
      if (isOwed(deed, receipt.added)) base.keep(deed, base.takeOut(this.entry, receipt, share));
    });
    for (const other of this.writes) {
      if (isOwed(other.deed, other.amount)) other.amount = other.amount * (1 - share) + 0;
    }
    return isChanged;
  }

  /** Takes a share off what the private events alone come to at `now`. False if that is no grudge. */
  forgivePrivate(share: number, now: number): boolean {
    const { entry, base, writes } = this;
    const part = base.privatePart(entry);
    const level = { value: part.value, time: part.time };
    // A deed's write is kept at 0, because it restarts a hold.
    const added = writes.map(({ amount, time, deed }) =>
      write(entry, level, deed ? 0 : amount, time),
    );
    const remainder = levelAt(entry, level, now);
    if (remainder >= 0) return false;
    // A rate wears a smaller total down just as fast, so there the share is a fixed amount. It comes
    // off the latest offences first, since the earlier ones may have worn away.
    const isFixed = entry.fade.rate > 0 && share < 1;
    let owed = share * remainder;
    for (let at = writes.length - 1; at >= 0; at--) {
      const off = isFixed ? clamp(added[at]!, owed, 0) : added[at]! * share;
      if (writes[at]!.deed === 0) writes[at]!.amount = added[at]! - off;
      owed -= off;
    }
    base.takeOutPart(entry, part, isFixed ? owed / Math.min(part.value, -1) : share);
    return true;
  }

  toJSON(): JournalSave {
    const { value, time, gained, lost } = this.base;
    const receipts: number[] = [];
    const receiptTimes: number[] = [];
    const writes: number[] = [];
    this.base.receipts?.forEach((receipt, deed) => {
      receipts.push(deed, receipt.added, receipt.alone);
      receiptTimes.push(receipt.time);
    });
    for (const other of this.writes) writes.push(other.time, other.amount, other.deed);
    const lists = receipts.length > 0 ? { receipts, receiptTimes } : {};
    return withoutUndefined({
      value,
      time,
      gained,
      lost,
      ...lists,
      writes: writes.length > 0 ? writes : undefined,
    });
  }
}
