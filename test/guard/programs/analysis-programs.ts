import { createDice } from './dice.js';

const COUNTS = [0, 0, 1, 2, 3, 4, 5, 6, 8, 12, 200, '7', ' 10\u00a0', '004'];
const ACCURACIES = [0, 0.45, 19.99, 20, 30, 39.9, 40, 50, 50.01, 100, '45%', '62,5 %', '33.333'];
const WEAPONS = ['sniper', 'smg', 'assault', 'lmg', 'shotgun', 'AR', ' Sniper '];
// Only what no later release means to accept.
const BAD_COUNTS = ['', 'ten', -1, 1.5, '1e1', '0x10', '1,000', 1000, NaN, null, undefined];
const BAD_ACCURACIES = ['', 'nan', 140, -1, '1,000', Infinity, null, undefined];
const BAD_WEAPONS = ['', 'banana', 'constructor', 'x'.repeat(300), null, undefined];

/** The library's own English may change, so only a game's texts, which start with "!", are kept. */
function withoutEnglish(value) {
  const isEnglish = (key, text) => /^(message|suggestion|summary)$/.test(key) && text[0] !== '!';
  return JSON.parse(JSON.stringify(value, (key, it) => (it && isEnglish(key, it) ? 'text' : it)));
}

function analyzeMany(play, seed, count, config, weapons = WEAPONS) {
  const dice = createDice(seed);
  const draw = (good, bad) => dice.pick(dice.chance(0.05) ? bad : good);
  for (let done = 0; done < count; done++) {
    const line = {
      kills: draw([...COUNTS, 201], BAD_COUNTS),
      deaths: draw([...COUNTS, 201], BAD_COUNTS),
      accuracy: draw(ACCURACIES, BAD_ACCURACIES),
      weapon: draw(weapons, BAD_WEAPONS),
    };
    const label = `analyzeMatch(${Object.values(line).map(String).join(' | ')})`;
    play.ask(label, () => play.library.analyzeMatch(line, config), { view: withoutEnglish });
  }
}

const CONSTANTS = ['BOSS_RULES', 'BossMove', 'CardType', 'DecidedBy', 'DEFAULT_THRESHOLDS'].concat([
  'Disposition',
  'EventType',
  'Eviction',
  'FindingSeverity',
  'MemorySource',
  'MoveLimit',
]);

export const ANALYSIS_PROGRAMS = {
  'match-defaults'(play) {
    analyzeMany(play, 'defaults', 700);
    analyzeMany(play, 'defaults, given', 30, play.library.DEFAULT_MATCH_CONFIG);
  },

  'match-own-config'(play) {
    const thresholds = { minSampleSize: 8, poorAccuracy: 30, goodAccuracy: 30, expertAccuracy: 40 };
    const config = {
      limits: { maxKills: 999, maxDeaths: 10, maxAccuracy: 60, maxTextLength: 8 },
      thresholds: { ...thresholds, weakKd: 0.5, strongKd: 3 },
      weapons: { railgun: ['rail'], lmg: null, assault: ['rifle'] },
      rules: {
        'strong-performance': null,
        'even-match': null,
        'kd-strong': { message: (match) => `!${match.kills} frags`, severity: 'info' },
        'rail-ace': {
          weapon: 'railgun',
          when: play.spy('rail-ace', (match, { goodAccuracy }) => match.accuracy >= goodAccuracy),
          severity: 'success',
          message: '!Deadly with the rail.',
        },
        feeding: {
          needsSample: true,
          when: (match) => match.deaths > 2 * match.kills,
          severity: 'error',
          message: '!Feeding.',
          suggestion: (match, { weakKd }) => `!Get ${match.kd} up to ${weakKd}.`,
        },
      },
    };
    analyzeMany(play, 'own', 400, config, [...WEAPONS, 'RAIL', 'railgun', 'rifle']);
  },

  'match-summaries'(play) {
    // With every message replaced by its rule's id, a summary shows which finding it leads with.
    const { analyzeMatch, DEFAULT_MATCH_CONFIG } = play.library;
    const ids = Object.keys(DEFAULT_MATCH_CONFIG.rules);
    const rules = Object.fromEntries(ids.map((id) => [id, { message: `<${id}>` }]));
    const dice = createDice('summaries');
    for (let done = 0; done < 100; done++) {
      const [kills, deaths, accuracy, weapon] = [COUNTS, COUNTS, ACCURACIES, WEAPONS].map(
        dice.pick,
      );
      const analyze = () => analyzeMatch({ kills, deaths, accuracy, weapon }, { rules });
      play.ask(`the summary of ${[kills, deaths, accuracy, weapon].join(' | ')}`, analyze, {
        view: ({ summary }) => /<.*>/.exec(summary)[0],
      });
    }
  },

  constants(play) {
    for (const name of CONSTANTS) play.ask(name, () => play.library[name]);
    play.ask('DEFAULT_MATCH_CONFIG', () => play.library.DEFAULT_MATCH_CONFIG, {
      view: ({ rules, ...rest }) => ({
        ...rest,
        rules: Object.entries(rules).map(([id, rule]) => [id, rule.severity, rule.weapon]),
      }),
    });
  },
};
