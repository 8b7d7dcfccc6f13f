export interface Card {
  readonly type: 'attack' | 'skill' | 'power';
  /** In energy. */
  readonly cost: number;
  readonly damage?: number;
  /** Soaks up damage until the player's next turn begins. */
  readonly block?: number;
  /** Added to every later attack in the fight. */
  readonly strength?: number;
}

export type CardName = 'jab' | 'strike' | 'smash' | 'dodge' | 'guard' | 'wall' | 'focus';

export const CARDS: Readonly<Record<CardName, Card>> = {
  jab: { type: 'attack', cost: 0, damage: 3 },
  strike: { type: 'attack', cost: 1, damage: 6 },
  smash: { type: 'attack', cost: 2, damage: 14 },
  dodge: { type: 'skill', cost: 0, block: 2 },
  guard: { type: 'skill', cost: 1, block: 5 },
  wall: { type: 'skill', cost: 2, block: 11 },
  focus: { type: 'power', cost: 1, strength: 1 },
};

// prettier-ignore
export const DECK: readonly CardName[] = [
  'jab', 'jab', 'jab', 'strike', 'strike', 'strike', 'strike', 'smash', 'smash',
  'dodge', 'dodge', 'guard', 'guard', 'guard', 'wall', 'focus',
];
