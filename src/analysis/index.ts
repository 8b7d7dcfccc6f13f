export { analyzeMatch } from './analyze-match.js';
export type {
  MatchConfig,
  MatchLimits,
  MatchOptions,
  MatchRule,
  MatchText,
  MatchThresholds,
} from './config.js';
export { DEFAULT_MATCH_CONFIG } from './default-config.js';
export type {
  MatchAnalysis,
  MatchFacts,
  MatchFieldError,
  MatchFinding,
  MatchInput,
  MatchMetrics,
  MatchRefusal,
  MatchReport,
  MatchRuleId,
  MatchStats,
  MatchWeapon,
} from './match.js';
export { FindingSeverity } from './severity.js';
