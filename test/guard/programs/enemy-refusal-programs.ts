import { refuseAll, refuseBadSaves } from './refusal-programs.js';

const LONG_NAME = 'x'.repeat(257);

const BAD_EVENTS = {
  nothing: undefined,
  text: 'turnEnded',
  'a misspelt type': { type: 'turnEnd' },
  'a card with no type': { type: 'cardPlayed' },
  'too long a card type': { type: 'cardPlayed', cardType: LONG_NAME },
  'tags as text': { type: 'cardPlayed', cardType: 'attack', tags: 'fire' },
  'an empty tag': { type: 'cardPlayed', cardType: 'attack', tags: ['fire', ''] },
  'too many tags': { type: 'cardPlayed', cardType: 'attack', tags: Array(101).fill('fire') },
  'negative block': { type: 'blockGained', amount: -1 },
  'block as text': { type: 'blockGained', amount: '5' },
};

// Only input that no later release means to accept.
export const ENEMY_REFUSAL_PROGRAMS = {
  'refusals-of-combat'(play) {
    const { HabitTracker, MemoryTracker, PlayerMemory } = play.library;
    const [tracker, run] = [new MemoryTracker({ historyTurns: 1 }), new HabitTracker()];
    for (const [name, collector] of Object.entries({ tracker, run })) {
      collector.ingest({ type: 'cardPlayed', cardType: 'attack' });
      for (const [label, event] of Object.entries(BAD_EVENTS)) {
        play.refuse(`${name}.ingest(${label})`, () => collector.ingest(event));
      }
      refuseBadSaves(play, name, collector);
    }
    refuseAll(play, {
      'a misspelt option': () => new MemoryTracker({ history: 3 }),
      'too much history': () => new MemoryTracker({ historyTurns: 10_001 }),
      'a misspelt threshold': () => new MemoryTracker({ thresholds: { attackFavor: 1 } }),
      'a negative threshold': () => new MemoryTracker({ thresholds: { attackFavour: -1 } }),
      'a half-life of 0': () => new HabitTracker({ halfLifeTurns: 0 }),
      'a numeric card': () => tracker.onCardPlayed(3),
      'block of NaN': () => tracker.onBlockGained(NaN),
      'too long a window': () => tracker.getMemory({ lastTurns: 2 }),
      'a window and an observer': () => tracker.getMemory({ lastTurns: 1, observer: 'slime' }),
      'an empty observer': () => tracker.startObserving(''),
      'a listener that is no function': () => tracker.subscribe({}),
      'a negative counter': () => new PlayerMemory(-1, 0, 0, 0),
      'half a card': () => PlayerMemory.from({ skillCardsPlayed: 0.5 }),
      'a misspelt counter': () => PlayerMemory.EMPTY.with({ attacksPlayed: 1 }),
      "a tracker's save for a snapshot's": () => PlayerMemory.fromJSON(tracker.toJSON()),
    });
    play.call('tracker', tracker, 'getMemory');
    play.call('habits', run.getHabits(), 'count', 'attack');
  },

  'refusals-of-decisions'(play) {
    const { BossAI, createEnemyAIContext, createRandom, WeightedAI } = play.library;
    const moves = { bite: { weight: 1 }, hide: { weight: 1 } };
    const context = createEnemyAIContext();
    const withRule = (rule) => new WeightedAI({ moves, rules: [{ name: 'rule', ...rule }] });
    const withMove = (bite) => new WeightedAI({ moves: { bite } });
    const previousIntent = { move: 'bite', rules: [], fallback: false };
    const random = createRandom('refusals');
    refuseAll(play, {
      'no moves': () => new WeightedAI({ moves: {} }),
      'a number for a name': () => new WeightedAI({ moves: { 12: { weight: 1 } } }),
      'an unknown opener': () => new WeightedAI({ moves, opener: 'bight' }),
      'no fallback': () => withMove({ weight: 1, maxUses: 1 }),
      'a negative weight': () => withMove({ weight: -1 }),
      'a misspelt limit': () => withMove({ weight: 1, maxInRow: 1 }),
      'none in a row': () => withMove({ weight: 1, maxInARow: 0 }),
      'data that is no JSON': () => withMove({ weight: 1, data: new Map() }),
      'adding to an unknown move': () => withRule({ add: { bight: 1 } }),
      'an amount of NaN': () => withRule({ add: { bite: () => NaN } }).decide(context, random),
      'an uncalled verdict': () => withRule({ when: () => () => true }).decide(context, random),
      'an overflow': () => withRule({ add: { bite: 1e308, hide: 1e308 } }).odds(context),
      'a misspelt weight of the boss': () => new BossAI({ weights: { atack: 1 } }),
      'a roll above 1': () => new BossAI().decide(context, () => 1.01),
      'a number for a generator': () => new BossAI().decide(context, 0.5),
      'no context': () => new BossAI().explain(),
      'a misspelt field': () => createEnemyAIContext({ enemyArmor: 1 }),
      'no maximum health': () => createEnemyAIContext({ enemyMaxHealth: 0 }),
      'a plain object for a memory': () => createEnemyAIContext({ playerMemory: {} }),
      'an intent outside the history': () => createEnemyAIContext({ previousIntent }),
      'no seed': () => createRandom(),
      'a seed of NaN': () => createRandom(NaN),
    });
    refuseBadSaves(play, 'random', random);
    play.ask('the first roll is still to come', () => random());
  },

  'refusals-of-predictions-and-matches'(play) {
    const { analyzeMatch, MovePredictor } = play.library;
    const predictor = new MovePredictor({ moves: ['jab', 'kick'] });
    const before = predictor.predict();
    const line = { kills: 1, deaths: 1, accuracy: 50, weapon: 'smg' };
    refuseAll(play, {
      'no moves': () => new MovePredictor({ moves: [] }),
      'a move twice': () => new MovePredictor({ moves: ['jab', 'jab'] }),
      'too much history': () => new MovePredictor({ maxHistory: 100_001 }),
      'a misspelt option': () => new MovePredictor({ history: 10 }),
      'an unlisted move': () => predictor.observe('jap'),
      "a number for the opponent's move": () => predictor.observe('jab', 0),
      'the odds of an unlisted move': () => before.probabilityOf('jap'),
      'a misspelt threshold': () => analyzeMatch(line, { thresholds: { strongKD: 3 } }),
      'poor above good': () => analyzeMatch(line, { thresholds: { poorAccuracy: 60 } }),
      'a misspelt severity': () => analyzeMatch(line, { rules: { passive: { severity: 'warn' } } }),
      'a new rule with no condition': () => analyzeMatch(line, { rules: { a: { message: 'A.' } } }),
      'an alias of two weapons': () => analyzeMatch(line, { weapons: { bow: ['ar'] } }),
    });
    refuseBadSaves(play, 'predictor', predictor);
    play.ask('the prediction stands', () => predictor.predict() === before);
  },
};
