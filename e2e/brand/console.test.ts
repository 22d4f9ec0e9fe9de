import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, test } from '../support/console.ts';
import { mutate } from '../widget/site.ts';

const svg = readFileSync(new URL('../../server/test/brand/svg/figma.svg', import.meta.url));
const file = (name: string, buffer = svg) => ({ name, buffer, mimeType: 'image/svg+xml' });

async function expectShown(image: Locator) {
  await image.scrollIntoViewIfNeeded();
  await expect(image).not.toHaveJSProperty('naturalWidth', 0);
}

test('an admin brands a project and illustrates an incident, and readers see both', async ({
  belfry,
  admin,
  page,
  context,
}) => {
  await belfry.start();
  await admin.setUp();
  await mutate(belfry, 'subscribersAdd', { project: 'acme', subscribers: [{ email: 'reader@example.com' }] });
  await admin.open('Brand');
  const preview = page.frameLocator('iframe');
  const logo = page.getByRole('group', { name: 'Logo', exact: true });

  await logo.locator('input').setInputFiles(file('logo.svg', Buffer.from('not a picture')));
  await expect(logo).toContainText('This is not an image');
  await logo.locator('input').setInputFiles(file('logo.svg'));
  await admin.fill({ 'Accent colour': '#ffdd00', 'Custom CSS': '@import "elsewhere.css";' });
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Line 1: The page loads nothing');

  await admin.fill({ 'Custom CSS': '.footer { letter-spacing: 3px }', Footer: 'Acme Ltd' });
  await expect(preview.getByText('Acme Ltd')).toHaveCSS('letter-spacing', '3px');
  await expectShown(preview.getByRole('img', { name: 'Acme' }));
  await page.getByRole('radiogroup').getByText('Mail').click();
  await expect(preview.getByRole('link', { name: 'View incident' })).toHaveCSS(
    'background-color',
    'rgb(255, 221, 0)',
  );
  await admin.expectAccessible();
  await admin.press('Save');
  await expect(page.getByText('Brand saved.')).toBeVisible();

  await admin.visit('acme/incidents/new');
  await admin.fill({ Title: 'Search is down', Message: 'Errors are rising:' });
  await page.locator('input[type=file]').setInputFiles(file('picked.svg'));
  await expect(admin.field('Message')).toHaveValue(/rising:\n\n!\[picked\]\(uploads\/\w+\.png\)/);
  for (const way of ['paste', 'drop']) {
    await admin.field('Message').evaluate(
      (field, [way, text]) => {
        const data = new DataTransfer();
        data.items.add(new File([text], `${way}.svg`, { type: 'image/svg+xml' }));
        const init = { clipboardData: data, dataTransfer: data, bubbles: true };
        field.dispatchEvent(new (way === 'paste' ? ClipboardEvent : DragEvent)(way, init));
      },
      [way, svg.toString()],
    );
    await expect(admin.field('Message')).toHaveValue(new RegExp(`!\\[${way}\\]`));
  }
  await admin.press('Publish incident');
  await expectShown(page.getByRole('article').getByRole('img', { name: 'drop' }));

  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Open the status page' }).click();
  const visitor = await opened;
  await expectShown(visitor.getByRole('img', { name: 'picked' }));
  const subscribe = visitor.getByRole('button', { name: 'Subscribe' });
  await expect(subscribe).toHaveCSS('background-color', 'rgb(255, 221, 0)');
  await expect(subscribe).toHaveCSS('color', 'rgb(0, 0, 0)');
  await subscribe.click();
  await expectShown(visitor.getByRole('dialog').getByRole('img', { name: 'Acme' }));

  await admin.open('Mailbox');
  await admin.row('reader@example.com').getByRole('button').first().click();
  await expectShown(preview.getByRole('img', { name: 'paste' }));
});
