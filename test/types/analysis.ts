import {
  analyzeMatch,
  DEFAULT_MATCH_CONFIG,
  FindingSeverity,
  type MatchAnalysis,
  type MatchOptions,
} from 'grudgebook';

const line = { kills: '12', deaths: 4, accuracy: '45%', weapon: 'whatever was typed' };

const plain: MatchAnalysis = analyzeMatch(line);
// @ts-expect-error: there are findings only once `ok` is known to be true
void plain.findings;
if (plain.ok) {
  // @ts-expect-error: a misspelt rule
  void (plain.findings[0].rule === 'aim-por');
  // @ts-expect-error: an alias is never reported
  void (plain.stats.weapon === 'ar');
  // @ts-expect-error: the result is read-only
  plain.stats.kills = 13;
  // @ts-expect-error: so are its findings
  plain.findings.pop();
} else {
  // @ts-expect-error: a misspelt field
  void (plain.errors[0].field === 'kill');
}

// A game's names follow from its config, and reach the rules and the result.
const own = analyzeMatch(line, {
  weapons: { railgun: ['rail'], lmg: null },
  rules: {
    'rail-ace': {
      weapon: 'railgun',
      when: (match, { strongKd }) => match.weapon === 'railgun' && match.kd > strongKd,
      severity: FindingSeverity.Success,
      message: (match) => `${match.kills} kills`,
    },
    'aim-poor': { message: (match) => `${match.accuracy}%` },
    passive: null,
  },
});
if (own.ok) {
  void (own.stats.weapon === 'railgun' && own.findings[0].rule === 'rail-ace');
  void (own.stats.weapon === 'smg' && own.findings[0].rule === 'kd-strong');
  // @ts-expect-error: a misspelt rule of the game's own
  void (own.findings[0].rule === 'rail-ase');
  // @ts-expect-error: a misspelt weapon of the game's own
  void (own.stats.weapon === 'railgum');
}

const shared: MatchOptions<'bow'> = {
  weapons: { bow: [] },
  rules: { passive: { when: (match) => match.weapon === 'bow' } },
};
analyzeMatch(line, shared);
analyzeMatch(line, DEFAULT_MATCH_CONFIG);

// @ts-expect-error: a field is missing
analyzeMatch({ kills: 1, deaths: 1, accuracy: 1 });
// @ts-expect-error: a misspelt threshold
analyzeMatch(line, { thresholds: { strongKD: 3 } });
// @ts-expect-error: a misspelt severity
analyzeMatch(line, { rules: { passive: { severity: 'warn' } } });
// @ts-expect-error: a misspelt rule is a new one, and that needs `when` and `severity`
analyzeMatch(line, { rules: { 'aim-por': { message: 'Aim.' } } });
// @ts-expect-error: only a built-in rule can be removed
analyzeMatch(line, { rules: { pasive: null } });
// @ts-expect-error: only a built-in weapon can be removed
analyzeMatch(line, { weapons: { shotgum: null } });
// @ts-expect-error: a rule for a weapon that the config lacks
analyzeMatch(line, { rules: { passive: { weapon: 'railgun' } } });
// @ts-expect-error: the defaults are read-only
DEFAULT_MATCH_CONFIG.thresholds.strongKd = 3;
