import { playWhole } from './scenario.js';

console.log(JSON.stringify(playWhole()));
