// Paths are from the repository root, where `npm run mutation` starts Stryker.

/** REPORT=reports/mutation/npc.json keeps a partial run's results apart from the others'. */
const report = process.env.REPORT ?? 'reports/mutation/all.json';

// Property tests run once for every mutant they cover, so they get few cases unless asked for more.
process.env.RUNS ??= '20';

export default {
  mutate: ['src/**/*.ts'],
  buildCommand: 'node mutation/bundle.js',
  testRunner: 'mocha',
  mochaOptions: { spec: ['tests.bundle.mjs'], 'no-config': true, 'no-package': true },
  coverageAnalysis: 'perTest',
  concurrency: 2,
  // A mutant of a top-level constant needs a new process and every test, which would double the run.
  ignoreStatic: true,
  // A timeout counts as a kill, so it must be far longer than a busy machine could explain.
  timeoutMS: 10_000,
  // It multiplies a time that includes counting coverage, which a mutant's run is spared.
  timeoutFactor: 1,
  dryRunTimeoutMinutes: 20,
  // The sandbox gets only what the unit tests read. It lies inside the repository, so it finds the
  // root's packages without links.
  ignorePatterns: [
    '/*',
    '!/src',
    '!/test',
    '!/examples',
    '/examples/hosts',
    '!/scripts',
    '!/mutation/*.js',
    '!/package.json',
    '!/rules.schema.json',
    '!/tsconfig.json',
  ],
  symlinkNodeModules: false,
  disableTypeChecks: false,
  cleanTempDir: 'always',
  // A later run repeats only what changed code or tests could affect. --force repeats everything.
  incremental: true,
  incrementalFile: report.replace(/(\.json)?$/, '.incremental.json'),
  reporters: ['clear-text', 'progress', 'json', 'html'],
  clearTextReporter: { reportTests: false, logTests: false },
  jsonReporter: { fileName: report },
  htmlReporter: { fileName: report.replace(/(\.json)?$/, '.html') },
};
