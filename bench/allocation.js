// Bytes allocated for each call, once V8 has optimised it. Each row has a process of its own.
import { execFileSync } from 'node:child_process';
import { ACTORS, LAST, TYPES, WEIGHTS } from './events.js';
import { printHeader, printRow } from './format.js';
import { allocatedBytes } from './heap.js';
import { MemoryTracker, NpcMemory, NpcRules, STARTER_RULES } from './library.js';
import { MIXED_RULES } from './rows/fades.js';

const [, script, asked] = process.argv;
const CALLS = 500_000;
const CROWD = 1000;
const world = { now: 0.5, sum: 0.5 };
const clock = () => world.now;
const query = { actor: 'hero' };

function full(rules) {
  const npc = new NpcMemory({ clock, rules });
  for (let step = 0; step < 21; step++) {
    npc.remember({ type: TYPES[step & 3], weight: WEIGHTS[step], actor: ACTORS[step % 3] });
  }
  return npc;
}

function crowdUnder(data) {
  const rules = new NpcRules(data);
  return Array.from({ length: CROWD }, () => full(rules));
}

/** The clock moves between frames, and each frame asks the whole crowd. */
const frames = (frame) => () => {
  for (let call = 0; call < CALLS; call += CROWD, world.now += 1e-6) frame();
};

const plain = full();
// Only what the row needs, so that V8 optimises for that alone.
const mixed = asked?.includes('mixed') ? crowdUnder(MIXED_RULES) : [];
const starter = asked?.includes('starter') ? crowdUnder(STARTER_RULES) : [];
for (const npc of starter) npc.remember({ type: 'attack', actor: 'hero' });
const tracker = new MemoryTracker({ historyTurns: 3 });
tracker.startObserving('slime');
const kept = [{}];

// Each has a loop of its own, as it would in a game, so that V8 can inline the call.
const LOOPS = {
  '`getAttitude()`, no rules'() {
    for (let call = 0; call < CALLS; call++) world.sum += plain.getAttitude();
  },
  '`getAttitude({ actor })`, no rules'() {
    for (let call = 0; call < CALLS; call++) world.sum += plain.getAttitude(query);
  },
  '`getAttitude()`, mixed rules': frames(() => {
    for (const npc of mixed) world.sum += npc.getAttitude();
  }),
  '`getAttitude(actor)`, mixed rules': frames(() => {
    for (const npc of mixed) world.sum += npc.getAttitude('hero');
  }),
  '`getAttitude({ actor })`, mixed rules': frames(() => {
    for (const npc of mixed) world.sum += npc.getAttitude(query);
  }),
  '`getAttitude(actor)` and `getFeeling`, starter rules': frames(() => {
    for (const npc of starter)
      world.sum += npc.getAttitude('hero') + npc.getFeeling('fear', 'hero');
  }),
  '`getAttitude(actor)`, mixed rules, a clock that moves at every call'() {
    for (let call = 0; call < CALLS; call++, world.now += 1e-7)
      world.sum += mixed[0].getAttitude('hero');
  },
  '`remember(type, weight)`, full, no rules'() {
    for (let call = 0; call < CALLS; call++) plain.remember('talk', WEIGHTS[call & LAST]);
  },
  'a card, a block and a turn end, with a window and an observer'() {
    for (let call = 0; call < CALLS; call++) {
      tracker.onCardPlayed('attack');
      tracker.onBlockGained(2);
      tracker.onTurnEnded();
    }
  },
  'control: one small object'() {
    for (let call = 0; call < CALLS; call++) kept[0] = { call };
  },
};

if (asked) {
  for (let warmUp = 0; warmUp < 5; warmUp++) LOOPS[asked]();
  printRow(asked, Math.round(allocatedBytes(LOOPS[asked]) / CALLS));
} else {
  printHeader('call', 'bytes allocated');
  for (const name of Object.keys(LOOPS)) {
    execFileSync(process.execPath, [...process.execArgv, script, name], { stdio: 'inherit' });
  }
}
