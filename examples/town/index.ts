// Prints the chronicle of Harrowmere: npm run town, or npm run town -- SEED.
import { LAST_DAY } from './content/script.js';
import { Game } from './game.js';

const SAVE_DAY = 100;

const game = new Game(process.argv[2] ?? 'Harrowmere');
let save = '';
while (game.town.day < LAST_DAY) {
  game.playDay().forEach((line, at) => {
    console.log((at === 0 ? `Day ${game.town.day}` : '').padEnd(9) + line);
  });
  if (game.town.day === SAVE_DAY) save = JSON.stringify(game);
}

const replay = new Game(JSON.parse(save));
while (replay.town.day < LAST_DAY) replay.playDay();
const isSame = JSON.stringify(replay) === JSON.stringify(game);
console.log(
  `\nThe save of day ${SAVE_DAY} (${Math.round(save.length / 1000)} kB) replays to ` +
    `${isSame ? 'the same' : 'a DIFFERENT'} day ${LAST_DAY}.`,
);
if (!isSame) process.exitCode = 1;
