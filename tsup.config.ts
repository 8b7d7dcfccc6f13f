import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  // No minify and no keepNames: either one stops a game's bundler from dropping unused classes.
  target: 'es2022',
  platform: 'neutral',
  sourcemap: true,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
