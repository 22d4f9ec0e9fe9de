import { defineConfig } from '@playwright/test';
import { chromium } from '../scripts/system-programs.ts';

export default defineConfig({
  testMatch: /\.(test|spec)\.ts$/,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // CI shares its cores with the browser and the servers. A test that needed its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // Without a graphics card, emulating one costs more than it gives.
    launchOptions: { executablePath: chromium.find() ?? undefined, args: ['--disable-gpu'] },
  },
});
