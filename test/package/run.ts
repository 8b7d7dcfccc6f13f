import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** One of the checkout's own tools. */
export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

// `npm run` puts the checkout's tools on PATH, which would hide one missing from a git install.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes(join('node_modules', '.bin')))
  .join(delimiter);

/** Runs a command and returns its output. If it fails, the error holds all that it printed. */
export function run(cwd, command, ...args) {
  const env = { ...process.env, PATH, NODE_PATH: undefined };
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  throw error ?? new Error(`${command} ${args.join(' ')} failed in ${cwd}\n${stdout}${stderr}`);
}
