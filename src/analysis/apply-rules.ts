import type { MatchRule, MatchText, Settings } from './config.js';
import type { MatchFacts, MatchFinding } from './match.js';
import { checkWords } from './settings.js';

/** The findings of the general rules and then of the weapon's, each in the config's order. */
export function applyRules(
  match: MatchFacts,
  { rules, thresholds }: Settings,
): MatchFinding<string>[] {
  const applies = (id: string, rule: MatchRule): boolean => {
    if (match.sampleSize === 0 && id !== 'small-sample') return false;
    if (match.smallSample && (rule.weapon || rule.needsSample)) return false;
    return rule.when(match, thresholds);
  };

  const toFinding = (
    id: string,
    { severity, message, suggestion }: MatchRule,
  ): MatchFinding<string> => {
    const say = (key: string, text: MatchText): string =>
      typeof text === 'string'
        ? text
        : checkWords(`config.rules.${id}.${key}`, text(match, thresholds));
    return {
      rule: id,
      severity,
      message: say('message', message),
      ...(suggestion && { suggestion: say('suggestion', suggestion) }),
      passed: severity === 'success' || severity === 'info',
    };
  };

  const findings: MatchFinding<string>[] = [];
  for (const weapon of [undefined, match.weapon]) {
    for (const id of Object.keys(rules)) {
      const rule = rules[id];
      if (rule && rule.weapon === weapon && applies(id, rule)) findings.push(toFinding(id, rule));
    }
  }
  return findings.filter(({ rule }) => rule !== 'even-match' || findings.length === 1);
}
