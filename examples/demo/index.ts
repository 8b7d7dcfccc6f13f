import { playFight } from './fight.js';
import { playMatch } from './match.js';
import { playNemesis } from './nemesis.js';
import { playPrediction } from './prediction.js';
import { playShop } from './shop.js';
import { playVillage } from './village.js';

const scenes = {
  'A boss that adapts': playFight,
  'A nemesis that remembers': playNemesis,
  'A shopkeeper with a grudge': playShop,
  'A village that talks': playVillage,
  'An enemy that sees it coming': playPrediction,
  'A match, analysed': playMatch,
};

for (const [title, play] of Object.entries(scenes)) {
  console.log(`\n== ${title} ==\n`);
  play();
}
