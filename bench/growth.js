// Each operation at its usual size and at ten times that, to catch growth faster than the job needs.
import { Bench } from 'tinybench';
import { ACTORS, LAST, TYPES, WEIGHTS } from './events.js';
import { duration, figure, printHeader, printRow } from './format.js';
import * as library from './library.js';
import { MIXED_RULES } from './rows/fades.js';
import { SOCIAL_OPERATIONS } from './social-growth.js';

const { NpcMemory, NpcRules } = library;
const HALF_LIFE = { defaults: { fade: { halfLife: 30 } } };
const POOLED = { defaults: { pool: 'regard' }, pools: { regard: { fade: { halfLife: 1e6 } } } };
const names = (count) => Array.from({ length: count }, (_, index) => `name${index}`);

/** Hands `use` a full memory, and a function that writes one more event to it. */
const withNpc = (data, more, use) => (maxMemories) => {
  let step = 0;
  const options = {
    maxMemories,
    clock: () => step / 100,
    rules: data && new NpcRules(data),
    ...more,
  };
  const npc = new NpcMemory(options);
  const write = () => {
    step++;
    npc.remember({ type: TYPES[step & 3], weight: WEIGHTS[step & LAST], actor: ACTORS[step % 5] });
  };
  for (let filled = 0; filled < 2 * maxMemories; filled++) write();
  return use(npc, write, options);
};
const writeAndRead = (npc, write) => () => (write(), npc.getAttitude());
const reload = (npc, write, options) => () => NpcMemory.fromJSON(npc.toJSON(), options);

function pooledActors(count) {
  const actors = names(count);
  let step = 0;
  const npc = new NpcMemory({ rules: new NpcRules(POOLED), clock: () => step });
  const write = () => {
    const actor = actors[step++ % count];
    npc.remember({ type: 'gift', actor });
    npc.getAttitude(actor);
  };
  actors.forEach(write);
  return write;
}

/** One actor's thefts come so often that this many have yet to fade. */
const oneActor = (reads) => (count) => {
  let step = 0;
  const rules = new NpcRules({ defaults: { fade: { duration: count } } });
  const npc = new NpcMemory({ rules, clock: () => step });
  const write = () => (step++, npc.remember({ type: 'steal', actor: 'player' }));
  for (let filled = 0; filled < count; filled++) write();
  return reads ? () => (write(), npc.getAttitude('player')) : write;
};

/**
 * Each write names someone new, and lasts for a tenth more writes than `count`. At a ceiling, then, the
 * character has to make room for each.
 */
const newNames = (rulesLasting, eventAbout) => (count) => {
  let step = 0;
  const npc = new NpcMemory({ rules: new NpcRules(rulesLasting(1.1 * count)), clock: () => step });
  const write = () => npc.remember(eventAbout(`name${step++}`));
  for (let filled = 0; filled < 1.2 * count; filled++) write();
  return write;
};
const giftFrom = (actor) => ({ type: 'gift', actor });
const CEILINGS = {
  memories: newNames((duration) => ({ defaults: { fade: { duration } } }), giftFrom),
  actors: newNames(
    (time) => ({ defaults: { pool: 'regard' }, pools: { regard: { fade: { rate: 1 / time } } } }),
    giftFrom,
  ),
  cooldowns: newNames(
    (cooldown) => ({ defaults: { cooldown, fade: { duration: 1 } } }),
    (target) => ({ type: 'gift', actor: 'player', target }),
  ),
};

function trackerTurn(options, observers, view) {
  const tracker = new library.MemoryTracker(options);
  for (const id of names(observers)) tracker.startObserving(id);
  const endTurn = () => (
    tracker.onCardPlayed('attack'),
    tracker.onTurnEnded(),
    tracker.getMemory(view)
  );
  return endTurn;
}

function habitTurn(count) {
  const habits = new library.HabitTracker({ halfLifeTurns: 1000 });
  const types = names(count);
  let step = 0;
  return () => {
    habits.ingest({ type: 'cardPlayed', cardType: types[step++ % count] });
    habits.ingest({ type: 'turnEnded' });
    habits.getHabits();
  };
}

function decision(count) {
  const moves = Object.fromEntries(names(count).map((name) => [name, { weight: 1, maxInARow: 1 }]));
  const ai = new library.WeightedAI({ moves });
  const context = library.createEnemyAIContext({ history: ['name0'] });
  return () => ai.decide(context);
}

function prediction(count, maxHistory) {
  const moves = names(count);
  const random = library.createRandom(1);
  const predictor = new library.MovePredictor({ moves, maxHistory });
  const pick = () => moves[Math.floor(random() * count)];
  const round = () => (predictor.predict(), predictor.observe(pick(), pick()));
  for (let played = 0; played < maxHistory; played++) round();
  return round;
}

function parsing(count) {
  const types = Object.fromEntries(names(count).map((name) => [name, MIXED_RULES.types.talk]));
  const text = JSON.stringify({ types });
  return () => NpcRules.parse(text);
}

const OPERATIONS = [
  ['write and read, no rules', 'memories', 100, withNpc(undefined, {}, writeAndRead)],
  ['write and read, one half-life', 'memories', 100, withNpc(HALF_LIFE, {}, writeAndRead)],
  [
    "write and read, `evict: 'weakest'`",
    'memories',
    100,
    withNpc(undefined, { evict: 'weakest' }, writeAndRead),
  ],
  ['write and read, mixed rules', 'memories', 100, withNpc(MIXED_RULES, {}, writeAndRead)],
  [
    '`explainAttitude`, mixed rules',
    'memories',
    100,
    withNpc(MIXED_RULES, {}, (npc) => () => library.explainAttitude(npc)),
  ],
  [
    '`recall`, mixed rules',
    'memories',
    100,
    withNpc(MIXED_RULES, {}, (npc) => () => library.recall(npc, { limit: 3 })),
  ],
  ['save and load an NPC, mixed rules', 'memories', 20, withNpc(MIXED_RULES, {}, reload)],
  ["write and read one actor's pool", 'actors', 1000, pooledActors],
  ["write and read one actor's pool", 'actors', 10_000, pooledActors],
  ['a write about one actor', 'memories of it', 100, oneActor(false)],
  ['the same, and a read', 'memories of it', 100, oneActor(true)],
  ['a write, where 10x is the ceiling', 'memories', 10_000, CEILINGS.memories],
  ['the same', 'actors', 10_000, CEILINGS.actors],
  ['the same', 'cooldowns of one actor', 1000, CEILINGS.cooldowns],
  [
    'a turn and a window',
    'turns',
    10,
    (turns) => trackerTurn({ historyTurns: turns }, 0, { lastTurns: turns }),
  ],
  ['a turn with observers', 'observers', 10, (observers) => trackerTurn({}, observers)],
  ['a turn of fading habits', 'names', 20, habitTurn],
  ['`decide`', 'moves', 5, decision],
  ['`predict` and `observe`', 'moves', 3, (count) => prediction(count, 2000)],
  ['`predict` and `observe`, 3 moves', 'rounds', 2000, (rounds) => prediction(3, rounds)],
  ['`NpcRules.parse`', 'types', 50, parsing],
  ...SOCIAL_OPERATIONS,
];

/** Nanoseconds a call. Calls are timed fifty at a time, since reading the timer costs as much as some. */
function cost(operation) {
  const bench = new Bench({
    time: 400,
    iterations: 3,
    warmupTime: 200,
    warmupIterations: 1,
    throws: true,
  });
  bench.add('operation', () => {
    for (let call = 0; call < 50; call++) operation();
  });
  return (bench.runSync()[0].result.latency.mean * 1e6) / 50;
}

printHeader('operation', 'usual size', 'time', 'at 10x the size');
for (const [name, unit, size, prepare] of OPERATIONS) {
  const usual = cost(prepare(size));
  printRow(
    name,
    `${figure(size)} ${unit}`,
    duration(usual),
    `${figure(cost(prepare(10 * size)) / usual)}x`,
  );
}
