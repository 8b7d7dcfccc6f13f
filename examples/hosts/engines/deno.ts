import { playWhole, SEED } from './scenario.js';

console.log(playWhole(SEED));
