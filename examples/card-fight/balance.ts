export interface Balance {
  readonly playerHealth: number;
  readonly energy: number;
  readonly handSize: number;
  readonly bossHealth: number;
  readonly bossAttack: number;
  /** Each attack hits this much harder than the last. */
  readonly bossAttackGrowth: number;
  /** What `defend` gives the boss for the player's next turn. */
  readonly bossArmour: number;
  /** What `defend` also deals for each attack card of that turn. */
  readonly riposte: number;
  /** What `damageOnCardPlay` deals for each card that it hits in the player's next turn. */
  readonly thorns: number;
  readonly thornsHit: 'every card' | 'other cards, through block';
}

/** Attacking is the boss's best move against everyone, so all that can change is the difficulty. */
export const BALANCE: Balance = {
  playerHealth: 60,
  energy: 3,
  handSize: 5,
  bossHealth: 130,
  bossAttack: 12,
  bossAttackGrowth: 1,
  bossArmour: 10,
  riposte: 0,
  thorns: 3,
  thornsHit: 'every card',
};

/** Each move punishes another way to play, so it pays to know the player. */
export const COUNTERPLAY: Balance = {
  ...BALANCE,
  bossAttack: 8,
  bossAttackGrowth: 0,
  riposte: 3,
  thornsHit: 'other cards, through block',
};
