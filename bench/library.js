// The built package, as a game gets it. `npm run bench` builds it first.
export * from '../dist/index.js';
