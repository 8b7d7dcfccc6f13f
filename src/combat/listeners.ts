import { refuse } from '../core/errors.js';
import type { PlayerMemory } from './player-memory.js';

/** Called with each new snapshot. It may unsubscribe, or feed the tracker. */
export type MemoryListener = (memory: PlayerMemory) => void;

interface Subscription {
  /** Undefined once unsubscribed, which cancels calls that are already queued. */
  listener: MemoryListener | undefined;
  readonly read: () => PlayerMemory;
  last: PlayerMemory;
}

/** How many events listeners may feed the tracker in answer to one from the game. */
const MAX_FED_EVENTS = 10_000;

/**
 * Delivers snapshots through a queue, so that every listener sees them in the order they arose,
 * and none is called from inside another.
 */
export class Listeners {
  private subscriptions: Subscription[] = [];
  /** Not empty exactly while listeners are being called. */
  private queue: [Subscription, PlayerMemory][] = [];
  private fedEvents = 0;

  /** `read` must return the same object until its value changes. */
  add(listener: MemoryListener, read: () => PlayerMemory): () => void {
    const subscription: Subscription = { listener, read, last: read() };
    this.subscriptions.push(subscription);
    return () => {
      subscription.listener = undefined;
      this.subscriptions = this.subscriptions.filter((other) => other.listener);
    };
  }

  /** Call before a change: it refuses one that would keep a feedback loop going. */
  admit(): void {
    if (this.queue.length > 0 && ++this.fedEvents > MAX_FED_EVENTS) {
      refuse('events fed by listeners', `at most ${MAX_FED_EVENTS} in a row`, this.fedEvents, true);
    }
  }

  /** Call after a change. */
  notify(): void {
    const isOutermost = this.queue.length === 0;
    for (const subscription of this.subscriptions) {
      const memory = subscription.read();
      if (memory !== subscription.last) this.queue.push([subscription, memory]);
      subscription.last = memory;
    }
    if (isOutermost && this.queue.length > 0) this.deliver();
  }

  private deliver(): void {
    const errors: unknown[] = [];
    for (const [{ listener }, memory] of this.queue) {
      try {
        listener?.(memory);
      } catch (error) {
        errors.push(error);
      }
    }
    this.queue = [];
    this.fedEvents = 0;
    if (errors.length > 0) throw errors[0];
  }
}
