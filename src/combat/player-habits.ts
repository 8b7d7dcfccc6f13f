import { checkName } from '../core/checks.js';
import type { CardType } from './combat-event.js';

/** A checked type or tag in lower case. It is checked again since that can be longer, as for İ. */
export function foldName(field: string, name: unknown): string {
  return checkName(field, checkName(field, name).toLowerCase());
}

/**
 * A frozen picture of how the player fights across combats, from `HabitTracker.getHabits`.
 * Under a half-life, all that it counts has faded with each turn since.
 *
 * @example
 * ```ts
 * import { HabitTracker } from 'grudgebook';
 *
 * const run = new HabitTracker();
 * run.onCardPlayed('skill');
 * run.onBlockGained(5);
 * run.onTurnEnded();
 *
 * const { favouriteType, blockRate } = run.getHabits();
 * favouriteType; // => 'skill'
 * blockRate; // => 1
 * ```
 */
export class PlayerHabits<Card extends string = CardType, Tag extends string = never> {
  /**
   * The card type played most, in lower case, or null when no card is remembered. Tags are not in
   * the running. Among equals it is the first in code-unit order.
   */
  readonly favouriteType: Lowercase<Card> | null;
  /** The mean number of cards in a finished turn, or 0 before the first. */
  readonly cardsPerTurn: number;
  /** The share of finished turns that had block, from 0 to 1, or 0 before the first. */
  readonly blockRate: number;
  private readonly cards: number;
  /** Not a Map, which cannot be frozen. It has no prototype, so any name is a safe key. */
  private readonly counts: Readonly<Record<string, number>>;

  /** Only `HabitTracker.getHabits` makes one. */
  private constructor(
    counts: Record<string, number>,
    cards: number,
    favouriteType: string | null,
    cardsPerTurn: number,
    blockRate: number,
  ) {
    this.favouriteType = favouriteType as Lowercase<Card> | null;
    this.cardsPerTurn = cardsPerTurn;
    this.blockRate = blockRate;
    this.cards = cards;
    this.counts = Object.freeze(counts);
    Object.freeze(this);
  }

  /** @internal */
  static create<Card extends string, Tag extends string>(
    ...parts: [Record<string, number>, number, string | null, number, number]
  ): PlayerHabits<Card, Tag> {
    return new PlayerHabits(...parts);
  }

  /** How many cards had this type or tag, in any letter case. 0 for a name never seen. */
  count(typeOrTag: Card | Lowercase<Card> | Tag): number {
    return this.counts[foldName('typeOrTag', typeOrTag)] ?? 0;
  }

  /** That count as a share of all cards, from 0 to 1. 0 when no card is remembered. */
  share(typeOrTag: Card | Lowercase<Card> | Tag): number {
    const count = this.count(typeOrTag);
    return count > 0 ? count / this.cards : 0;
  }
}
