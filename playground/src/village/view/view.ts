import { namesIn } from '../cast/cast.js';
import type { Playthrough } from '../story/playthrough.js';
import { actorsKnownIn } from '../story/prologue.js';

/** No actor has an empty name, so this one can stand for all of them together. */
export const EVERYONE = '';

export const MAX_DAYS_AHEAD = 365;
export const HORIZONS = [7, 30, 90, MAX_DAYS_AHEAD];

/** What the map and the chart show. */
export interface View {
  /** Undefined while nobody lives in the village. */
  readonly villager?: string | undefined;
  readonly actor: string;
  readonly daysAhead: number;
}

export const DEFAULT_VIEW: View = { villager: 'merchant', actor: 'player', daysAhead: 30 };

/** Everyone that the village may have an attitude to. */
export function actorsIn({ village, deeds }: Playthrough): string[] {
  return [...new Set([...deeds.flatMap(({ actor }) => actor ?? []), ...actorsKnownIn(village)])];
}

/** An edit or an import may take away what was chosen. The first there is then stands in. */
export function fitView(view: View, played: Playthrough, actors: readonly string[]): View {
  const names = namesIn(played.setting.cast);
  return {
    ...view,
    villager: names.find((name) => name === view.villager) ?? names[0],
    actor: [...actors, EVERYONE].find((name) => name === view.actor) ?? actors[0] ?? EVERYONE,
  };
}
