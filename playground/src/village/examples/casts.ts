import { tie, type Cast } from '../cast/cast.js';

/** `factions` has each villager's one faction, or null. */
function castFrom(
  factions: Record<string, string | null>,
  ...ties: [one: string, other: string, trust: number][]
): Cast {
  const villagers = Object.entries(factions).map(([name, faction]) => ({
    name,
    factions: faction === null ? [] : [faction],
  }));
  return ties.reduce((cast: Cast, each) => tie(cast, ...each), { villagers, ties: [] });
}

export const VILLAGE = castFrom(
  {
    baker: 'guild',
    farmer: null,
    guard: 'watch',
    innkeeper: 'guild',
    merchant: 'guild',
    miller: 'guild',
    priest: null,
    smith: 'watch',
  },
  ['merchant', 'guard', 0.8],
  ['merchant', 'innkeeper', 1],
  ['guard', 'smith', 1],
  ['innkeeper', 'smith', 0.6],
  ['innkeeper', 'baker', 1],
  ['innkeeper', 'priest', 0.8],
  ['baker', 'miller', 1],
  ['miller', 'farmer', 1],
  ['priest', 'farmer', 0.6],
);

export const SURVIVORS = castFrom(
  { cook: null, doctor: null, mechanic: null, scout: null },
  ['cook', 'doctor', 1],
  ['doctor', 'mechanic', 1],
  ['mechanic', 'scout', 1],
  ['doctor', 'scout', 1],
);

/** Each is one member, in a faction of its own name. */
export const GOVERNMENTS = castFrom({
  merchant: 'merchant',
  militia: 'militia',
  pirate: 'pirate',
  republic: 'republic',
  syndicate: 'syndicate',
});
