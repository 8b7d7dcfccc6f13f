import { NpcMemory, NpcRules, STARTER_RULES } from 'grudgebook';

const clock = (): number => 0;

const villager = new NpcMemory({ rules: new NpcRules(STARTER_RULES), clock });
villager.remember('steal');
// @ts-expect-error a misspelt type
villager.remember('steel');

const types = { ...STARTER_RULES.types, insult: { weight: -5 } };
const touchy = new NpcMemory({ rules: new NpcRules({ ...STARTER_RULES, types }), clock });
touchy.remember('insult');
touchy.remember('steal');
// @ts-expect-error a misspelt type, among those that were added to
touchy.remember('insutl');

// @ts-expect-error it is frozen
STARTER_RULES.types.steal.weight = 0;

villager.getFeeling('fear', 'player');
touchy.getFeeling('fear', 'player');
// @ts-expect-error a misspelt feeling
villager.getFeeling('faer', 'player');
