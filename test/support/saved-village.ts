import { NpcRules } from 'grudgebook';

/** The options that npc-memory.v1.json and community.v1.json were saved under. */
export const options = (clock = () => 2) => ({
  clock,
  rules: NpcRules.from({
    types: {
      steal: { weight: -10, fade: { halfLife: 2 } },
      insult: { weight: -4, fade: { hold: 2, duration: 6 }, stack: { limit: 3, multiplier: 0.5 } },
      gift: { weight: 8, pool: 'regard', cooldown: 3 },
      kill: { weight: -50, pool: 'regard' },
    },
    pools: { regard: { min: -40, fade: { rate: 1 } } },
    attitude: { baseline: 1 },
  }),
  member: (id) => (id === 'thief' ? { appraise: (event) => -event.weight } : {}),
});
