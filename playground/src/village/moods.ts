import { createBands } from 'grudgebook';
import { Angry, Frown, Laugh, Meh, Smile, type LucideIcon } from 'lucide-react';

export interface Mood {
  readonly name: string;
  /** The attitudes below this that no earlier mood took. */
  readonly under: number;
  readonly Face: LucideIcon;
  readonly greeting: string;
}

export const MOODS: readonly Mood[] = [
  { name: 'hostile', under: -20, Face: Angry, greeting: 'Get out, before I throw you out.' },
  { name: 'wary', under: -1, Face: Frown, greeting: 'Keep your hands where I can see them.' },
  { name: 'neutral', under: 1, Face: Meh, greeting: 'Good day, traveller.' },
  { name: 'warm', under: 20, Face: Smile, greeting: 'Good to see you. What do you need?' },
  { name: 'devoted', under: Infinity, Face: Laugh, greeting: 'My friend! What is mine is yours.' },
];

export const moodOf: (attitude: number) => Mood = createBands(
  MOODS.slice(0, -1).map((mood) => ({ under: mood.under, value: mood })),
  MOODS.at(-1)!,
);
