import { Heap } from '../core/heap.js';
import type { Shelf } from './accounts.js';
import type { StoredEvent } from './event.js';
import { limitOf, rank, type Crowding } from './eviction.js';
import type { Mind } from './mind.js';
import { Ring } from './ring.js';

interface Entry {
  readonly event: StoredEvent;
  /** In order of arrival. */
  readonly order: number;
  readonly rank: number;
  readonly stackRank: number;
  readonly groups: Group[];
  isGone: boolean;
}

/** The memories that share one limit: a stack, an actor's, or all. */
interface Group {
  readonly limit: number;
  readonly isStack: boolean;
  /** It may still hold entries that are gone. */
  readonly heap: Heap<Entry>;
  count: number;
}

/**
 * A mind's memories while it takes in many at one time. It evicts what `chooseEviction` would, but
 * ranks each memory once and sorts them once, where a ring would scan and shift for each newcomer.
 */
export class Pile implements Shelf {
  private readonly mind: Mind;
  private readonly now: number;
  /** Holds one memory at a time, for the rules to look at. */
  private readonly desk: Crowding;
  private readonly entries: Entry[] = [];
  private readonly byDeed = new Map<number | undefined, Entry>();
  private readonly groups = new Map<string, Group>();

  constructor(mind: Mind, now: number) {
    const { ring, policy, settings, maxMemories, maxMemoriesPerActor } = mind;
    this.mind = mind;
    this.now = now;
    this.desk = {
      ring: new Ring(),
      policy,
      settings,
      maxMemories,
      maxMemoriesPerActor,
      rebasedCount: 0,
    };
    for (const index of ring.indexesOf()) this.admit(this.enter(ring.eventAt(index)));
  }

  shelve(event: StoredEvent): boolean {
    const newcomer = this.enter(event);
    const full = newcomer.groups.find((group) => group.count >= group.limit);
    if (full) {
      const spared = { ...newcomer, rank: rank(this.desk, 0, this.now, true) };
      while (full.heap.peek()!.isGone) full.heap.pop();
      const rival = full.heap.peek()!;
      const evicted = compare(full.isStack, spared, rival) < 0 ? newcomer : rival;
      const isAbsorbed = !!this.mind.accounts?.absorb(this.show(evicted.event), 0, this.now);
      if (evicted === newcomer) return isAbsorbed;
      this.remove(rival);
    }
    this.admit(newcomer);
    return true;
  }

  /** Removes the memory of a deed, if there is one, and returns it. */
  takeOut(deed: number): StoredEvent | undefined {
    const entry = this.byDeed.get(deed);
    if (!entry || entry.isGone) return undefined;
    this.remove(entry);
    return entry.event;
  }

  /** Gives the mind what is left. */
  putAway(): void {
    const { mind } = this;
    mind.forgetAll(mind.ring.indexesOf());
    this.entries
      .filter((entry) => !entry.isGone)
      .sort((a, b) => a.event.timestamp - b.event.timestamp || a.order - b.order)
      .forEach((entry) => mind.insert(entry.event));
  }

  private show(event: StoredEvent): Ring {
    const { ring } = this.desk;
    if (ring.count > 0) ring.remove(0);
    ring.insert(event, 1);
    return ring;
  }

  /** Ranks a memory, and finds its groups, the narrowest first. */
  private enter(event: StoredEvent): Entry {
    const { desk, now } = this;
    const { stackLimits } = desk.policy;
    const ring = this.show(event);
    const stack = stackLimits?.stackOf(ring, 0);
    const groups = [
      this.group('stack ' + stack, stack ? stackLimits!.limitOf(event.type) : Infinity, true),
      this.group('actor ' + event.actor, limitOf(desk, event.actor), false),
      this.group('all', desk.maxMemories, false),
    ];
    return {
      event,
      order: this.entries.length,
      rank: rank(desk, 0, now, false),
      stackRank: stack ? stackLimits!.rankOf(ring, 0, now) : 0,
      groups: groups.filter((group) => group !== undefined),
      isGone: false,
    };
  }

  private group(name: string, limit: number, isStack: boolean): Group | undefined {
    if (limit === Infinity) return undefined;
    if (!this.groups.has(name)) {
      const heap = new Heap<Entry>((a, b) => compare(isStack, a, b));
      this.groups.set(name, { limit, isStack, heap, count: 0 });
    }
    return this.groups.get(name);
  }

  private admit(entry: Entry): void {
    this.entries.push(entry);
    this.byDeed.set(entry.event.details?.deed, entry);
    for (const group of entry.groups) {
      group.heap.push(entry);
      group.count++;
    }
  }

  private remove(entry: Entry): void {
    entry.isGone = true;
    for (const group of entry.groups) group.count--;
  }
}

/** The lowest rank first, and then the oldest, as `compareAge` has it. */
function compare(isStack: boolean, a: Entry, b: Entry): number {
  const first = a.event.details?.rebased;
  const second = b.event.details?.rebased;
  return (
    (isStack ? a.stackRank - b.stackRank : a.rank - b.rank) ||
    (first ?? a.event.timestamp) - (second ?? b.event.timestamp) ||
    Number(first === undefined) - Number(second === undefined) ||
    a.event.timestamp - b.event.timestamp ||
    a.order - b.order
  );
}
