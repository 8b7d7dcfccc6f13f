import { clamp, faded, rounded } from './plain-fade.js';

/** A pool or feeling toward one actor: everything ever written to it, replayed on each read. */
export class PlainTotal {
  writes: { time: number; amount: number; deed?: number }[] = [];

  constructor(
    public actor,
    public name,
    public rule,
  ) {}

  valueAt(now) {
    let value = 0;
    let since = Infinity;
    for (const { time, amount } of this.writes) {
      value = clamp(faded(value, this.rule.fade, time - since) + amount, this.rule);
      since = time;
    }
    return rounded(faded(value, this.rule.fade, now - since));
  }

  get hasDeeds() {
    return this.writes.some(({ deed }) => deed);
  }

  /** Adding nothing is an event only in that it restarts a hold. */
  write(amount, deed, time) {
    const matters =
      this.writes.length > 0 ? amount || this.rule.fade?.hold : clamp(amount, this.rule);
    if (matters) this.writes.push({ time, amount, deed });
  }

  retract(deed) {
    this.writes = this.writes.filter((write) => write.deed !== deed);
  }

  /** A deed that is no longer tracked is as good as a private event. */
  release(deed) {
    for (const write of this.writes) if (write.deed === deed) write.deed = undefined;
  }

  forgiveDeed(deed, share) {
    for (const write of this.writes) {
      if (write.deed === deed && write.amount < 0) write.amount *= 1 - share;
    }
  }

  /** For a total of private events: a grudge is smaller by `share`, and fades on as it did. */
  forgiveRemainder(share, now) {
    const remainder = this.valueAt(now);
    if (remainder >= 0) return;
    const { time } = this.writes.at(-1);
    const then = this.valueAt(time);
    const off = share * (this.rule.fade?.rate && share < 1 ? remainder : then);
    this.writes = [{ time, amount: then - off }];
  }
}
