import {
  analyzeMatch,
  BossAI,
  Community,
  createEnemyAIContext,
  createRandom,
  explainAttitude,
  HabitTracker,
  MemoryTracker,
  MovePredictor,
  NpcMemory,
  NpcRules,
  PlayerMemory,
  recall,
  WeightedAI,
  type CombatEvent,
} from 'grudgebook';

// Nothing here is round, so that a difference in the last bit has somewhere to show.
const rules = new NpcRules({
  types: {
    steal: { weight: -10.3, fade: { halfLife: 7.7 } },
    help: { weight: 6.1, fade: { halfLife: 19.3 } },
    threaten: { weight: -8.9, fade: { rate: 0.37 } },
    insult: {
      weight: -15.1,
      fade: { hold: 4.2, duration: 20.9 },
      stack: { limit: 3, multiplier: 0.87 },
    },
    talk: { weight: 2.3, cooldown: 1.5, pool: 'friendship' },
    kill: { weight: -41.7, pool: 'fear', hearsay: { retention: 0.93, lossPerHop: 3.1 } },
  },
  pools: {
    friendship: { min: 0, max: 60, fade: { halfLife: 11.3 } },
    fear: { min: -150, max: 0, fade: { rate: 2.9 } },
  },
  attitude: { baseline: 0.7, min: -200, max: 200 },
});

const DEEDS = ['steal', 'help', 'threaten', 'insult', 'talk', 'kill'] as const;
const CARDS = ['attack', 'attack', 'skill', 'power'] as const;
const THROWS = ['rock', 'paper', 'scissors'] as const;
// Names that a locale, or an object's key order, would sort differently.
const ACTORS = ['alice', 'Zoë', '10', '9'];
const TOWNSFOLK = ['merchant', 'Guard', 'thief', 'baker', 'ärzt', '7', 'priest', '__proto__'];

const boss = new BossAI();
const worm = new WeightedAI({
  moves: {
    chomp: { weight: 25, maxInARow: 1 },
    thrash: { weight: 30, maxInARow: 2 },
    bellow: { weight: 45, cooldownTurns: 1 },
  },
  opener: 'chomp',
  rules: [
    { name: 'exposed', when: (c) => c.playerMemory.isUndefended(), multiply: { thrash: 1.7 } },
  ],
});

/** A seeded game that uses every class of the library. */
export class World {
  readonly random;
  time = 0;
  wormMoves: (typeof worm.moves)[number][] = [];
  readonly tracker = new MemoryTracker({ historyTurns: 3 });
  readonly habits = new HabitTracker({ halfLifeTurns: 6.3 });
  readonly predictor = new MovePredictor({ moves: THROWS, maxHistory: 64 });
  readonly hermit = new NpcMemory({ rules, clock: () => this.time, evict: 'weakest' });
  readonly town = new Community({
    rules,
    clock: () => this.time,
    maxDeeds: 40,
    willTell: () => this.random() < 0.7,
    member: (id) => (id === 'thief' ? { appraise: ({ weight }) => weight * -0.61 } : {}),
  });

  constructor(seed: string) {
    this.random = createRandom(seed);
    TOWNSFOLK.forEach((id, place) => {
      this.town.add(id, { factions: place % 2 ? ['guild'] : [] });
      if (place > 0) this.town.connect(id, TOWNSFOLK[place - 1], this.random());
      if (place > 2) this.town.connect(id, TOWNSFOLK[place - 3], this.random());
    });
  }

  /** Plays on, and returns what happened. */
  playDay() {
    this.time += 2 * this.random();
    return { ...this.fight(), ...this.visitTown() };
  }

  /** Reads everything, and changes nothing. */
  survey() {
    const { tracker, hermit, town } = this;
    const habits = this.habits.getHabits();
    const prediction = this.predictor.predict();
    return {
      combat: [{}, { lastTurns: 2 }, { observer: 'worm' }].map((view) => {
        const memory = PlayerMemory.fromJSON(tracker.getMemory(view).toJSON());
        return [memory.toString(), memory.hashCode()];
      }),
      habits: [habits.favouriteType, habits.share('attack'), habits.cardsPerTurn, habits.blockRate],
      prediction: [prediction.best, prediction.confidence, ...THROWS.map(prediction.probabilityOf)],
      hermit: [explainAttitude(hermit), recall(hermit, { limit: 3 })],
      forecast: hermit.getAttitude({ at: this.time + 3.3 }),
      attitudes: town.getMembers().map((id) => town.get(id).getAttitude()),
      reputations: ACTORS.map((actor) => town.getReputation({ actor, faction: 'guild' })),
    };
  }

  toJSON() {
    return {
      time: this.time,
      wormMoves: [...this.wormMoves],
      random: this.random.toJSON(),
      tracker: this.tracker.toJSON(),
      habits: this.habits.toJSON(),
      predictor: this.predictor.toJSON(),
      hermit: this.hermit.toJSON(),
      town: this.town.toJSON(),
    };
  }

  restore(save: ReturnType<World['toJSON']>) {
    this.time = save.time;
    this.wormMoves = [...save.wormMoves];
    for (const part of ['random', 'tracker', 'habits', 'predictor', 'hermit', 'town'] as const) {
      this[part].restore(save[part]);
    }
  }

  private fight() {
    const { random, tracker } = this;
    if (random() < 0.06) {
      this.ingest({ type: 'combatEnded' });
      this.wormMoves = [];
    }
    if (random() < 0.8) tracker.startObserving('worm');
    else tracker.stopObserving('worm');
    for (let cards = this.roll(6); cards > 0; cards--) {
      this.ingest({ type: 'cardPlayed', cardType: this.pick(CARDS) });
    }
    if (random() < 0.3) this.ingest({ type: 'blockGained' });
    this.ingest({ type: 'turnEnded' });
    this.predictor.observe(random() < 0.5 ? 'rock' : this.pick(THROWS), this.pick(THROWS));

    const playerMemory = tracker.getMemory();
    const context = createEnemyAIContext({ playerMemory, history: this.wormMoves });
    const wormIntent = worm.decide(context, random);
    this.wormMoves.push(wormIntent.move);
    const [kills, deaths, accuracy] = [this.roll(30), this.roll(30), 100 * random()];
    return {
      wormIntent,
      wormOdds: worm.explain(context),
      bossIntent: boss.decide(createEnemyAIContext({ playerMemory }), random),
      match: analyzeMatch({ kills, deaths, accuracy, weapon: 'sniper' }),
    };
  }

  private visitTown() {
    const { town } = this;
    const event = { type: this.pick(DEEDS), actor: this.pick(ACTORS) };
    const deed = town.witness(event, [this.pick(TOWNSFOLK), this.pick(TOWNSFOLK)]);
    this.hermit.remember(event);
    const isKept = this.hermit.remember({ type: this.pick(DEEDS), actor: 'alice' });
    const tellings = town.gossip();
    const isRetracted = deed > 5 && this.random() < 0.1 && town.retract(deed - this.roll(5));
    return { isKept, tellings, isRetracted };
  }

  private ingest(event: CombatEvent) {
    this.tracker.ingest(event);
    this.habits.ingest(event);
  }

  private roll(sides: number) {
    return Math.floor(this.random() * sides);
  }

  private pick<Item>(items: readonly Item[]) {
    return items[this.roll(items.length)];
  }
}
