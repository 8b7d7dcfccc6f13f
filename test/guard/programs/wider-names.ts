// Only compiled. A game's helpers take any names, and are handed values whose names are closed.
// A callback that is declared as a property, not as a method, would put an end to that.
import type * as Grudgebook from 'grudgebook';

type Name = 'steal' | 'help';
const fits = <Wide>(value: Wide) => value;

export function townsfolk(
  npc: Grudgebook.NpcMemory<Name>,
  town: Grudgebook.Community<Name>,
  rules: Grudgebook.NpcRules<Name>,
  data: Grudgebook.NpcRulesData<Name, 'friendship'>,
  memory: Grudgebook.MemoryEvent<Name>,
  input: Grudgebook.MemoryInput<Name>,
  filter: Grudgebook.MemoryFilter<Name>,
  query: Grudgebook.RecallQuery<Name>,
  explanation: Grudgebook.AttitudeExplanation<Name>,
) {
  fits<Grudgebook.NpcMemory<string>>(npc);
  fits<Grudgebook.NpcMemory<string, unknown>>(npc);
  fits<Grudgebook.Community<string>>(town);
  fits<Grudgebook.NpcRules<string, string>>(rules);
  fits<Grudgebook.MemoryRules>(rules);
  fits<Grudgebook.NpcRulesData>(data);
  fits<Grudgebook.MemoryEvent<string, unknown>>(memory);
  fits<Grudgebook.MemoryInput<string, unknown>>(input);
  fits<Grudgebook.MemoryFilter<string>>(filter);
  fits<Grudgebook.MemoryFilter>(query);
  fits<Grudgebook.RecallQuery<string>>(query);
  fits<Grudgebook.AttitudeExplanation<string, unknown>>(explanation);
}

export function enemies(
  tracker: Grudgebook.MemoryTracker<'attack'>,
  event: Grudgebook.CombatEvent<'attack', 'fire'>,
  boss: Grudgebook.BossAI,
  context: Grudgebook.EnemyAIContext<Name, number>,
  intent: Grudgebook.EnemyIntent<Name, number>,
  explanation: Grudgebook.DecisionExplanation<Name>,
  match: Grudgebook.MatchAnalysis,
) {
  fits<Grudgebook.MemoryTracker<string>>(tracker);
  fits<Grudgebook.CombatEvent<string>>(event);
  fits<Grudgebook.EnemyAI>(boss);
  fits<Grudgebook.EnemyAIContext>(context);
  fits<Grudgebook.EnemyIntent>(intent);
  fits<Grudgebook.DecisionExplanation>(explanation);
  fits<Grudgebook.MatchAnalysis<string, string>>(match);
}
