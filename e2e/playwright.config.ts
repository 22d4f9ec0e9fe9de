import { defineConfig } from '@playwright/test';
import { fullBrowser, lightBrowser } from './support/browser.ts';

/** The slow checks of the whole system: these folders, and single tests with the tag. */
const system = [/ (bench|faults|install|process|sending)\/\S+\.test\.ts /, /@system/];

export default defineConfig<object, { hasHeadStart: boolean }>({
  testMatch: /\.(test|spec)\.ts$/,
  projects: [
    // Without animations, there is less to draw and to wait for.
    {
      name: 'quick',
      grepInvert: system,
      use: { hasHeadStart: true, launchOptions: lightBrowser, contextOptions: { reducedMotion: 'reduce' } },
    },
    { name: 'system', grep: system },
  ],
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { actionTimeout: 20_000, screenshot: 'only-on-failure', launchOptions: fullBrowser },
});
