// A community at the size of a large game, and at ten times that.
import { buildTown } from './build-town.js';
import { bytes, duration, figure, median, printHeader, printRow } from './format.js';
import * as library from './library.js';

const { AttitudeWatcher, Community, NpcRules } = library;

function timed(run) {
  const start = performance.now();
  run();
  return (performance.now() - start) * 1e6;
}
const typical = (times, run) => median(Array.from({ length: times }, () => timed(run)));

function measureSize(members) {
  const build = typical(3, () => buildTown(library, members, 8));
  const { town, options, witness, settle } = buildTown(library, members, 8);
  const freshRound = () => {
    settle();
    witness(100);
    return timed(() => town.gossip());
  };
  const fresh = median(Array.from({ length: 5 }, freshRound));
  // Saves are compared at the same number of deeds for each member, so all of the state grows.
  witness(members / 20 - 500);
  settle();
  const quiet = typical(1001, () => town.gossip());
  const text = JSON.stringify(town);
  return {
    build,
    'a round with 100 fresh deeds': fresh,
    'a round with no news': quiet,
    'save, to text': typical(3, () => JSON.stringify(town)),
    'load, from text': typical(3, () => Community.fromJSON(JSON.parse(text), options)),
    'floor: `JSON.parse` of that text': typical(3, () => JSON.parse(text)),
  };
}

/** Each of 60 frames a day lets its share of the town talk. */
function measureFrames() {
  const { town, ids, witness } = buildTown(library, 10_000, 10);
  const shares = Array.from({ length: 60 }, (_, frame) => ids.filter((_, at) => at % 60 === frame));
  const frames = [];
  for (let day = 0; day < 100; day++) {
    witness(10);
    for (const share of shares) frames.push(timed(() => town.gossipFrom(share)));
  }
  const settled = frames.slice(frames.length / 2).sort((a, b) => a - b);
  printRow('`gossipFrom`, a round spread over 60 frames: median frame', duration(median(settled)));
  printRow('the same, 99th percentile', duration(settled[Math.floor(settled.length * 0.99)]));
  printRow('the save after 1,000 deeds', bytes(JSON.stringify(town).length));
}

function measureHub() {
  const { town, ids } = buildTown(library, 10_001, 0, { maxDeeds: 1000 });
  const [crier, ...crowd] = ids;
  for (const id of crowd) town.connect(crier, id, 1, { oneWay: true });
  for (const deeds of [1, 10]) {
    const cry = () => {
      for (let deed = 0; deed < deeds; deed++)
        town.witness({ type: 'steal', weight: -10 }, [crier]);
      return timed(() => town.gossipFrom([crier]));
    };
    const time = median(Array.from({ length: 21 }, cry));
    printRow(
      `one member tells 10,000 others of ${deeds === 1 ? 'a deed' : `${deeds} deeds`}`,
      duration(time),
    );
  }
}

function measureRefusals() {
  const { town, ids } = buildTown(library, 10_000, 10, { willTell: () => false });
  for (const id of ids) town.witness({ type: 'steal' }, [id]);
  printRow(
    'a round in which `willTell` refuses 1,000 deeds again',
    duration(typical(9, () => town.gossip())),
  );
}

function measureWatcher() {
  const rules = new NpcRules({ defaults: { fade: { halfLife: 30 } } });
  const { town, ids, world } = buildTown(library, 10_000, 0, { rules });
  const npcs = ids.map((id) => town.get(id));
  npcs.forEach((npc, at) =>
    npc.remember({ type: 'kill', weight: -60 - at / 250, actor: 'player' }),
  );
  const bands = [{ under: -25, value: 'hostile' }];
  const watcher = new AttitudeWatcher({
    watch: town,
    actors: ['player'],
    bands,
    otherwise: 'calm',
  });
  let changes = 0;
  const poll = typical(2001, () => {
    world.day += 1 / 600;
    changes += watcher.poll().length;
  });
  const readAll = typical(501, () => {
    world.day += 1 / 600;
    for (const npc of npcs) if (npc.getAttitude('player') >= -25) changes++;
  });
  if (changes > 0) throw new Error('no band should have changed');
  printRow("a watcher's poll, with every grudge fading and no change of band", duration(poll));
  printRow('reading all 10,000 instead', duration(readAll));
}

measureSize(10_000); // warms the code up
const [usual, large] = [10_000, 100_000].map(measureSize);
printHeader('8 ties each', '10,000 members', '100,000 members', 'growth');
for (const work of Object.keys(usual)) {
  printRow(
    work,
    duration(usual[work]),
    duration(large[work]),
    `${figure(large[work] / usual[work])}x`,
  );
}
printHeader('10,000 members', 'measured');
for (const measure of [measureFrames, measureHub, measureRefusals, measureWatcher]) measure();
