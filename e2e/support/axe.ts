import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

type Options = Parameters<AxeBuilder['options']>[0];

/** axe, which is loaded into a page only once and describes only what fails. */
export async function axeOn(page: Page, options: Options = {}) {
  const isLoaded = await page.evaluate(() => 'axe' in window);
  return new AxeBuilder({ page, axeSource: isLoaded ? '/* already loaded */' : undefined })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], ...options });
}
