import {
  createEnemyAIContext,
  MovePredictor,
  WeightedAI,
  type EnemyAIContext,
  type Prediction,
} from 'grudgebook';

export const STRIKES = ['high', 'middle', 'low'] as const;
export type Strike = (typeof STRIKES)[number];

/** The guard that stops each strike. */
export const GUARD_AGAINST = { high: 'duck', middle: 'parry', low: 'jump' } as const;
export type Guard = (typeof GUARD_AGAINST)[Strike];

/** The weight that a certain prediction adds to its guard. Every guard starts at 10. */
export const TRUST = { easy: 0, normal: 30, hard: 1000 } as const;
export type Difficulty = keyof typeof TRUST;

interface Reading {
  readonly prediction: Prediction<Strike>;
  readonly trust: number;
}

const expecting =
  (strike: Strike) =>
  ({ game: { prediction, trust } }: EnemyAIContext<Guard, Reading>) =>
    prediction.best === strike ? trust * prediction.confidence : 0;

const guards = new WeightedAI<Guard, Reading>({
  moves: { duck: { weight: 10 }, parry: { weight: 10 }, jump: { weight: 10 } },
  rules: [
    {
      name: 'read the player',
      add: { duck: expecting('high'), parry: expecting('middle'), jump: expecting('low') },
    },
  ],
});

/** An enemy that guards where it expects the player to strike. */
export class Duelist {
  readonly predictor = new MovePredictor<Strike, Guard>({ moves: STRIKES });
  /** May change in mid-fight: the duelist keeps learning even while it ignores what it knows. */
  difficulty: Difficulty;

  constructor(difficulty: Difficulty) {
    this.difficulty = difficulty;
  }

  /** Picks a guard before it sees the strike, then learns from both. */
  face(strike: Strike, random: () => number): Guard {
    const game = { prediction: this.predictor.predict(), trust: TRUST[this.difficulty] };
    const { move } = guards.decide(createEnemyAIContext({ game }), random);
    this.predictor.observe(strike, move);
    return move;
  }
}
