import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

type Options = Parameters<AxeBuilder['options']>[0];

/** The builder's own axe, in the form that is less than half as long. */
const minified = readFileSync(
  createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js'),
  'utf8',
);

/** axe, which is loaded into a page only once and describes only what fails. */
export async function axeOn(page: Page, options: Options = {}) {
  const isLoaded = await page.evaluate(() => 'axe' in window);
  return new AxeBuilder({ page, axeSource: isLoaded ? '/* already loaded */' : minified })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], ...options });
}
