import { defineConfig } from '@playwright/test';
import { lightBrowser } from './support/browser.ts';

const bench = / bench\/\S+\.test\.ts /;

/** The slow checks of the whole system: these folders, and single tests with the tag. */
const system = [bench, / (faults|install|process|sending)\/\S+\.test\.ts /, /@system/];

/** Long tours of one feature. They run with the system's checks, but are not about starting, crashing or speed. */
const tours = [
  / (access|alerts|brand|inbox|incidents|insight|lists|maintenance|moving|overview|page|proposals|record|revisions|routes|templates)\/\S+\.test\.ts /,
  / console\/(editing|managing|operating|shell)\.test\.ts /,
  / (install\/nginx|process\/checks|sending\/postfix)\.test\.ts /,
  / console\/newcomer\.test\.ts .*@system/,
];

// Without animations, there is less to draw and to wait for.
const lightly = {
  hasHeadStart: true,
  contextOptions: { reducedMotion: 'reduce' as const },
};

export default defineConfig<object, { hasHeadStart: boolean }>({
  testMatch: /\.(test|spec)\.ts$/,
  projects: [
    { name: 'quick', grepInvert: [...system, ...tours], use: lightly },
    // It is the longest, so it starts first.
    { name: 'bench', grep: bench },
    { name: 'tours', grep: tours, use: lightly },
    { name: 'system', grep: system, grepInvert: [bench, ...tours] },
  ],
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { actionTimeout: 20_000, screenshot: 'only-on-failure', launchOptions: lightBrowser },
});
