import { createRandom, type SeededRandom, type SeededRandomSave } from 'grudgebook';
import { FOUNDERS } from './content/cast.js';
import { endDay, liveDay } from './content/daily-life.js';
import { LAUNCH_RULES, PATCHED_RULES } from './content/rules.js';
import { PATCH_DAY, SCRIPT, type Stage } from './content/script.js';
import { buildPrompt, speak } from './glue/speech.js';
import { Town, type TownSave } from './glue/town.js';

export interface GameSave {
  readonly town: TownSave;
  readonly random: SeededRandomSave;
  readonly cases: Stage['cases'];
}

/** In characters. */
const PROMPT_BUDGET = 700;

/** The game loop: one call a day. */
export class Game {
  town: Town;
  readonly cases: Stage['cases'];
  private readonly random: SeededRandom;

  /** Starts from a seed, or goes on from a save. */
  constructor(start: string | GameSave) {
    const save = typeof start === 'string' ? undefined : start;
    const isPatched = save && save.town.day >= PATCH_DAY;
    this.town = new Town(isPatched ? PATCHED_RULES : LAUNCH_RULES, save?.town);
    this.cases = { ...save?.cases };
    this.random = createRandom(typeof start === 'string' ? start : 0);
    if (save) this.random.restore(save.random);
    else for (const name of FOUNDERS) this.town.arrive(name);
  }

  toJSON(): GameSave {
    return { town: this.town.toJSON(), random: this.random.toJSON(), cases: { ...this.cases } };
  }

  /** Plays the next day, and returns its lines of the chronicle. */
  playDay(): string[] {
    // A patch is a save by the old build that the new one opens.
    if (++this.town.day === PATCH_DAY) this.town = new Town(PATCHED_RULES, this.town.toJSON());
    const { town, cases, random } = this;
    const lines: string[] = [];
    const stage: Stage = {
      town,
      cases,
      write: (line) => lines.push(line),
      chat: (player, name) => lines.push(`${name}, to ${player}: “${speak(town, name, player)}”`),
      showPrompt(player, name, typed) {
        const prompt = buildPrompt(town, name, player, typed, PROMPT_BUDGET);
        lines.push(`A language model would be sent these ${prompt.length} characters:`);
        lines.push(...prompt.split('\n').map((line) => `  | ${line}`));
      },
    };
    SCRIPT[town.day]?.(stage);
    liveDay(stage, random);
    endDay(stage, random);
    return lines;
  }
}
