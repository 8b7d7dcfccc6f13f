import { createBands } from 'grudgebook';
import { Angry, Frown, Laugh, Meh, Smile, type LucideIcon } from 'lucide-react';

/** The attitudes at which each mood after the first begins, rising. */
export type MoodLimits = readonly number[];

export const DEFAULT_MOOD_LIMITS: MoodLimits = [-20, -1, 1, 20];

/** A band of attitudes: at least `from`, and below `under`. */
export interface Mood {
  readonly name: string;
  readonly Face: LucideIcon;
  readonly greeting: string;
  readonly from: number;
  readonly under: number;
}

export interface Moods {
  readonly all: readonly Mood[];
  readonly of: (attitude: number) => Mood;
}

const LOOKS = [
  { name: 'hostile', Face: Angry, greeting: 'Get out, before I throw you out.' },
  { name: 'wary', Face: Frown, greeting: 'Keep your hands where I can see them.' },
  { name: 'neutral', Face: Meh, greeting: 'Good day, traveller.' },
  { name: 'warm', Face: Smile, greeting: 'Good to see you. What do you need?' },
  { name: 'devoted', Face: Laugh, greeting: 'My friend! What is mine is yours.' },
];

export function createMoods(limits: MoodLimits): Moods {
  const all = LOOKS.map((look, place) => ({
    ...look,
    from: limits[place - 1] ?? -Infinity,
    under: limits[place] ?? Infinity,
  }));
  const bands = all.slice(0, -1).map((mood) => ({ under: mood.under, value: mood }));
  return { all, of: createBands(bands, all.at(-1)!) };
}
