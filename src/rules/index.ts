export { NpcRules } from './npc-rules.js';
export type {
  AttitudeRule,
  DurationFade,
  HalfLifeFade,
  NpcRulesData,
  PoolRule,
  RateFade,
  RulesError,
  RulesMistake,
  StackRule,
  TypeRule,
} from './rules-data.js';
