// What a game asks each frame: every NPC's attitude to the player, among several actors.
import { ACTORS, LAST, scatter, WEIGHTS } from '../events.js';
import { NpcMemory, NpcRules, STARTER_RULES } from '../library.js';
import { GAME_RULES, GameNpc, StarterNpc } from './hand-written.js';

const CROWD = 10_000;
const world = { now: 0.5 };
const clock = () => world.now;

function ours(data, readsFear) {
  const rules = new NpcRules(data);
  const npcs = Array.from(
    { length: CROWD },
    () => new NpcMemory({ rules, clock, maxMemories: 20 }),
  );
  return {
    remember: (npc, type, weight, actor) => npcs[npc].remember({ type, weight, actor }),
    readAll(actor) {
      let total = 0;
      for (let npc = 0; npc < CROWD; npc++) {
        total += npcs[npc].getAttitude({ actor });
        if (readsFear) total += npcs[npc].getFeeling('fear', { actor });
      }
      return total;
    },
  };
}

function theirs(Peer) {
  const npcs = Array.from({ length: CROWD }, () => new Peer());
  return {
    remember: (npc, type, weight, actor) => npcs[npc].remember(type, weight, actor, world.now),
    readAll(actor) {
      let total = 0;
      for (let npc = 0; npc < CROWD; npc++) total += npcs[npc].read(actor, world.now);
      return total;
    },
  };
}

/** `pace` is the clock's step for a frame, and `gap` its step between the memories that fill an NPC. */
function frames(npcs, { types, weigh, pace, gap }) {
  const order = scatter(CROWD);
  const typeAt = scatter(types.length);
  const actorAt = scatter(ACTORS.length);
  const write = (npc, step) => {
    const type = types[typeAt[step & LAST]];
    npcs.remember(npc, type, weigh(type, WEIGHTS[step & LAST]), ACTORS[actorAt[step & LAST]]);
  };
  for (let round = 0; round < 24; round++, world.now += gap) {
    for (let npc = 0; npc < CROWD; npc++) write(npc, npc * 25 + round);
  }
  return (first, count) => {
    let answer = 0;
    for (let frame = first; frame < first + count; frame++) {
      world.now += pace;
      for (let step = frame * 100; step < frame * 100 + 100; step++)
        write(order[step & LAST], step);
      answer += npcs.readAll('hero');
    }
    // The mean, so that the tolerance below is in units of attitude.
    return answer / count / CROWD;
  };
}

export const rows = [
  {
    id: 'game',
    work: "a frame: 100 writes, then 10,000 NPCs' attitude to one of five actors, under mixed rules",
    peers: { array: [3, 6] },
    batch: 10,
    tolerance: 1e-6,
    prepare: (name) =>
      frames(name === 'array' ? theirs(GameNpc) : ours(GAME_RULES, false), {
        types: Object.keys(GAME_RULES.types),
        weigh: (type, weight) => weight,
        pace: 1 / 60,
        gap: 1,
      }),
  },
  {
    id: 'starter',
    work: 'the same under the starter rules, reading fear too',
    peers: { array: [2, 5] },
    batch: 10,
    tolerance: 1e-5,
    prepare: (name) =>
      frames(name === 'array' ? theirs(StarterNpc) : ours(STARTER_RULES, true), {
        types: ['steal', 'steal', 'help', 'help', 'talk', 'talk', 'threaten', 'attack', 'kill'],
        // A little off each type's own, so that no two memories tie for eviction.
        weigh: (type, weight) => STARTER_RULES.types[type].weight * (1.2 + weight / 61),
        // A day of ten seconds.
        pace: 1 / 600,
        gap: 0.37,
      }),
  },
];
