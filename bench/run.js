// `npm run bench` runs everything. `npm run bench -- ring town` runs the parts named.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { bytes, duration, median, printHeader, printRow, ratioOf } from './format.js';
import { ROWS } from './rows/index.js';

const PROCESSES = 5;
/** Scripts that print a table of their own, with the V8 flags and the arguments that each needs. */
const REPORTS = {
  living: ['living.js', [], ['usual']],
  allocation: ['allocation.js', ['--min-semi-space-size=256', '--max-semi-space-size=256'], []],
  growth: ['growth.js', [], []],
  town: ['town.js', [], []],
  // Last, since the release takes twenty minutes over it.
  'large-living': ['living.js', ['--max-old-space-size=8192'], ['large']],
};

function node(script, flags, args, stdio) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return execFileSync(process.execPath, ['--expose-gc', ...flags, path, ...args], { stdio });
}

function compare(row) {
  const names = ['grudgebook', ...Object.keys(row.peers)];
  const costs = Object.fromEntries(names.map((name) => [name, []]));
  let expected;
  // Contenders take turns, so that a slow spell of the machine falls on all of them.
  for (let turn = 0; turn < PROCESSES; turn++) {
    for (const name of names) {
      const { cost, answer } = JSON.parse(node('contend.js', [], [row.id, name]));
      expected ??= answer;
      if (!(Math.abs(answer - expected) <= (row.tolerance ?? 0))) {
        throw new Error(`${row.id}: ${name} answered ${answer}, and grudgebook ${expected}`);
      }
      costs[name].push(cost);
    }
  }

  const show = (name) => (row.weigh ? bytes(median(costs[name])) : duration(median(costs[name])));
  const peers = Object.entries(row.peers).filter(([name]) => name !== 'floor');
  peers.forEach(([name, [must, aim]], index) => {
    printRow(
      index === 0 ? row.work : 'the same',
      show('grudgebook'),
      `${name}: ${show(name)}`,
      ratioOf(costs[name], costs.grudgebook),
      must ? `${must}x, ${aim}x` : '',
      index === 0 && costs.floor ? show('floor') : '',
    );
  });
}

const parts = [...ROWS.map((row) => row.id), ...Object.keys(REPORTS)];
const asked = process.argv.length > 2 ? process.argv.slice(2) : parts;
const unknown = asked.find((part) => !parts.includes(part));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${parts.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}`);
const rows = ROWS.filter((row) => asked.includes(row.id));
if (rows.length > 0)
  printHeader('work', 'grudgebook', 'peer', 'ratio (spread)', 'must, aim', 'floor');
rows.forEach(compare);
for (const [name, report] of Object.entries(REPORTS)) {
  if (asked.includes(name)) node(...report, 'inherit');
}
