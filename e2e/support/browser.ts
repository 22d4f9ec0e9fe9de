import { chromium, headlessChromium } from '../../scripts/system-programs.ts';

const args = [
  // Without a graphics card, emulating one costs more than it gives.
  '--disable-gpu',
  // So does optimising the scripts of a page that lives for seconds.
  '--js-flags=--max-opt=1',
];

/** Playwright's `launchOptions`. The light browser shows no notifications. */
export const lightBrowser = { executablePath: headlessChromium.find() ?? undefined, args };
export const fullBrowser = { executablePath: chromium.find() ?? undefined, args };
