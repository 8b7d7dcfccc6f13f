// Bytes allocated for each call, once V8 has optimised it.
import { ACTORS, LAST, TYPES, WEIGHTS } from './events.js';
import { printHeader, printRow } from './format.js';
import { allocatedBytes } from './heap.js';
import { MemoryTracker, NpcMemory, NpcRules, STARTER_RULES } from './library.js';
import { MIXED_RULES } from './rows/fades.js';

const CALLS = 500_000;
const world = { now: 0.5, sum: 0.5 };
const clock = () => world.now;
const query = { actor: 'hero' };

function full(data) {
  const npc = new NpcMemory({ clock, rules: data && new NpcRules(data) });
  for (let step = 0; step < 21; step++) {
    npc.remember({ type: TYPES[step & 3], weight: WEIGHTS[step], actor: ACTORS[step % 3] });
  }
  return npc;
}

const plain = full();
const fading = full({ defaults: { fade: { halfLife: 30 } } });
const mixed = full(MIXED_RULES);
const starter = full(STARTER_RULES);
starter.remember({ type: 'attack', actor: 'hero' });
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
  '`getAttitude()`, one half-life'() {
    for (let call = 0; call < CALLS; call++, world.now += 1e-5) world.sum += fading.getAttitude();
  },
  '`getAttitude()`, three fades, stacks and pools'() {
    for (let call = 0; call < CALLS; call++, world.now += 1e-5) world.sum += mixed.getAttitude();
  },
  '`getAttitude(actor)` and `getFeeling`, starter rules'() {
    for (let call = 0; call < CALLS; call++, world.now += 1e-7) {
      world.sum += starter.getAttitude('hero') + starter.getFeeling('fear', 'hero');
    }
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

printHeader('call', 'bytes allocated');
for (const [name, loop] of Object.entries(LOOPS)) {
  for (let warmUp = 0; warmUp < 5; warmUp++) loop();
  printRow(name, Math.round(allocatedBytes(loop) / CALLS));
}
