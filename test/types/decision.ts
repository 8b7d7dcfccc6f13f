import {
  BOSS_RULES,
  BossAI,
  BossMove,
  createEnemyAIContext,
  createRandom,
  PlayerMemory,
  SeededRandom,
  WeightedAI,
  type DecisionRule,
  type EnemyAI,
  type EnemyAIContext,
  type EnemyIntent,
} from 'grudgebook';

const random: SeededRandom = SeededRandom.fromJSON(createRandom('seed').toJSON());
// @ts-expect-error A seed is required.
createRandom();

// Move names follow from `moves`.
const worm = new WeightedAI({
  moves: {
    chomp: { weight: 25, maxInARow: 1 },
    thrash: { weight: 30, maxInARow: 2 },
    bellow: { weight: 45, maxInARow: 1 },
  },
  opener: 'chomp',
  rules: [
    { name: 'punish aggression', when: (c) => c.playerMemory.favoursAttack(), add: { bellow: 20 } },
  ],
});
const context = createEnemyAIContext({ playerMemory: PlayerMemory.EMPTY, history: ['chomp'] });
export const chance: number = worm.odds(context).bellow;
export const move: 'chomp' | 'thrash' | 'bellow' = worm.decide(context, random).move;
worm.decide(createEnemyAIContext());
worm.decide(createEnemyAIContext({ enemyHealth: 5, history: [] }));
worm.decide({ ...context, enemyHealth: 5 });

const history: (typeof worm.moves)[number][] = [];
const previousIntent = worm.decide(createEnemyAIContext({ history }));
history.push(previousIntent.move);
worm.decide(createEnemyAIContext({ history, previousIntent }));
worm.decide(createEnemyAIContext({ history: ['chomp', 'bellow'], previousIntent }));

// @ts-expect-error Misspelt in the history.
worm.decide(createEnemyAIContext({ history: ['chomp', 'chmop'] }));
const misspelt = createEnemyAIContext({ history: ['chmop'] });
// @ts-expect-error Misspelt in a context made earlier.
worm.odds(misspelt);
// @ts-expect-error Misspelt in the odds.
export const noChance = worm.odds(context).below;
// @ts-expect-error Misspelt field.
createEnemyAIContext({ enemyArmor: 1 });
// @ts-expect-error Contexts are frozen.
context.enemyHealth = 1;

const moves = { bite: { weight: 1 }, hide: { weight: 1 } };
// @ts-expect-error Misspelt opener.
new WeightedAI({ moves, opener: 'bight' });
// @ts-expect-error Misspelt fallback.
new WeightedAI({ moves, fallback: 'bight' });
// @ts-expect-error Misspelt in add.
new WeightedAI({ moves, rules: [{ name: 'rule', add: { hide: 1, bight: 1 } }] });
// @ts-expect-error Misspelt in multiply.
new WeightedAI({ moves, rules: [{ name: 'rule', multiply: { bight: () => 1 } }] });
// @ts-expect-error Misspelt in force.
new WeightedAI({ moves, rules: [{ name: 'rule', force: 'bight' }] });
// @ts-expect-error Misspelt in a rule's condition.
new WeightedAI({ moves, rules: [{ name: 'rule', when: (c) => c.history.includes('bight') }] });
// @ts-expect-error Misspelt in a move's condition.
new WeightedAI({ moves: { bite: { weight: 1, when: (c) => c.history.includes('bight') } } });
// @ts-expect-error Misspelt limit.
new WeightedAI({ moves: { bite: { weight: 1, maxInRow: 1 } } });
// @ts-expect-error A weight is required.
new WeightedAI({ moves: { bite: {} } });
// @ts-expect-error Misspelt weight.
new BossAI({ weights: { atack: 1 } });

// The boss's rules fit any AI that has their move.
new WeightedAI({
  moves: { defend: { weight: 1 }, flee: { weight: 1 } },
  rules: [BOSS_RULES.guardAgainstAttacks],
});
new WeightedAI({ moves, rules: [{ ...BOSS_RULES.guardAgainstAttacks, add: { hide: 5 } }] });
// @ts-expect-error This AI cannot defend.
new WeightedAI({ moves, rules: [BOSS_RULES.guardAgainstAttacks] });

// Each move keeps the type of its own payload.
const slime = new WeightedAI({
  moves: {
    tackle: { weight: 1, data: { damage: 5 } },
    split: { weight: 1, when: (c) => c.history.includes('tackle'), data: { into: 'slimes' } },
    wait: { weight: 1, when: (c) => c.enemyHealth > 1 },
  },
});
const intent = slime.decide(createEnemyAIContext());
export const damage: number = intent.move === 'tackle' ? intent.data.damage : 0;
export const into: string = intent.move === 'split' ? intent.data.into : '';
// @ts-expect-error Only a tackle deals damage.
export const noDamage = intent.move === 'split' ? intent.data.damage : 0;
export const plain: EnemyIntent = intent;

// One annotated callback gives `game` its type.
interface Weather {
  raining: boolean;
}
const frog = new WeightedAI({
  moves: { attack: { weight: 1 }, swim: { weight: 1 } },
  rules: [
    BOSS_RULES.strikeUndefended,
    { name: 'rain', when: (c: EnemyAIContext<string, Weather>) => c.game.raining, force: 'swim' },
  ],
});
frog.decide(createEnemyAIContext({ game: { raining: true } }));
// @ts-expect-error This AI needs the weather.
frog.decide(createEnemyAIContext());
// @ts-expect-error Not the weather.
frog.decide(createEnemyAIContext({ game: { snowing: true } }));
// @ts-expect-error The annotation did not widen the move names.
frog.decide(createEnemyAIContext({ game: { raining: true }, history: ['swam'] }));

// Wherever that callback is.
const wetness = (c: EnemyAIContext<string, Weather>) => (c.game.raining ? 2 : 1);
const wet = (c: EnemyAIContext<string, Weather>) => c.game.raining;
const adding = new WeightedAI({
  moves,
  rules: [{ name: 'rule', add: { bite: 1, hide: wetness } }],
});
const scaling = new WeightedAI({ moves, rules: [{ name: 'rule', multiply: { hide: wetness } }] });
const barring = new WeightedAI({ moves: { bite: { weight: 1 }, hide: { weight: 1, when: wet } } });
for (const ai of [adding, scaling, barring])
  ai.odds(createEnemyAIContext({ game: { raining: true } }));
// @ts-expect-error This AI needs the weather.
adding.odds(createEnemyAIContext());
// @ts-expect-error So does this one.
barring.odds(createEnemyAIContext());

// Type arguments work too.
const dry: DecisionRule<'bite' | 'hide', Weather> = {
  name: 'dry',
  multiply: { hide: (c) => (c.game.raining ? 1 : 2) },
};
new WeightedAI({ moves, rules: [dry] }).odds(createEnemyAIContext({ game: { raining: true } }));
new WeightedAI<'bite' | 'hide', Weather>({
  moves: { bite: { weight: 1, data: 3 }, hide: { weight: 1, when: (c) => c.game.raining } },
  rules: [dry],
});

// Different AIs share one interface, which a game can implement.
const dummy: EnemyAI<'wait'> = { decide: () => ({ move: 'wait', rules: [], fallback: false }) };
export const enemies: EnemyAI[] = [worm, slime, dummy, new BossAI()];
export const boss: EnemyAI<BossMove> = new BossAI({ weights: { [BossMove.Attack]: 80 } });
