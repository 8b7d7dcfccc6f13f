import { checkArray, checkChoice, checkName, checkNumber, checkObject } from '../core/checks.js';

/** The usual card types. A game adds its own by a generic: `MemoryTracker<CardType | 'trap'>`. */
export const CardType = /* @__PURE__ */ Object.freeze({
  /** Counts toward a snapshot's `attackCardsPlayed`. */
  Attack: 'attack',
  /** Counts toward a snapshot's `skillCardsPlayed`. */
  Skill: 'skill',
  /** A lasting effect. Counts as a card played, but as neither attack nor skill. */
  Power: 'power',
  /** Clutter added in a fight. Counts as a card played, but as neither attack nor skill. */
  Status: 'status',
  /** A lasting burden. Counts as a card played, but as neither attack nor skill. */
  Curse: 'curse',
} as const);

/** One of the usual card types. */
export type CardType = (typeof CardType)[keyof typeof CardType];

/** The player played a card. Letter case is ignored in its type and tags. */
export interface CardPlayedEvent<Card extends string = CardType, Tag extends string = string> {
  /** Tells the events apart. */
  readonly type: 'cardPlayed';
  /** Any name. A snapshot totals only `'attack'` and `'skill'`. */
  readonly cardType: Card;
  /** Up to 100 further names for the card, which a `HabitTracker` counts. */
  readonly tags?: readonly Tag[];
}

/** The player gained block. */
export interface BlockGainedEvent {
  /** Tells the events apart. */
  readonly type: 'blockGained';
  /** A finite number of at least 0, where 0 is no block. Defaults to 1. */
  readonly amount?: number;
}

/** The player's turn ended, whether or not anything happened in it. */
export interface TurnEndedEvent {
  /** Tells the events apart. */
  readonly type: 'turnEnded';
}

/** The combat ended. */
export interface CombatEndedEvent {
  /** Tells the events apart. */
  readonly type: 'combatEnded';
}

/** Something that happened in a combat, as data. */
export type CombatEvent<Card extends string = CardType, Tag extends string = string> =
  CardPlayedEvent<Card, Tag> | BlockGainedEvent | TurnEndedEvent | CombatEndedEvent;

/**
 * What a tracker's `ingest` takes: a `CombatEvent` whose optional fields may also be `null`, which
 * counts as left out. A game's own extra fields are ignored.
 */
export type CombatEventInput<Card extends string = CardType, Tag extends string = string> =
  | (Omit<CardPlayedEvent<Card>, 'tags'> & {
      /** Up to 100 further names for the card, which a `HabitTracker` counts. */
      readonly tags?: readonly Tag[] | null | undefined;
    })
  | (Omit<BlockGainedEvent, 'amount'> & {
      /** A finite number of at least 0, where 0 is no block. Left out or `null`, it is 1. */
      readonly amount?: number | null | undefined;
    })
  | TurnEndedEvent
  | CombatEndedEvent;

export const NO_TAGS: readonly never[] = [];
const EVENT_TYPES = ['cardPlayed', 'blockGained', 'turnEnded', 'combatEnded'];
const MAX_TAGS = 100;

/** Checks an event in place, allocating nothing, so that both trackers refuse the same ones. */
export function checkEvent(event: unknown): void {
  const fields = checkObject('event', event);
  const type = fields.type;
  if (type === 'cardPlayed') {
    checkName('event.cardType', fields.cardType);
    checkTags('event.tags', 'each of event.tags', fields.tags ?? NO_TAGS);
  } else if (type === 'blockGained') {
    checkNumber('event.amount', fields.amount ?? 1, 0);
  } else {
    checkChoice('event.type', type, EVENT_TYPES);
  }
}

export function checkTags(field: string, itemField: string, value: unknown): void {
  const tags = checkArray(field, value, MAX_TAGS);
  for (let index = 0; index < tags.length; index++) checkName(itemField, tags[index]);
}
