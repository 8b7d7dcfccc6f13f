import { drawEvent } from './combat-programs.js';
import { createDice, throughJson } from './dice.js';

const MOVES = ['bite', 'hide', 'roar', 'Bite', '__proto__', 'flee'];

const CONDITIONS = {
  aggressive: (context) => context.playerMemory.favoursAttack(),
  undefended: (context) => context.playerMemory.isUndefended(),
  wounded: (context) => context.enemyHealth < context.enemyMaxHealth / 2,
  'an even turn': (context) => context.turnNumber % 2 === 0,
  'after a bite': (context) => context.previousIntent?.move === 'bite',
  raining: (context) => context.game?.raining === true,
};
const AMOUNTS = {
  'the lead': (context) => (context.playerHealth - context.enemyHealth) / 7,
  'the gear': (context) => context.enemyAttack + context.enemyArmour / 3,
};

/** The options of a made-up enemy. Each step lists the callbacks that it asked, by name. */
function drawEnemy(play, dice) {
  const drawCallback = (table) => {
    const name = dice.pick(Object.keys(table));
    const note = play.spy(name, () => {});
    return (context) => (note(), table[name](context));
  };
  const names = MOVES.slice(0, 2 + dice.below(5));
  const drawMove = () => ({
    weight: dice.pick([0, 0.1, 1, 7, 25, 50]),
    ...dice.maybe(0.3, 'maxInARow', [1, 2, 3]),
    ...dice.maybe(0.3, 'cooldownTurns', [0, 1, 3]),
    ...dice.maybe(0.25, 'maxUses', [1, 4]),
    ...dice.maybe(0.2, 'when', [drawCallback(CONDITIONS)]),
    ...dice.maybe(0.4, 'data', [null, 0, { damage: 8, effects: ['weak', { turns: 2 }] }]),
  });
  const drawChanges = (amounts) =>
    Object.fromEntries(
      dice.some(names, 0.4).map((name) => [name, dice.pick([...amounts, drawCallback(AMOUNTS)])]),
    );
  const drawRule = (_, place) => ({
    name: `rule ${place}`,
    ...dice.maybe(0.8, 'when', [drawCallback(CONDITIONS)]),
    ...dice.maybe(0.7, 'add', [drawChanges([-30, -0.3, 5, 20])]),
    ...dice.maybe(0.5, 'multiply', [drawChanges([-1, 0, 0.3, 6])]),
    ...dice.maybe(0.15, 'force', names),
  });
  const moves = Object.fromEntries(names.map((name) => [name, drawMove()]));
  // An everyday move lets the fallback go unnamed.
  const hasEverydayMove = dice.chance(0.4);
  return {
    moves: hasEverydayMove ? { ...moves, wait: { weight: 2, maxInARow: 1 } } : moves,
    rules: Array.from({ length: dice.below(5) }, drawRule),
    ...dice.maybe(0.5, 'opener', names),
    ...dice.maybe(hasEverydayMove ? 0 : 1, 'fallback', names),
  };
}

function fight(play, dice, ai, turns) {
  const { createEnemyAIContext, MemoryTracker } = play.library;
  const tracker = new MemoryTracker();
  const history = [];
  let previousIntent;
  play.ask('ai.moves', () => ai.moves);
  for (let turn = 0; turn < turns; turn++) {
    for (let count = dice.below(8); count > 0; count--) tracker.ingest(drawEvent(dice));
    const fields = {
      history,
      playerMemory: tracker.getMemory(),
      ...dice.maybe(0.7, 'previousIntent', [previousIntent && throughJson(previousIntent)]),
      ...dice.maybe(0.5, 'playerHealth', [-3, 12.5, 80]),
      ...dice.maybe(0.5, 'enemyHealth', [0, 30, 150]),
      ...dice.maybe(0.3, 'enemyMaxHealth', [40, 200]),
      ...dice.maybe(0.4, 'enemyAttack', [-1, 9]),
      ...dice.maybe(0.4, 'enemyArmour', [1, 5]),
      ...dice.maybe(0.2, 'turnNumber', [0, 3, 8]),
      ...dice.maybe(0.4, 'game', [{ raining: true }, { raining: false }]),
    };
    const built = play.ask('createEnemyAIContext(fields)', () => createEnemyAIContext(fields));
    const context = dice.pick([built, built, { ...built }]);
    // The order of the keys is the order in which a roll walks the moves.
    play.ask('ai.odds(context)', () => ai.odds(context), { view: Object.entries });
    if (dice.chance(0.5)) play.ask('ai.explain(context)', () => ai.explain(context));
    const roll = dice.pick([0, 0.5, 1, dice.roll(), dice.roll(), dice.roll(), dice.roll()]);
    const random = play.spy('random', () => roll);
    previousIntent = play.ask(`ai.decide(context, ${roll})`, () => ai.decide(context, random));
    history.push(previousIntent.move);
    if (dice.chance(0.05)) {
      history.push('a move that a patch removed');
      previousIntent = undefined;
    }
  }
}

function rollSome(play, random, count) {
  play.ask(`${count} rolls`, () => Array.from({ length: count }, () => random()));
}

export const DECISION_PROGRAMS = {
  'ai-made-up-enemies'(play) {
    const dice = createDice('enemies');
    for (let count = 0; count < 40; count++) {
      fight(play, dice, new play.library.WeightedAI(drawEnemy(play, dice)), 10);
    }
  },

  'ai-boss'(play) {
    const { BossAI, BOSS_RULES, createEnemyAIContext, WeightedAI } = play.library;
    const dice = createDice('boss');
    const weights = [{ attack: 80 }, { damageOnCardPlay: 0.5 }, { attack: 0, defend: 0 }];
    for (const options of [undefined, ...weights.map((it) => ({ weights: it }))]) {
      fight(play, dice, new BossAI(options), 25);
    }
    const knight = new WeightedAI({
      moves: { attack: { weight: 40 }, parry: { weight: 10 } },
      rules: [BOSS_RULES.strikeUndefended, { ...BOSS_RULES.punishBusyTurn, add: { parry: 30 } }],
    });
    fight(play, dice, knight, 25);
    const context = play.ask('createEnemyAIContext()', () => createEnemyAIContext());
    const attacker = new BossAI({ weights: { defend: 0 } });
    play.ask('a decision with no generator', () => attacker.decide(context));
  },

  random(play) {
    const { createRandom, SeededRandom } = play.library;
    const numbers = [0, -0, 1, -1, 42, 0.1, 2 ** 32, 2 ** 53, 1e21];
    for (const seed of [...numbers, '', '42', 'run 7', 'épée 🗡', 'long '.repeat(200)]) {
      const random = play.make(`createRandom(${seed})`, () => createRandom(seed));
      rollSome(play, random, 8);
      const save = throughJson(random);
      for (let count = 0; count < 2000; count++) random();
      rollSome(play, random, 2);
      rollSome(play, SeededRandom.fromJSON(save), 2);
      random.restore(save);
      rollSome(play, random, 3);
    }
  },

  'save-random'(play) {
    const { createRandom, SeededRandom } = play.library;
    for (const [name, rolls] of Object.entries({ fresh: 0, worn: 12_345 })) {
      const save = play.oldSave(`random-${name}`, () => {
        const random = createRandom(name);
        for (let count = 0; count < rolls; count++) random();
        return random;
      });
      rollSome(play, SeededRandom.fromJSON(save), 20);
      const other = createRandom('another');
      other.restore(save);
      rollSome(play, other, 20);
    }
  },
};
