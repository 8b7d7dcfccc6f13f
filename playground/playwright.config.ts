import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';

const finder = fileURLToPath(new URL('../scripts/chromium.js', import.meta.url));
const executablePath = execFileSync(process.execPath, [finder], { encoding: 'utf8' }).trim();

export default defineConfig({
  testDir: 'test',
  outputDir: 'reports',
  reporter: 'list',
  forbidOnly: true,
  workers: 1,
  // Only guards against a hang: no test is timed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    offline: true,
    screenshot: 'only-on-failure',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath },
  },
  projects: [
    {
      name: 'desktop',
      grepInvert: /@phone-only|@firefox/,
      use: { viewport: { width: 1440, height: 900 } },
    },
    {
      name: 'phone',
      grep: /@phone/,
      use: { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true },
    },
    { name: 'firefox', grep: /@firefox/ },
    { name: 'picture', testMatch: 'picture.ts', use: { viewport: { width: 1440, height: 900 } } },
  ],
});
