import { deepStrictEqual } from 'node:assert';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import {
  BossAI,
  CardType,
  Community,
  createEnemyAIContext,
  createRandom,
  HabitTracker,
  MemoryTracker,
  MovePredictor,
  NpcMemory,
  NpcRules,
  Tactician,
  type CombatEvent,
  type MemoryEvent,
} from 'grudgebook';

const EVENTS = 10_000_000;
const CHECKPOINTS = 20;
/** Checkpoints by which every ring, history and ledger is full, and the code is compiled. */
const WARM_UP = 4;
/** A leak of one number for each event of the rarest kind would be over twice this. */
const MOST_GROWTH_BYTES = 512 * 1024;
const EVENTS_A_DAY = 1000;

/** One part of a game that never ends. It is never reloaded, since that would hide a leak. */
interface Scene {
  /** How many of each 100 events it gets. */
  readonly share: number;
  play(): void;
  /** Throws unless the library agrees with a count made here. */
  recount(): void;
}

const random = createRandom('soak');
const below = (limit: number): number => Math.floor(random() * limit);
const choose = <Item>(items: readonly Item[]): Item => items[below(items.length)]!;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

let played = 0;
let recounts = 0;
const clock = (): number => played / EVENTS_A_DAY;
/** Five players are about at a time. Each day one leaves for good, and a new one comes. */
const players = (): string[] => [0, 1, 2, 3, 4].map(playerName);
const playerName = (place: number): string => `player ${Math.floor(clock()) + place}`;

const TYPES = ['steal', 'help', 'insult', 'kill', 'gift'] as const;
type Type = (typeof TYPES)[number];
const REGARD = { min: -30, max: 60, fade: { rate: 2 } };
const rules = new NpcRules({
  types: {
    steal: { weight: -10, fade: { halfLife: 0.5 } },
    help: { weight: 7, fade: { rate: 3 } },
    insult: { weight: -4, fade: { hold: 0.05, duration: 1 }, stack: { limit: 3, multiplier: 0.5 } },
    kill: { weight: -50 },
    gift: { weight: 5, cooldown: 0.5, pool: 'regard' },
  },
  pools: { regard: REGARD },
});

function ensureClose(what: string, attitude: number, recount: number, tolerance: number): void {
  recounts++;
  if (Math.abs(attitude - recount) <= tolerance) return;
  throw new Error(`after ${played} events, ${what} is ${attitude}, but a recount is ${recount}`);
}

function worn(value: number, loss: number): number {
  return Math.sign(value) * Math.max(0, Math.abs(value) - loss);
}

/** The rules above once more, in plain floating point. A gift counts through its pool instead. */
function strength({ type, weight, timestamp }: MemoryEvent<Type>): number {
  const age = clock() - timestamp;
  if (type === 'steal') return weight * 2 ** (-age / 0.5);
  if (type === 'help') return worn(weight, 3 * age);
  if (type === 'insult') return weight * Math.min(1, (1 - age) / 0.95);
  return type === 'kill' ? weight : 0;
}

/** One actor's total in the pool, as it stood at `time`. */
interface Regard {
  readonly value: number;
  readonly time: number;
}

function regardNow(regard: Regard | undefined): number {
  return regard ? worn(regard.value, REGARD.fade.rate * (clock() - regard.time)) : 0;
}

function recountRuled(who: string, npc: NpcMemory<Type>, regards: Map<string, Regard>): void {
  const { memories } = npc;
  const actors = new Set([...memories.map((memory) => memory.actor!), ...regards.keys()]);
  // Each faded memory or total may be out by a millionth.
  const tolerance = (memories.length + regards.size) * 1e-6;
  const totals = [...actors].map((actor) => {
    const own = memories.filter((memory) => memory.actor === actor);
    const insults = own.filter(({ type }) => type === 'insult').map(strength);
    const total =
      sum(insults.sort((a, b) => a - b).map((value, place) => value * 0.5 ** place)) +
      sum(own.filter(({ type }) => type !== 'insult').map(strength)) +
      regardNow(regards.get(actor));
    ensureClose(`${who}'s attitude to ${actor}`, npc.getAttitude({ actor }), total, tolerance);
    return total;
  });
  ensureClose(`${who}'s attitude`, npc.getAttitude(), sum(totals), tolerance);
}

function combatEvent(): CombatEvent {
  const roll = below(100);
  if (roll >= 35) return { type: 'cardPlayed', cardType: choose(Object.values(CardType)) };
  return { type: roll >= 20 ? 'blockGained' : roll > 0 ? 'turnEnded' : 'combatEnded' };
}

function trackerScene(): Scene {
  const tracker = new MemoryTracker({ historyTurns: 5 });
  let attacks = 0;
  let lastHeard = tracker.getMemory();
  tracker.subscribe((memory) => (lastHeard = memory));
  return {
    share: 23,
    play() {
      const event = combatEvent();
      tracker.ingest(event);
      if (event.type === 'cardPlayed' && event.cardType === 'attack') attacks++;
      if (event.type === 'combatEnded') attacks = 0;
      if (event.type !== 'turnEnded') return;
      tracker.startObserving(`enemy ${played}`);
      tracker.subscribe(() => {}, { lastTurns: below(6) })();
    },
    recount: () => ensureClose('the count of attacks', lastHeard.attackCardsPlayed, attacks, 0),
  };
}

function habitScene(): Scene {
  const habits = new HabitTracker({ halfLifeTurns: 10 });
  let attacks = 0;
  let isTurnOpen = false;
  return {
    share: 15,
    play() {
      const event = combatEvent();
      // Tags come and go, so the faded ones have to be dropped.
      const tags = [`season ${Math.floor(clock())}`];
      habits.ingest(event.type === 'cardPlayed' ? { ...event, tags } : event);
      if (event.type === 'cardPlayed' && event.cardType === 'attack') attacks++;
      const endsTurn = event.type === 'turnEnded' || (event.type === 'combatEnded' && isTurnOpen);
      if (endsTurn) attacks *= 2 ** -0.1;
      isTurnOpen = event.type === 'cardPlayed' || event.type === 'blockGained';
    },
    recount: () => ensureClose('the habit', habits.getHabits().count('attack'), attacks, 1e-6),
  };
}

function predictorScene(): Scene {
  const moves = ['jab', 'kick', 'guard'];
  const predictor = new MovePredictor({ moves });
  return {
    share: 5,
    play() {
      predictor.observe(choose(moves), `trick ${Math.floor(clock())}`);
      predictor.predict();
    },
    recount() {
      const odds = (from: MovePredictor): number[] => moves.map(from.predict().probabilityOf);
      deepStrictEqual(odds(predictor), odds(MovePredictor.fromJSON(predictor.toJSON())));
      recounts++;
    },
  };
}

function tacticianScene(): Scene {
  // Every day is a new situation, so the old ones have to be dropped.
  const situation = (): string => `day ${Math.floor(clock())}`;
  const boss = new Tactician({ ai: new BossAI(), winRate: 0.5, situation });
  const context = createEnemyAIContext();
  return {
    share: 2,
    play() {
      const { move } = boss.decide(context, random);
      boss.score({ [move]: below(20), damageOnCardPlay: 7 }, context);
      if (below(10) === 0) boss.endFight({ enemyWon: move === 'attack' });
    },
    recount: () => ensureClose('a constant worth', boss.explain(context).moves[2]!.worth!, 7, 0),
  };
}

function plainNpcScene(): Scene {
  const npc = new NpcMemory({ clock });
  /** The last events, with weights in thousandths so that their sum is exact. */
  const last: { actor: string | undefined; thousandths: number }[] = [];
  return {
    share: 30,
    play() {
      const thousandths = below(200_001) - 100_000;
      const actor = below(2) ? playerName(below(5)) : undefined;
      if (actor) npc.remember({ type: 'trade', weight: thousandths / 1000, actor });
      else npc.remember('trade', thousandths / 1000);
      if (last.push({ actor, thousandths }) > npc.maxMemories) last.shift();
    },
    recount() {
      for (const actor of [undefined, ...players()]) {
        const own = last.filter((event) => !actor || event.actor === actor);
        const total = sum(own.map((event) => event.thousandths)) / 1000;
        ensureClose("the plain NPC's attitude", npc.getAttitude({ actor }), total, 0);
      }
    },
  };
}

/** With only 'steal' there is one running sum to drift; with every type, reads scan. */
function ruledNpcScene(share: number, types: readonly Type[]): Scene {
  // With room for any number of actors, only fading can clear out those who have left.
  const npc = new NpcMemory({ rules, clock, maxMemories: 40, maxActors: 100_000 });
  const regards = new Map<string, Regard>();
  return {
    share,
    play() {
      const [type, actor] = [choose(types), playerName(below(5))];
      if (!npc.remember({ type, actor }) || type !== 'gift') return;
      const value = Math.min(REGARD.max, regardNow(regards.get(actor)) + rules.weightOf(type));
      regards.set(actor, { value, time: clock() });
    },
    recount() {
      for (const [actor, regard] of regards) if (regardNow(regard) === 0) regards.delete(actor);
      recountRuled('the NPC under rules', npc, regards);
    },
  };
}

function communityScene(): Scene {
  const town = new Community({ rules, clock, maxDeeds: 200 });
  const members = Array.from({ length: 50 }, () => '');
  let arrivals = 0;
  const settle = (place: number): void => {
    const id = `villager ${arrivals++}`;
    if (members[place]) town.remove(members[place]);
    town.add(id, { factions: [`house ${arrivals >> 2}`] });
    members[place] = id;
    for (const other of [members.at(place - 1), members[(place + 1) % members.length]]) {
      if (other) town.connect(id, other, 0.5 + random() / 2);
    }
  };
  members.forEach((_, place) => settle(place));
  return {
    share: 2,
    play() {
      const event = { type: choose(TYPES), actor: playerName(below(5)) };
      const deed = town.witness(event, [choose(members)]);
      if (deed % 5 === 0) town.gossip();
      if (deed % 20 === 0) town.retract(deed - below(20));
      if (deed % 500 === 0) settle(below(members.length));
    },
    recount() {
      for (const id of members) {
        // Gossip and retraction shape these totals, so they are read from the save.
        const regards = new Map<string, Regard>();
        for (const { actor, pools } of town.get(id).toJSON().accounts ?? []) {
          for (const { value, time } of pools) regards.set(actor!, { value: value / 1e6, time });
        }
        recountRuled(id, town.get(id), regards);
      }
      const mean = sum(members.map((id) => town.get(id).getAttitude())) / members.length;
      ensureClose('the reputation', town.getReputation(), mean, 1e-9);
    },
  };
}

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function liveBytes(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

/** Returns the exit code. A wrong recount throws. */
function main(): number {
  const start = performance.now();
  const scenes = [
    trackerScene(),
    habitScene(),
    predictorScene(),
    tacticianScene(),
    plainNpcScene(),
    ruledNpcScene(8, ['steal']),
    ruledNpcScene(15, TYPES),
    communityScene(),
  ];
  const turns = scenes.flatMap((scene) => Array<Scene>(scene.share).fill(scene));
  const heaps: number[] = [];
  for (let checkpoint = 1; checkpoint <= CHECKPOINTS; checkpoint++) {
    const end = (EVENTS * checkpoint) / CHECKPOINTS;
    for (; played < end; played++) turns[played % turns.length]!.play();
    for (const scene of scenes) scene.recount();
    heaps.push(liveBytes());
    console.log(`${String(played).padStart(8)} events  ${(heaps.at(-1)! / 2 ** 20).toFixed(2)} MB`);
  }

  const growth = Math.max(...heaps.slice(WARM_UP)) - heaps[WARM_UP - 1]!;
  const isFlat = growth <= MOST_GROWTH_BYTES;
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`\n${played} events in ${seconds} s. All ${recounts} recounts agree.`);
  console.log(
    `Memory is ${isFlat ? 'flat' : 'NOT flat'}: after warming up, the heap rose by at most ` +
      `${Math.round(growth / 1024)} KB, where ${MOST_GROWTH_BYTES / 1024} KB is allowed.`,
  );
  return isFlat ? 0 : 1;
}

process.exitCode = main();
