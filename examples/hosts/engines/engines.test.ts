import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';
import * as grudgebook from 'grudgebook';
import { describe, expect, onTestFinished, test } from 'vitest';
import { HOSTS, openPage, serve } from '../support/browser.js';
import { findProgram } from '../support/programs.js';
import * as scenario from './scenario.js';
import { World } from './world.js';

const { SEED } = scenario;

const { outputFiles } = await build({
  entryPoints: [join(HOSTS, 'engines/scenario.ts')],
  bundle: true,
  globalName: 'scenario',
  target: 'es2022',
  write: false,
});
const bundle = outputFiles[0].text;

const run = execa({ cwd: HOSTS, preferLocal: true, env: { DENO_NO_UPDATE_CHECK: '1' } });

async function inShell(program: string, print: string, expression: string) {
  const folder = await mkdtemp(join(tmpdir(), 'grudgebook-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const script = join(folder, 'scenario.js');
  // Shells differ in how they encode text, so only ASCII goes in and comes out.
  await writeFile(script, `${bundle}\n${print}(encodeURIComponent(${expression}));`);
  return decodeURIComponent((await run(program, [script])).stdout);
}

async function inChromium(expression: string): Promise<string> {
  const page = await openPage();
  await page.addScriptTag({ content: bundle });
  return page.evaluate(expression);
}

/** Each gives the value of an expression. */
const ENGINES = {
  'V8 in Node': (code: string) => inShell(process.execPath, 'console.log', code),
  'V8 in Chromium': inChromium,
  JavaScriptCore: (code: string) => inShell(findProgram('jsc'), 'print', code),
  SpiderMonkey: (code: string) => inShell(findProgram('js102'), 'print', code),
};
type Engine = keyof typeof ENGINES;
const engines = Object.keys(ENGINES) as Engine[];

function call(engine: Engine, name: Extract<keyof typeof scenario, `play${string}`>, text: string) {
  return ENGINES[engine](`scenario.${name}(decodeURIComponent("${encodeURIComponent(text)}"))`);
}

const digest = scenario.playWhole(SEED);

describe.each(engines)('%s', (engine) => {
  test('reaches the same digest', async () => {
    expect(await call(engine, 'playWhole', SEED)).toBe(digest);
  });

  test('makes a save halfway that every engine finishes the same', async () => {
    const save = await call(engine, 'playFirstHalf', SEED);
    for (const other of engines) {
      expect(await call(other, 'playSecondHalf', save), other).toBe(digest);
    }
  });
});

describe('the scenario', () => {
  test('has a digest that notices the last bits of one number in a save', () => {
    const save = JSON.parse(scenario.playFirstHalf(SEED));
    expect(scenario.playSecondHalf(JSON.stringify(save))).toBe(digest);
    save.world.habits.turns *= 1 + 4 * Number.EPSILON;
    expect(scenario.playSecondHalf(JSON.stringify(save))).not.toBe(digest);
  });

  test('uses every class', async () => {
    const source = await readFile(join(HOSTS, 'engines/world.ts'), 'utf8');
    const classes = Object.entries(grudgebook)
      .filter(([name, value]) => typeof value === 'function' && /^[A-Z]/.test(name))
      // Habits come from their tracker, and have no constructor to call.
      .map(([name]) => (name === 'PlayerHabits' ? 'getHabits' : name));
    expect(classes).toContain('Community');
    expect(classes.filter((name) => !RegExp(`\\b${name}[(.]`).test(source))).toEqual([]);
  });

  test('has gossip, retractions, refusals and every move in each half', () => {
    const world = new World(SEED);
    for (let half = 0; half < 2; half++) {
      const days = Array.from({ length: scenario.HALF }, () => world.playDay());
      expect(days.flatMap((day) => day.tellings).length).toBeGreaterThan(scenario.HALF);
      expect(days.some((day) => day.isRetracted)).toBe(true);
      expect(days.some((day) => !day.isKept)).toBe(true);
      expect(days.every((day) => day.match.ok)).toBe(true);
      expect(new Set(days.flatMap((day) => [day.wormIntent.move, day.bossIntent.move])).size).toBe(
        6,
      );
    }
  });
});

describe('with no bundler', () => {
  test('Deno checks its types, imports the package and reaches the same digest', async () => {
    const flags = ['--check', '--no-lock', '--no-remote', '--sloppy-imports'];
    const { stdout } = await run('deno', ['run', ...flags, 'engines/deno.ts']);
    expect(stdout).toBe(digest);
  });

  test('a module script imports the package', async () => {
    const page = await openPage();
    await page.goto(`${await serve()}/engines/script-tag.html`);
    expect(await page.textContent('output')).toBe('The merchant is hostile');
  });
});
