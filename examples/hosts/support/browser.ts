import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';
import { execaNode } from 'execa';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

export const HOSTS = fileURLToPath(new URL('..', import.meta.url));

/** A blank page in a Chromium that closes when the test ends. An uncaught error fails the test. */
export async function openPage() {
  const browser = await chromium.launch({
    executablePath: (await execaNode('../../scripts/chromium.js', { cwd: HOSTS })).stdout,
    args: ['--disable-gpu', '--disable-quic'],
    timeout: 0,
  });
  const errors: Error[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  page.on('pageerror', (error) => errors.push(error));
  return page;
}

/** Serves the examples until the test ends, with `DIR/main.ts` bundled as `DIR/dist/main.js`. */
export async function serve(bundledFolder?: string) {
  const server = await context({
    absWorkingDir: HOSTS,
    entryPoints: bundledFolder ? [`${bundledFolder}/main.ts`] : [],
    outdir: bundledFolder && `${bundledFolder}/dist`,
    bundle: true,
    format: 'esm',
    write: false,
  });
  onTestFinished(() => server.dispose());
  const { port } = await server.serve({ host: '127.0.0.1', port: 0, servedir: HOSTS });
  return `http://127.0.0.1:${port}`;
}
