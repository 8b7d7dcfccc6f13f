import { analyzeMatch } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { WEAPONS } from './lines.js';

describe('every kills and deaths, at each edge of accuracy', () => {
  const ACCURACIES = [0, 19.99, 20, 39.99, 40, 50, 50.01, 100];
  const PRAISE_FOR_KD = ['perfect-survival', 'strong-performance', 'kd-strong', 'passive'].concat([
    'sniper-specialist',
    'assault-rusher',
    'lmg-anchor',
  ]);
  const BLAME_FOR_KD = [
    'survival-issue',
    'positioning-weak',
    'shotgun-warning',
    'smg-overextended',
  ];
  const GOOD_AIM = ['strong-performance', 'sniper-specialist', 'assault-rusher'];
  const OPPOSITES = [
    [PRAISE_FOR_KD, BLAME_FOR_KD],
    [GOOD_AIM, ['aim-poor', 'aim-average', 'passive', 'lmg-anchor']],
    [['aim-poor'], ['aim-average']],
    [['passive'], ['lmg-anchor']],
    [['even-match'], [...PRAISE_FOR_KD, ...BLAME_FOR_KD, 'aim-poor', 'small-sample']],
  ];

  /** The rule table as plain conditions, in whole numbers where the library divides. */
  function model(kills, deaths, accuracy, weapon) {
    if (kills + deaths === 0) return 'small-sample';
    const enough = kills + deaths >= 5;
    const strong = kills >= 2 * Math.max(deaths, 1);
    const losing = deaths > kills;
    const found = [
      !enough && 'small-sample',
      deaths === 0 && 'perfect-survival',
      accuracy < 20 ? 'aim-poor' : accuracy < 40 && 'aim-average',
      accuracy >= 40 && kills > deaths && 'strong-performance',
      strong && 'kd-strong',
      losing && 'survival-issue positioning-weak',
      enough && strong && accuracy < 40 && (weapon === 'lmg' ? 'lmg-anchor' : 'passive'),
      enough && strong && accuracy > 50 && weapon === 'sniper' && 'sniper-specialist',
      enough && strong && accuracy > 50 && weapon === 'assault' && 'assault-rusher',
      enough && losing && weapon === 'shotgun' && 'shotgun-warning',
      enough && losing && weapon === 'smg' && 'smg-overextended',
    ];
    return found.filter(Boolean).join(' ') || 'even-match';
  }

  test.each(WEAPONS)('%s: findings as in the table, none at odds, and no NaN', (weapon) => {
    const seen = new Set();
    for (let kills = 0; kills <= 200; kills++) {
      for (let deaths = 0; deaths <= 200; deaths++) {
        for (const accuracy of ACCURACIES) {
          const { findings, metrics, summary } = analyzeMatch({ kills, deaths, accuracy, weapon });
          const found = findings.map(({ rule }) => rule).join(' ');
          const isSound = Number.isFinite(metrics.kd) && !summary.includes('NaN');
          if (!isSound || found !== model(kills, deaths, accuracy, weapon)) {
            expect.fail(`${kills}/${deaths}/${accuracy}/${weapon} gave ${found}: ${summary}`);
          }
          seen.add(found);
        }
      }
    }
    for (const found of seen) {
      const hasAny = (rules) => rules.some((rule) => found.split(' ').includes(rule));
      expect(found).not.toBe('');
      expect(
        OPPOSITES.filter((sides) => sides.every(hasAny)),
        found,
      ).toEqual([]);
    }
  });
});
