import { transformAsync } from '@babel/core';
import { build, type BuildOptions } from 'esbuild';
import { HOSTS } from '../support/browser.js';
import { CLASSIC_SCRIPT } from '../support/engines.js';

/** The scenario as a script that defines `scenario`. */
async function bundle(options: BuildOptions) {
  const { outputFiles } = await build({
    absWorkingDir: HOSTS,
    entryPoints: ['engines/scenario.ts'],
    bundle: true,
    globalName: 'scenario',
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** With the module build inside, in the syntax that it is published in. */
export const MODULE = [await bundle({ target: 'es2022' })];

/** The classic script as it is published, and a scenario that finds the library in its global. */
export const CLASSIC = [
  CLASSIC_SCRIPT,
  await bundle({
    target: 'es2017',
    external: ['grudgebook'],
    banner: { js: 'var require = function () { return grudgebook; };' },
  }),
];

const babel = await transformAsync(MODULE[0], {
  cwd: HOSTS,
  configFile: false,
  sourceType: 'script',
  compact: false,
  presets: [['@babel/preset-env', { loose: true }]],
});

/** The module build turned into ES5 by Babel's loose mode, with no polyfill. */
export const LOOSE = [babel!.code!];

/** Makes every sort put equal items in reverse, as an engine may before ES2019. */
export const UNSTABLE_SORT = `{
  const { sort } = Array.prototype;
  Array.prototype.sort = function (compare) { return sort.call(this.reverse(), compare); };
}`;
