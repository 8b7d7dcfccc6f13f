import { createRandom } from 'grudgebook';

const EVENTS_A_DAY = 1000;

/** One part of a game that never ends. It is never reloaded, since that would hide a leak. */
export interface Scene {
  /** How many of each 100 events it gets. */
  readonly share: number;
  play(): void;
  /** Throws unless the library agrees with a count made here. */
  recount(): void;
}

export const random = createRandom('soak');
export const below = (limit: number): number => Math.floor(random() * limit);
export const choose = <Item>(items: readonly Item[]): Item => items[below(items.length)]!;
export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const progress = { events: 0, recounts: 0 };
export const clock = (): number => progress.events / EVENTS_A_DAY;
/** Five players are about at a time. Each day one leaves for good, and a new one comes. */
export const players = (): string[] => [0, 1, 2, 3, 4].map(playerName);
export const playerName = (place: number): string => `player ${Math.floor(clock()) + place}`;

export function ensureClose(
  what: string,
  attitude: number,
  recount: number,
  tolerance: number,
): void {
  progress.recounts++;
  if (Math.abs(attitude - recount) <= tolerance) return;
  throw new Error(
    `after ${progress.events} events, ${what} is ${attitude}, but a recount is ${recount}`,
  );
}
