import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';

/** Copies game/ to a new folder under `scratch`, installs the library there, and returns it. */
export function installInGame(scratch, source) {
  const game = mkdtempSync(join(scratch, 'game-'));
  cpSync(join(import.meta.dirname, 'game'), game, { recursive: true });
  writeFileSync(join(game, 'package.json'), '{ "private": true }');
  run(game, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  return game;
}
