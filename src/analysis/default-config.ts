import type { MatchConfig, MatchThresholds } from './config.js';
import { deepFreeze } from './deep-freeze.js';
import type { MatchFacts } from './match.js';

/** Every limit, threshold, weapon, alias and rule of `analyzeMatch`, deeply frozen. */
export const DEFAULT_MATCH_CONFIG: MatchConfig = /* @__PURE__ */ deepFreeze<MatchConfig>({
  limits: { maxKills: 200, maxDeaths: 200, maxAccuracy: 100, maxTextLength: 256 },
  thresholds: {
    minSampleSize: 5,
    poorAccuracy: 20,
    goodAccuracy: 40,
    expertAccuracy: 50,
    weakKd: 1,
    strongKd: 2,
  },
  weapons: { sniper: [], smg: [], assault: ['ar'], lmg: [], shotgun: [] },
  rules: {
    'small-sample': {
      when: (match) => match.smallSample,
      severity: 'info',
      message: 'Too few fights to judge your style.',
      suggestion: 'Play a longer match.',
    },
    'perfect-survival': {
      when: (match) => match.deaths === 0 && match.kills > 0,
      severity: 'success',
      message: 'You got through without dying.',
    },
    'aim-poor': {
      when: (match, { poorAccuracy }) => match.accuracy < poorAccuracy,
      severity: 'warning',
      message: 'Most of your shots miss.',
      suggestion: 'Stop moving before you fire, and fire in short bursts.',
    },
    'aim-average': {
      when: (match, { poorAccuracy, goodAccuracy }) =>
        match.accuracy >= poorAccuracy && match.accuracy < goodAccuracy,
      severity: 'info',
      message: 'Your aim is average.',
      suggestion: 'Aim where the enemy will appear before you turn a corner.',
    },
    'strong-performance': {
      when: (match, { goodAccuracy }) =>
        match.accuracy >= goodAccuracy && match.kills > match.deaths,
      severity: 'success',
      message: 'Your aim is good, and it wins you fights.',
    },
    'kd-strong': {
      when: (match, { strongKd }) => match.kd >= strongKd,
      severity: 'success',
      message: 'You win far more fights than you lose.',
    },
    'survival-issue': {
      when: hasWeakKd,
      severity: 'warning',
      message: 'You die too often for the kills you get.',
      suggestion: 'Back off and heal before the next fight.',
    },
    'positioning-weak': {
      when: (match) => match.deaths > match.kills,
      severity: 'warning',
      message: (match, { goodAccuracy }) =>
        match.accuracy >= goodAccuracy
          ? 'Your aim is good, so you are likely being caught in the open.'
          : 'You are likely taking fights at ranges where your shots miss.',
      suggestion: 'Stay near cover, and let the enemy come to you.',
    },
    passive: {
      when: (match, thresholds) => winsWithoutGoodAim(match, thresholds) && match.weapon !== 'lmg',
      needsSample: true,
      severity: 'info',
      message: 'You win fights without good aim, so you are likely taking only safe ones.',
      suggestion: 'Push with your team more often.',
    },
    'sniper-specialist': {
      weapon: 'sniper',
      when: winsWithExpertAim,
      severity: 'success',
      message: 'You make your shots count at long range.',
    },
    'assault-rusher': {
      weapon: 'assault',
      when: winsWithExpertAim,
      severity: 'success',
      message: 'You take the fight to the enemy, and your shots land.',
    },
    'lmg-anchor': {
      weapon: 'lmg',
      when: winsWithoutGoodAim,
      severity: 'success',
      message: 'You hold your ground with covering fire.',
    },
    'shotgun-warning': {
      weapon: 'shotgun',
      when: hasWeakKd,
      severity: 'warning',
      message: 'You are likely dying before you get into shotgun range.',
      suggestion: 'Hold doors and corners.',
    },
    'smg-overextended': {
      weapon: 'smg',
      when: hasWeakKd,
      severity: 'warning',
      message: 'You are likely running too far ahead of your team.',
      suggestion: 'Flank, take one fight, and get back to cover.',
    },
    // The engine keeps this one only when it is alone.
    'even-match': {
      when: () => true,
      severity: 'info',
      message: 'An even match: nothing stands out.',
    },
  },
});

function hasWeakKd(match: MatchFacts, { weakKd }: MatchThresholds): boolean {
  return match.kd < weakKd;
}

function winsWithExpertAim(match: MatchFacts, thresholds: MatchThresholds): boolean {
  return match.accuracy > thresholds.expertAccuracy && match.kd >= thresholds.strongKd;
}

function winsWithoutGoodAim(match: MatchFacts, thresholds: MatchThresholds): boolean {
  return match.accuracy < thresholds.goodAccuracy && match.kd >= thresholds.strongKd;
}
