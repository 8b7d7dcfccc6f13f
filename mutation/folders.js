import { readdirSync } from 'node:fs';

const known = readdirSync('src').filter((name) => !name.includes('.'));

/** The folders of src/ to mutate. */
export const FOLDERS = (process.env.FOLDERS ?? '').split(',').map((name) => name.trim());

if (!FOLDERS.every((name) => known.includes(name))) {
  throw new Error(`Set FOLDERS to one or more of these, with commas: ${known.join(',')}`);
}

/** These work only together, so each one's tests reach into the others. */
const TOWNSFOLK = ['npc', 'rules', 'community', 'watching', 'cases', 'saves', 'laws'];
const ALSO_TESTED_BY = { 'data-file': ['rules', 'decision'] };

/** The folders of test/ that try to notice. */
export const TEST_FOLDERS = FOLDERS.flatMap((name) =>
  TOWNSFOLK.includes(name) ? TOWNSFOLK : [name, ...(ALSO_TESTED_BY[name] ?? [])],
);
