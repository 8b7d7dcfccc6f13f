import { throughJson } from './dice.js';

const names = (count) => Array.from({ length: count }, (_, place) => `name ${place}`);
const LONGEST_NAME = 'x'.repeat(256);

// A limit may rise, but what reached it in the release must go on being taken.
export const LIMIT_PROGRAMS = {
  'limits-of-enemies'(play) {
    const { createEnemyAIContext, HabitTracker, MemoryTracker, WeightedAI } = play.library;
    const tracker = new MemoryTracker({ historyTurns: 10_000 });
    for (const id of [...names(999), LONGEST_NAME]) tracker.startObserving(id);
    tracker.onCardPlayed('attack');
    const loaded = MemoryTracker.fromJSON(throughJson(tracker));
    play.call('tracker', loaded, 'getMemory', { observer: LONGEST_NAME });
    play.call('tracker', loaded, 'getMemory', { lastTurns: 10_000 });

    const run = new HabitTracker();
    const tags = names(9_999);
    while (tags.length > 0) {
      run.ingest({ type: 'cardPlayed', cardType: 'attack', tags: tags.splice(0, 100) });
    }
    play.call('habits', HabitTracker.fromJSON(throughJson(run)).getHabits(), 'count', 'name 9998');

    const ai = new WeightedAI({
      moves: Object.fromEntries(names(1000).map((name) => [name, { weight: 1 }])),
      rules: names(1000).map((name) => ({ name, add: { [name]: 1 } })),
    });
    const context = createEnemyAIContext({ history: Array(100_000).fill('name 0') });
    play.ask('the last of 1,000 moves', () => ai.decide(context, () => 1).move);
  },

  'limits-of-predictors'(play) {
    const { MovePredictor } = play.library;
    const widest = new MovePredictor({ moves: names(1000), maxHistory: 100_000 });
    play.call('predictor', widest, 'observe', 'name 999', LONGEST_NAME);

    const [usual, told] = [undefined, 2000].map((maxHistory) => new MovePredictor({ maxHistory }));
    for (let round = 0; round < 2010; round++) {
      for (const predictor of [usual, told]) predictor.observe(round % 7 < 3 ? 'jab' : 'kick');
    }
    const agree = () => usual.predict().confidence === told.predict().confidence;
    play.ask('the usual history is 2,000 rounds', agree);
  },

  'limits-of-townsfolk'(play) {
    const { Community, createBands, NpcMemory, NpcRules } = play.library;
    const rules = new NpcRules({
      defaults: { hearsay: { maxHops: 1000, lossPerHop: 100_000 } },
      types: {
        ...Object.fromEntries(names(9_999).map((name) => [name, {}])),
        [LONGEST_NAME]: { weight: -100_000, stack: { limit: 10_000 } },
      },
      pools: Object.fromEntries(names(256).map((name) => [name, {}])),
    });
    const room = { maxMemories: 10_000, maxMemoriesPerActor: 10_000, maxActors: 100_000 };
    const town = new Community({ rules, maxDeeds: 100_000, member: () => room });
    town.add(LONGEST_NAME, { factions: names(256) });
    const event = { type: LONGEST_NAME, actor: 'player', context: 'x'.repeat(10_000) };
    town.witness({ ...event, data: 'x'.repeat(99_000) }, [LONGEST_NAME]);
    const loaded = Community.fromJSON(throughJson(town), { rules });
    play.call('town', loaded, 'getReputation', { faction: 'name 255' });

    const npc = new NpcMemory();
    npc.remember({ type: 'talk', data: JSON.parse('['.repeat(32) + ']'.repeat(32)) });
    play.ask('the deepest data', () => JSON.stringify(npc.memories[0].data));

    const bands = names(1000).map((value, under) => ({ under, value }));
    play.ask('the last of 1,000 bands', () => createBands(bands, null)(998));
  },
};
