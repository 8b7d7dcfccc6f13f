import { Playthrough, type Setting } from './playthrough.js';

/** The types and pools in a game's save that the rules lack, so that its memories may count wrongly. */
export function findMisfits({ cast, story: { prologue }, rules }: Setting): string[] {
  if (!prologue) return [];
  const { village } = new Playthrough({ cast, story: { prologue, steps: [] }, rules });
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
