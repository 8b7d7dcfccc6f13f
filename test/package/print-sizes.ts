import { BUDGETS, bundle } from './bundle.js';
import { ROOT } from './run.js';

console.log('Bytes that each import adds to a game, bundled by esbuild:');
console.table(
  Object.fromEntries(
    BUDGETS.map(({ imports, budget }) => {
      const { code, gzipped } = bundle(ROOT, imports);
      if (gzipped > budget) process.exitCode = 1;
      return [
        imports,
        { minified: Buffer.byteLength(code), gzipped, budget, spare: budget - gzipped },
      ];
    }),
  ),
);
