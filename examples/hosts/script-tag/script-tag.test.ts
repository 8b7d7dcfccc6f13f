import { describe, expect, test } from 'vitest';
import { openPage, serve } from '../support/browser.js';
import { CLASSIC_SCRIPT, fromDisk, inNode, read } from '../support/engines.js';
import { findProgram } from '../support/programs.js';

const scripts = [
  'var window = this;',
  read('script-tag/engine-stand-in.js'),
  CLASSIC_SCRIPT,
  read('script-tag/TownMemory.js'),
];

const GUARD = "$town.get('guard').getAttitude({ actor: 'player' })";

// The guard hears of a theft at half its weight, and one half-life passes.
const PLAY_AND_SAVE = `(
  engine.newGame(),
  $town.witness({ type: 'steal', actor: 'player' }, ['merchant']),
  $town.gossip(),
  $gameVariables.setValue(1, 7),
  engine.save()
)`;

describe.each([
  ['Node 9', () => inNode(findProgram('node9'))],
  ['Node 14', () => inNode(findProgram('node14'))],
  ['Chromium from file://', () => fromDisk],
])('the RPG Maker plugin on %s', (_, start) => {
  test('loads the town and its clock in a later run, and starts a new game afresh', async () => {
    const evaluate = start();
    const file = JSON.stringify(await evaluate(scripts, PLAY_AND_SAVE));
    const fileFromBeforeThePlugin = JSON.stringify('{"variables":{}}');
    const attitudes = await evaluate(
      scripts,
      `JSON.stringify({
        loaded: (engine.load(${file}), ${GUARD}),
        aWeekLater: ($gameVariables.setValue(1, 14), ${GUARD}),
        olderSave: (engine.load(${fileFromBeforeThePlugin}), ${GUARD}),
        newGame: (engine.load(${file}), engine.newGame(), ${GUARD}),
      })`,
    );
    expect(JSON.parse(attitudes)).toEqual({ loaded: -4, aWeekLater: -2, olderSave: 0, newGame: 0 });
  });
});

test('a module script imports the package with no bundler', async () => {
  const page = await openPage();
  await page.goto(`${await serve()}/script-tag/module.html`);
  expect(await page.textContent('output')).toBe('The merchant is hostile');
});
