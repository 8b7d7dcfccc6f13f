// A town in which everyone acts, beside release 1.1.0. Each contender has a process of its own.
import { execFileSync } from 'node:child_process';
import { bytes, duration, median, printHeader, printRow, ratioOf } from './format.js';
import { heldBytes } from './heap.js';
import * as today from './library.js';
import { buildLivingTown, LARGE_TOWN, USUAL_TOWN } from './living-town.js';
import { importRelease } from './release.js';

const [, script, townName, contender] = process.argv;
const TOWNS = {
  usual: { title: '100 members, 5 players, 30 deeds a day', size: USUAL_TOWN, turns: 5 },
  large: { title: '500 members, 2,000 players, 150 deeds a day', size: LARGE_TOWN, turns: 1 },
};
const FIGURES = { 'a day': duration, 'the heap': bytes, 'the save': bytes };
const [WARM_DAYS, TIMED_DAYS] = [240, 120];
/** At its defaults, the release stops listening. */
const RAISED_LIMITS = { maxDeeds: 100_000, member: () => ({ maxMemories: 10_000 }) };

async function live(size, name) {
  const [library, more] = name === 'grudgebook' ? [today] : [await importRelease(), RAISED_LIMITS];
  let [tellings, time] = [0, 0];
  const { bytes: heap, value: town } = heldBytes(() => {
    const { town, liveADay } = buildLivingTown(library, size, more);
    for (let day = 0; day < WARM_DAYS; day++) liveADay();
    const start = performance.now();
    for (let day = 0; day < TIMED_DAYS; day++) tellings += liveADay();
    time = ((performance.now() - start) * 1e6) / TIMED_DAYS;
    return town;
  });
  return { tellings, 'a day': time, 'the heap': heap, 'the save': JSON.stringify(town).length };
}

function compare({ title, turns }) {
  const run = (name) =>
    JSON.parse(
      execFileSync(process.execPath, [...process.execArgv, script, townName, name]).toString(),
    );
  const pairs = Array.from({ length: turns }, () => ['grudgebook', '1.1.0'].map(run));
  printHeader(title, 'grudgebook', '1.1.0', 'ratio (spread)');
  for (const [figure, show] of Object.entries(FIGURES)) {
    const [own, peer] = [0, 1].map((side) => pairs.map((pair) => pair[side][figure]));
    printRow(figure, show(median(own)), show(median(peer)), ratioOf(peer, own));
  }
  const [[ours, theirs]] = pairs;
  printRow('tellings', ours.tellings, theirs.tellings, '');
  // Their rules differ a little, but neither may be faster for having heard less.
  if (!(Math.abs(ours.tellings / theirs.tellings - 1) < 0.01)) {
    throw new Error(`grudgebook had ${ours.tellings} tellings, and 1.1.0 ${theirs.tellings}`);
  }
}

if (contender) console.log(JSON.stringify(await live(TOWNS[townName].size, contender)));
else compare(TOWNS[townName]);
