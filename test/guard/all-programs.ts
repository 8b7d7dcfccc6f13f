import { CHARACTER_PROGRAMS } from './programs/character-programs.js';
import { REFUSAL_PROGRAMS } from './programs/refusal-programs.js';
import { TOWN_PROGRAMS } from './programs/town-programs.js';

/** Every program by name. A recorded file of programs is sealed, so new ones go in a new file. */
export const PROGRAMS = { ...CHARACTER_PROGRAMS, ...TOWN_PROGRAMS, ...REFUSAL_PROGRAMS };
