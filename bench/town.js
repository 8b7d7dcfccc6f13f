// A community at the size of a large game, and at ten times that.
import { duration, figure, median, printHeader, printRow } from './format.js';
import { heldBytes } from './heap.js';
import { Community, createRandom } from './library.js';

function timed(run) {
  const start = performance.now();
  run();
  return (performance.now() - start) * 1e6;
}
const typical = (times, run) => median(Array.from({ length: times }, () => timed(run)));
const megabytes = (bytes) => `${figure(bytes / 1e6)} MB`;

/** Each member makes half of its ties, to others at random, and gets the rest. Default hearsay. */
function createTown(members, ties) {
  const random = createRandom('town');
  const ids = Array.from({ length: members }, (_, index) => `npc${index}`);
  let day = 0;
  const options = { clock: () => day, maxDeeds: members / 10 };
  const town = new Community(options);
  for (const id of ids) town.add(id);
  ids.forEach((id, index) => {
    for (let tie = 0; tie < ties / 2; tie++) {
      town.connect(id, ids[(index + 1 + Math.floor(random() * (members - 1))) % members]);
    }
  });
  const witness = (deeds) => {
    day++;
    for (let deed = 0; deed < deeds; deed++) {
      town.witness({ type: 'steal', weight: -10, actor: 'player' }, [
        ids[Math.floor(random() * members)],
      ]);
    }
  };
  const settle = () => {
    while (town.gossip().length > 0);
  };
  return { town, options, witness, settle };
}

function measureSize(members) {
  const build = typical(3, () => createTown(members, 8));
  const { town, options, witness, settle } = createTown(members, 8);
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

function measureLongPlay() {
  const rounds = [];
  const play = ({ town, witness }, days) => {
    for (let day = 0; day < days; day++) {
      witness(10);
      rounds.push(timed(() => town.gossip()));
    }
  };
  const { bytes, value: game } = heldBytes(() => {
    const game = createTown(10_000, 10);
    play(game, 100);
    return game;
  });
  const text = JSON.stringify(game.town);
  printHeader('10,000 members of 10 ties, ten new deeds a round', 'measured');
  printRow('a round, with earlier deeds still spreading', duration(median(rounds.slice(50))));
  printRow('heap after 1,000 deeds', megabytes(bytes));
  printRow('save after 1,000 deeds', megabytes(text.length));
  printRow('save, to text', duration(typical(3, () => JSON.stringify(game.town))));
  printRow(
    'load, from text',
    duration(typical(3, () => Community.fromJSON(JSON.parse(text), game.options))),
  );
  for (const deeds of ['2,000', '3,000']) {
    play(game, 100);
    printRow(`save after ${deeds} deeds`, megabytes(JSON.stringify(game.town).length));
  }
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
measureLongPlay();
