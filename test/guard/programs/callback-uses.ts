// A game that hands the library's functions to `map`, `forEach` and their kin, which also pass an
// index and the list. It is run as a program, and compiled against the declarations.
import type * as Grudgebook from 'grudgebook';

interface Play {
  library: typeof Grudgebook;
  ask<Answer>(label: string, question: () => Answer): Answer;
}

const list = <const Item>(...items: Item[]): Item[] => items;

function enemies(play: Play) {
  const { BossAI, createEnemyAIContext, createRandom, SeededRandom } = play.library;
  const { HabitTracker, MemoryTracker, MovePredictor, PlayerMemory } = play.library;
  const events: Grudgebook.CombatEvent[] = [
    { type: 'cardPlayed', cardType: 'attack', tags: ['fire'] },
    { type: 'blockGained' },
    { type: 'turnEnded' },
  ];

  const tracker = new MemoryTracker({ historyTurns: 2 });
  const saves = [tracker.toJSON()];
  ['slime', 'ogre'].forEach(tracker.startObserving, tracker);
  events.forEach(tracker.ingest, tracker);
  ['ogre'].forEach(tracker.stopObserving, tracker);
  list('attack', 'skill', 'attack').forEach(tracker.onCardPlayed, tracker);
  [0, 0].forEach(tracker.onBlockGained, tracker);
  ['first', 'second'].forEach(tracker.onTurnEnded, tracker);
  const views: Grudgebook.CombatView[] = [{}, { lastTurns: 1 }, { observer: 'ogre' }];
  const memories = play.ask('getMemory', () => views.map(tracker.getMemory, tracker));
  ['a new combat'].forEach(tracker.reset, tracker);
  play.ask('reset', () => tracker.getMemory());
  events.forEach(tracker.ingest, tracker);
  saves.forEach(tracker.restore, tracker);
  play.ask('restore', () => tracker.getMemory());

  const memory = memories[0]!;
  const fields = [{ attackCardsPlayed: 9 }, { cardsPlayedLastTurn: 4 }];
  play.ask('from', () => fields.map(PlayerMemory.from));
  play.ask('with', () => fields.map(memory.with, memory));
  play.ask('empty', () => fields.map(PlayerMemory.empty));
  play.ask('equals', () => memories.filter(memory.equals, memory));
  play.ask('fromJSON', () => memories.map((it) => it.toJSON()).map(PlayerMemory.fromJSON));

  const run = new HabitTracker<Grudgebook.CardType, 'fire'>();
  const fresh = [run.toJSON()];
  (events as Grudgebook.CombatEvent<Grudgebook.CardType, 'fire'>[]).forEach(run.ingest, run);
  const habits = run.getHabits();
  play.ask('count', (): number[] => list('attack', 'fire', 'skill').map(habits.count, habits));
  play.ask('share', (): number[] => list('attack', 'fire', 'skill').map(habits.share, habits));
  fresh.forEach(run.restore, run);
  play.ask('habits, restored', () => run.getHabits().count('attack'));

  const boss = new BossAI();
  const contexts = memories.map((playerMemory) => ({ playerMemory })).map(createEnemyAIContext);
  play.ask('odds', (): number[] => contexts.map(boss.odds, boss).map((odds) => odds.attack));
  play.ask('explain', () => contexts.map(boss.explain, boss).map((it) => it.decidedBy));

  const generators = [7, 'seven'].map(createRandom);
  const positions = generators.map((random) => random.toJSON());
  const random = generators[0]!;
  play.ask('rolls', (): number[] => Array.from({ length: 3 }, random));
  positions.forEach(random.restore);
  play.ask('rolls, restored', (): number[] => ['a', 'b'].map(random));
  play.ask('rolls, loaded', () => positions.map(SeededRandom.fromJSON).map((it) => it()));

  const moves = list('jab', 'kick');
  const predictor = new MovePredictor({ moves });
  const untaught = [predictor.toJSON()];
  predictor.observe('kick');
  untaught.forEach(predictor.restore, predictor);
  const predictions = ['each', 'enemy'].map(predictor.predict, predictor);
  play.ask('predict', (): (string | null)[] => predictions.map((it) => it.best));
  play.ask('probabilityOf', (): number[] => moves.map(predictions[0]!.probabilityOf));
}

function townsfolk(play: Play) {
  const { Community, createBands, NpcMemory, NpcRules } = play.library;
  const texts = ['{ "types": { "steal": { "weight": -8 }, "help": { "weight": 3 } } }'];
  const rules = texts.map(NpcRules.parse<'steal' | 'help'>)[0]!;
  const types = ['help', 'stael', 'steal', 7].filter(rules.hasType, rules);
  play.ask('weightOf', (): number[] => types.map(rules.weightOf, rules));
  play.ask('NpcRules.from', () => [rules.toJSON()].map(NpcRules.from)[0]!.weightOf('help'));

  const npc = new NpcMemory({ rules });
  const actors = ['player', 'bard', 'thief', 'nun'];
  for (const actor of actors) for (const type of types) npc.remember({ type, actor });
  const saves = [npc.toJSON()];
  const queries = actors.map((actor) => ({ actor }));
  play.ask('canRemember', (): boolean => types.every(npc.canRemember, npc));
  play.ask('hasMemory', (): string[] => types.filter(npc.hasMemory, npc));
  play.ask('forgetActor', (): number[] => ['bard', 'nobody'].map(npc.forgetActor, npc));
  ['nun'].forEach(npc.forgetActor, npc);
  play.ask('forgetOldest', (): boolean[] => ['a night'].map(npc.forgetOldest, npc));
  play.ask('countMemories', (): number[] => queries.map(npc.countMemories, npc));
  const attitudes = play.ask('getAttitude', (): number[] => queries.map(npc.getAttitude, npc));
  play.ask('getDisposition', (): Grudgebook.Disposition[] => queries.map(npc.getDisposition, npc));
  const bandOf = createBands([{ under: -5, value: 'cold' }], 'warm');
  play.ask('bands', (): ('cold' | 'warm')[] => attitudes.map(bandOf));
  play.ask('forget', (): number[] => types.map(npc.forget, npc));
  saves.forEach(npc.restore, npc);
  play.ask('npc.restore', () => npc.size);

  const town = new Community({ rules });
  const ids = ['ann', 'bob', 'cy'];
  for (const id of ids) town.add(id, { factions: [id === 'ann' ? 'guards' : 'bakers'] });
  town.connect('ann', 'bob');
  const deeds = types.map((type) => town.witness({ type, actor: 'player' }, ['ann']));
  const towns = [town.toJSON()];
  const factions = ['guards', 'bakers'];
  const reputations = factions.map((faction) => ({ faction }));
  play.ask('gossip', () => ['dawn', 'dusk'].map(town.gossip, town));
  play.ask('has', (): string[] => ['zed', ...ids].filter(town.has, town));
  play.ask('get', (): number[] => ids.map(town.get, town).map((it) => it.getAttitude()));
  play.ask('getFactions', () => ids.flatMap(town.getFactions, town));
  play.ask('getMembers', () => factions.map(town.getMembers, town));
  play.ask('getTies', () => ids.map(town.getTies, town));
  play.ask('getReputation', (): number[] => reputations.map(town.getReputation, town));
  play.ask('getDeed', () => deeds.map(town.getDeed, town));
  play.ask('whoKnows', () => deeds.map(town.whoKnows, town));
  play.ask('retract', (): boolean[] => deeds.map(town.retract, town));
  play.ask('remove', (): boolean[] => ['cy', 'bob'].map(town.remove, town));
  towns.forEach(town.restore, town);
  play.ask('town.restore', () => town.size);
}

export const CALLBACK_PROGRAMS = {
  'callbacks-of-enemies': enemies,
  'callbacks-of-townsfolk': townsfolk,
};
