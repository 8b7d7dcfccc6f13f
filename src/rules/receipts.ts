import { clamp, round } from '../core/millionths.js';
import { levelAt, saturate, settle, write, type Level, type TotalEntry } from './level.js';

/** What one deed put into a total. */
export interface Receipt {
  /** After the limits, and unfaded. */
  added: number;
  /** What that would be at `time`, had it faded alone. */
  alone: number;
  time: number;
}

/**
 * A total as it was before the writes that its journal still lists. Those that made it cannot be
 * replayed, so a deed is taken out by its receipt. Amounts are in millionths.
 */
export class ReceiptedLevel implements Level {
  value: number;
  time: number;
  /** All that was added on each side of 0, unfaded. Taking out never goes beyond these. */
  gained: number;
  lost: number;
  receipts: Map<number, Receipt> | undefined = undefined;

  constructor({ value, time }: Level) {
    this.value = value;
    this.time = time;
    this.gained = Math.max(0, value);
    this.lost = Math.min(0, value);
  }

  /** `deed` is 0 for a private event. */
  add(entry: TotalEntry, amount: number, time: number, deed: number): void {
    if (this.value !== 0 && round(levelAt(entry, this, time)) === 0) this.dropFaded(entry, time);
    const added = write(entry, this, amount, time);
    this.count(added, added);
    if (deed === 0 || added === 0) return;
    const earlier = this.receipts?.get(deed);
    this.keep(deed, {
      added: saturate(added + (earlier?.added ?? 0)),
      alone: saturate(added + (earlier ? entry.fade.weaken(earlier.alone, earlier.time, time) : 0)),
      time,
    });
  }

  keep(deed: number, receipt: Receipt): void {
    (this.receipts ??= new Map<number, Receipt>()).set(deed, receipt);
  }

  /** Takes out a share of what is on a receipt, and returns the rest. */
  takeOut(entry: TotalEntry, { added, alone, time }: Receipt, share: number): Receipt {
    this.count(added, -added * share);
    const left = this.value - entry.fade.weaken(alone, time, this.time) * share;
    this.value = settle(entry, clamp(left, this.lost, this.gained));
    return { added: added * (1 - share) + 0, alone: alone * (1 - share) + 0, time };
  }

  /** What it would be without any deed. */
  privatePart(entry: TotalEntry): ReceiptedLevel {
    const part = new ReceiptedLevel(this);
    part.gained = this.gained;
    part.lost = this.lost;
    this.receipts?.forEach((receipt) => part.takeOut(entry, receipt, 1));
    return part;
  }

  /** Takes out a share of what `privatePart` gave. */
  takeOutPart(entry: TotalEntry, part: ReceiptedLevel, share: number): void {
    this.gained -= part.gained * share;
    this.lost -= part.lost * share;
    this.value = settle(entry, this.value - part.value * share);
  }

  /**
   * The total has faded away, and so have its deeds, unless one was cancelled by the other side:
   * alone it would still count, so taking it out uncovers that side.
   */
  private dropFaded({ fade }: TotalEntry, now: number): void {
    this.receipts?.forEach(({ alone, time }, deed, receipts) => {
      if (round(fade.apply(alone, time, now)) === 0) receipts.delete(deed);
    });
    if (this.receipts?.size) return;
    this.gained = this.lost = 0;
    this.receipts = undefined;
  }

  /** Changes `gained` or `lost`, whichever an amount of this sign belongs to. */
  private count(amount: number, change: number): void {
    if (amount > 0) this.gained = saturate(Math.max(0, this.gained + change));
    else this.lost = saturate(Math.min(0, this.lost + change));
  }
}
