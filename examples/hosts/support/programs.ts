import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import which from 'which';

/** The full path of a program: the one in its setting, such as REDIS_SERVER_BIN, or else on PATH. */
export function findProgram(name: 'redis-server' | 'js102' | 'jsc' | 'node9' | 'node14'): string {
  const setting = `${name.toUpperCase().replace('-', '_')}_BIN`;
  const wanted = process.env[setting] || name;
  const path = which.sync(wanted, { nothrow: true });
  if (!path) throw new Error(`${wanted} was not found: put ${name} on PATH, or set ${setting}`);
  return path;
}

/** Starts a server and waits until it prints `ready`. It is killed when the test ends. */
export async function startServer(
  [program, ...args]: string[],
  ready: string,
  env: Record<string, string> = {},
) {
  const child = execa(program, args, { env, all: true, reject: false, killSignal: 'SIGKILL' });
  const kill = async () => {
    child.kill();
    await child;
  };
  onTestFinished(kill);

  let output = '';
  await new Promise<void>((resolve, reject) => {
    child.all.on('data', (chunk) => (output += chunk).includes(ready) && resolve());
    child.then(() => reject(new Error(`${program} ended before it was ready:\n${output}`)));
  });
  return { kill, signal: (name: NodeJS.Signals) => child.kill(name) };
}
