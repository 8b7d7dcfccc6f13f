// One contender on one row, in a process of its own. Prints its cost and its answer as JSON.
import { Bench } from 'tinybench';
import { ROWS } from './rows/index.js';

const [id, name] = process.argv.slice(2);
const row = ROWS.find((candidate) => candidate.id === id);

function time() {
  const run = row.prepare(name);
  const answer = run(0, row.batch);
  let batches = 1;
  const bench = new Bench({
    time: 600,
    iterations: 5,
    warmupTime: 400,
    warmupIterations: 2,
    throws: true,
  });
  // Steps wrap, so that they stay small integers however fast the contender is.
  bench.add(name, () => void run((batches++ * row.batch) % 2 ** 24, row.batch));
  const [task] = bench.runSync();
  // The mean, because a median would leave out garbage collection.
  return { cost: (task.result.latency.mean * 1e6) / row.batch, answer };
}

console.log(JSON.stringify(row.weigh ? row.weigh(name) : time()));
