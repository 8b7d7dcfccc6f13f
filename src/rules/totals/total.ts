import { clamp, round } from '../../core/millionths.js';
import type { TotalEntry } from '../entries.js';
import { addFading, type Curve } from '../fading/curve.js';
import { joinWrites, unjoinWrites } from './join-writes.js';
import { compareWrites, levelAfter, NO_LEVEL, replay, valueAt } from './write.js';
import type { Write } from './write.js';

/** A total looks for writes to join whenever it has a multiple of this many. */
const JOIN_EVERY = 16;

/**
 * One actor's running total in one pool or feeling, in millionths. It is a list of writes: every
 * correction changes some and replays the list, which gives the total as if that had been the way.
 */
export class Total {
  readonly entry: TotalEntry;
  writes: Write[] = [];
  /** What the writes come to. */
  level = NO_LEVEL;
  /** The writes' sizes added up and faded: no correction can take the total further from 0. */
  reach = NO_LEVEL;

  constructor(entry: TotalEntry) {
    this.entry = entry;
  }

  /** Whether it is this feeling or, with none, a part of the attitude. */
  isPartOf(feeling: string | undefined): boolean {
    return feeling ? this.entry.name === feeling : this.entry.kind === 'pool';
  }

  read(time: number): number {
    return this.entry.kind === 'dropped' ? 0 : round(valueAt(this.entry, this.level, time));
  }

  addTo(curve: Curve): void {
    const { min, max, fade } = this.entry;
    addFading(curve, fade, clamp(this.level.value, min, max), this.level.time, 1);
  }

  /** From this time on it reads 0. */
  runsOutAt(): number {
    const { min, max } = this.entry;
    return this.endOf(clamp(this.level.value, min, max), this.level.time);
  }

  /** From this time on it reads 0 whatever is corrected, and so can be dropped. */
  droppableAt(): number {
    return Math.max(this.runsOutAt(), this.endOf(this.reach.value, this.reach.time));
  }

  /** Adds the write of an event that is learnt now. */
  append(write: Write, isCorrectable: (write: Write) => boolean): void {
    this.level = levelAfter(this.entry, this.level, write);
    this.extendReach(write.amount, write.time);
    if (this.writes.push(write) % JOIN_EVERY === 0) {
      this.writes = joinWrites(this.entry, this.writes, isCorrectable);
    }
  }

  /** Adds a write among the earlier ones. Its time is one that `firstOpenTime` gave. */
  insert(write: Write): void {
    // Joined writes that began earlier stay before it, or it would fade over their whole span.
    const isLater = (other: Write): boolean =>
      compareWrites(other, write) > 0 && !(other.joined && other.joined.since < write.time);
    let place = this.writes.length;
    while (place > 0 && isLater(this.writes[place - 1]!)) place--;
    this.writes.splice(place, 0, write);
    this.rewrite(this.writes);
    this.extendReach(write.amount, Math.max(this.level.time, this.reach.time));
  }

  /** `time`, or the end of the joined writes that it falls among. */
  firstOpenTime(time: number): number {
    const isAround = (write: Write): boolean =>
      write.joined !== undefined && write.joined.since < time && time < write.time;
    return this.writes.find(isAround)?.time ?? time;
  }

  /** Puts corrected writes in place of its own. None may be larger than it was first written. */
  rewrite(writes: Write[]): void {
    this.writes = writes;
    this.level = replay(this.entry, writes);
  }

  /** Takes in the writes of another actor's total, in order of time. */
  merge(other: Total): void {
    const both = unjoinWrites(this.entry, this.writes).concat(
      unjoinWrites(this.entry, other.writes),
    );
    this.rewrite(
      both
        .map((write, place) => ({ write, place }))
        .sort((a, b) => compareWrites(a.write, b.write) || a.place - b.place)
        .map(({ write }) => write),
    );
    this.extendReach(other.reach.value, Math.max(this.reach.time, other.reach.time));
  }

  private extendReach(amount: number, time: number): void {
    const { min, max, fade } = this.entry;
    const value =
      fade.leftWithoutCutoff(this.reach.value, this.reach.time, time) + Math.abs(amount);
    this.reach = { value: Math.min(value, Math.max(max, -min)), time };
  }

  private endOf(value: number, since: number): number {
    return value === 0 ? -Infinity : this.entry.fade.end(value, since);
  }
}
