import { ANALYSIS_PROGRAMS } from './programs/analysis-programs.js';
import { CALLBACK_PROGRAMS } from './programs/callback-uses.js';
import { CHARACTER_PROGRAMS } from './programs/character-programs.js';
import { COMBAT_PROGRAMS } from './programs/combat-programs.js';
import { DECISION_PROGRAMS } from './programs/decision-programs.js';
import { ENEMY_REFUSAL_PROGRAMS } from './programs/enemy-refusal-programs.js';
import { EVENT_ORDER_PROGRAMS } from './programs/event-order-programs.js';
import { LIMIT_PROGRAMS } from './programs/limit-programs.js';
import { PREDICTION_PROGRAMS } from './programs/prediction-programs.js';
import { REFUSAL_PROGRAMS } from './programs/refusal-programs.js';
import { TOWN_PROGRAMS } from './programs/town-programs.js';

/** Every program by name. A recorded file of programs is sealed, so new ones go in a new file. */
export const PROGRAMS = {
  ...ANALYSIS_PROGRAMS,
  ...CALLBACK_PROGRAMS,
  ...CHARACTER_PROGRAMS,
  ...COMBAT_PROGRAMS,
  ...DECISION_PROGRAMS,
  ...ENEMY_REFUSAL_PROGRAMS,
  ...EVENT_ORDER_PROGRAMS,
  ...LIMIT_PROGRAMS,
  ...PREDICTION_PROGRAMS,
  ...REFUSAL_PROGRAMS,
  ...TOWN_PROGRAMS,
};
