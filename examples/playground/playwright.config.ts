import { defineConfig } from '@playwright/test';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const executablePath =
  process.env.CHROMIUM_PATH ||
  NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
if (!executablePath) throw new Error('Put chromium on PATH, or set CHROMIUM_PATH to it.');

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
    { name: 'desktop', use: { viewport: { width: 1440, height: 900 } } },
    {
      name: 'phone',
      grep: /@phone/,
      use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
    },
    { name: 'picture', testMatch: 'picture.ts', use: { viewport: { width: 1440, height: 900 } } },
  ],
});
