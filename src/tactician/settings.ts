import { checkChoice, checkNumber, checkRecord, optional, type Fields } from '../core/checks.js';
import { findMove } from '../decision/decision-rules.js';
import { MAX_MOVES } from '../decision/moves.js';
import { checkNamedList } from './named-list.js';
import type { ByMove } from './scene.js';

/** The plain options that the game gave. What it left out is undefined, and never a default. */
export interface Settings {
  readonly skill: number | undefined;
  readonly winRate: number | undefined;
  readonly guesses: ByMove<number> | undefined;
}

/** The plain options that the game gave a `Tactician`, as its save holds them. */
export interface TacticianSettingsSave<Move extends string = string> {
  /** Whichever of `skill` and `winRate` it gave. */
  readonly difficulty: {
    /** The option. */
    readonly name: 'skill' | 'winRate';
    /** As it was given. */
    readonly value: number;
  }[];
  /** The option `worths`. */
  readonly guesses: {
    /** Its name in the AI's `moves`. */
    readonly move: Move;
    /** In the unit of the scores. */
    readonly worth: number;
  }[];
}

/** The least value of each option of difficulty. Both go up to 1. */
const LEAST = { skill: -1, winRate: 0 };
const DIFFICULTY = ['skill', 'winRate'] as const;
/** Far enough from the largest number that no sum of squares overflows. */
const MAX_SCORE = 1e100;

export function checkScore(field: string, value: unknown): number {
  return checkNumber(field, value, -MAX_SCORE, MAX_SCORE);
}

export function checkScores(
  field: string,
  value: unknown,
  moves: readonly string[],
): ByMove<number> {
  const scores = moves.map((): number | undefined => undefined);
  for (const [name, score] of Object.entries(checkRecord(field, value))) {
    const move = findMove(`a key of ${field}`, name, moves)!;
    scores[move] = optional(checkScore, `${field}.${name}`, score);
  }
  return scores;
}

export function checkSettings(
  { skill, winRate, worths }: Fields,
  moves: readonly string[],
): Settings {
  return {
    skill: optional(checkNumber, 'skill', skill, LEAST.skill, 1),
    winRate: optional(checkNumber, 'winRate', winRate, LEAST.winRate, 1),
    guesses: worths === undefined ? undefined : checkScores('worths', worths, moves),
  };
}

export function loadSettings(save: Fields, moves: readonly string[]): Settings {
  const difficulty = checkNamedList(
    'save.difficulty',
    save.difficulty,
    DIFFICULTY.length,
    ['name', 'value'],
    (field, { name, value }) => {
      const least = LEAST[checkChoice(`${field}.name`, name, DIFFICULTY)];
      return checkNumber(`${field}.value`, value, least, 1);
    },
  );
  const guesses = checkNamedList(
    'save.guesses',
    save.guesses,
    MAX_MOVES,
    ['move', 'worth'],
    (field, { worth }) => checkScore(`${field}.worth`, worth),
  );
  return {
    skill: difficulty.get('skill'),
    winRate: difficulty.get('winRate'),
    guesses: moves.map((move) => guesses.get(move)),
  };
}

/**
 * What was `given` wins over the save. `skill` and `winRate` are one choice, so that a game which
 * now asks for a fixed skill is not steered by a saved win rate.
 */
export function overlaySettings(saved: Settings, given: Settings): Settings {
  const { skill, winRate } = DIFFICULTY.some((name) => given[name] !== undefined) ? given : saved;
  return { skill, winRate, guesses: given.guesses ?? saved.guesses };
}

export function saveSettings(settings: Settings, moves: readonly string[]): TacticianSettingsSave {
  const save: TacticianSettingsSave = { difficulty: [], guesses: [] };
  for (const name of DIFFICULTY) {
    const value = settings[name];
    if (value !== undefined) save.difficulty.push({ name, value });
  }
  settings.guesses?.forEach((worth, move) => {
    if (worth !== undefined) save.guesses.push({ move: moves[move]!, worth });
  });
  return save;
}
