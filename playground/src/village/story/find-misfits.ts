import { Playthrough, type Setting } from './playthrough.js';

/** The types and pools in a game's save that the rules lack, so that its memories may count wrongly. */
export function findMisfits(setting: Setting): string[] {
  const { story, rules } = setting;
  if (!story.prologue) return [];
  const { village } = new Playthrough(setting);
  const { pools = {} } = rules.toJSON();
  const misfits = village
    .getMembers()
    .flatMap((name) => village.get(name).memories)
    .flatMap(({ type, pool }) => {
      if (!rules.hasType(type as unknown)) return type;
      return pool === undefined || Object.hasOwn(pools, pool) ? [] : pool;
    });
  return [...new Set(misfits)];
}
