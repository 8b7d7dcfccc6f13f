import { createRandom } from 'grudgebook';
import { Duelist, GUARD_AGAINST, type Strike } from '../prediction/duelist.js';
import { repeat, spar } from '../prediction/spar.js';

const percent = (share: number) => `${Math.round(100 * share)}%`;

/** A duelist learns a combo, loses the thread when it changes, and learns the new one. */
export function playPrediction(): void {
  const duelist = new Duelist('hard');
  const random = createRandom('duel');
  const combos: Strike[][] = [
    ['high', 'high', 'low'],
    ['middle', 'low', 'middle'],
  ];
  console.log(
    'The player repeats a combo, then switches. The duelist guards before each strike.\n',
  );
  for (const combo of combos) {
    for (let time = 0; time < 6; time++) {
      const { best, confidence } = duelist.predictor.predict();
      const outcomes = combo.map((strike) =>
        duelist.face(strike, random) === GUARD_AGAINST[strike] ? 'stopped' : 'hit',
      );
      const reading = `expects ${best} first, confidence ${percent(confidence)}`;
      console.log(`  ${combo.join(' ').padEnd(19)}${reading.padEnd(39)}${outcomes.join(', ')}`);
    }
  }

  const shares = (['easy', 'normal', 'hard'] as const).map(
    (difficulty) => `${difficulty} ${percent(spar(difficulty, repeat(combos[0]!, 100)))}`,
  );
  console.log(`\nStrikes stopped in 100 repeats of the first combo: ${shares.join(', ')}`);
}
