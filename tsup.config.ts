import { defineConfig } from 'tsup';

// Some hosts run a script inside a function, where a `var` is no global, and some lack `globalThis`.
const GLOBAL_OBJECT =
  'typeof globalThis=="object"?globalThis:typeof self=="object"?self:typeof global=="object"?global:this';

export default defineConfig([
  {
    entry: ['src/index.ts'],
    format: ['esm', 'cjs'],
    // No full minify and no keepNames: either one stops a game's bundler from dropping unused classes.
    // This much writes constants in, which would otherwise be variables that every read has to load.
    minifySyntax: true,
    target: 'es2022',
    platform: 'neutral',
    sourcemap: true,
    // The two builds run side by side.
    clean: ['!grudgebook.global.js'],
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  },
  {
    entry: { grudgebook: 'src/index.ts' },
    format: 'iife',
    globalName: 'grudgebook',
    target: 'es2017',
    platform: 'neutral',
    minify: true,
    // The function also keeps "use strict" off any game code that is pasted after the script.
    banner: { js: '/*! grudgebook, MIT licence */\n(function(root){' },
    footer: { js: `root.grudgebook=grudgebook})(${GLOBAL_OBJECT});` },
  },
]);
