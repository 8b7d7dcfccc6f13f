import { analyzeMatch } from 'grudgebook';

export const WEAPONS = ['sniper', 'smg', 'assault', 'lmg', 'shotgun'];

/** Analyses "kills/deaths/accuracy/weapon", each field as typed text. */
export function analyze(line, config?) {
  const [kills, deaths, accuracy, weapon] = line.split('/');
  return analyzeMatch({ kills, deaths, accuracy, weapon }, config);
}

export const rulesOf = (line, config?) => analyze(line, config).findings.map(({ rule }) => rule);

export const findingOf = (line, id, config?) =>
  analyze(line, config).findings.find(({ rule }) => rule === id);
