import fc from 'fast-check';

// Every run checks the same cases. SEED=7 RUNS=5000 npm test explores others.
fc.configureGlobal({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? 200),
});
