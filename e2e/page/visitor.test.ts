import { axeOn } from '../support/axe.ts';
import { expect, test } from '../support/belfry.ts';
import { mutate } from '../widget/site.ts';
import { createWorld } from './world.ts';

test("a visitor reads a project's site", async ({ belfry, browser, page }) => {
  await belfry.start();
  const { url, paths, past } = await createWorld(belfry, 'shop', 2);
  const strays: string[] = [];
  page.on('request', (request) => request.url().startsWith(belfry.url) || strays.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && strays.push(message.text()));
  page.on('pageerror', ({ message }) => strays.push(message));

  await test.step('every page is accessible and fits a phone', async () => {
    for (const [index, path] of Object.values(paths).entries()) {
      await page.setViewportSize({ width: 360, height: 740 });
      await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
      await page.goto(url + path);
      const { violations } = await (await axeOn(page)).analyze();
      expect
        .soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${path} ${id}: ${html}`)))
        .toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    }
    expect(strays).toEqual([]);
  });

  await test.step("an old link leads to the incident's page, where a wide table scrolls", async () => {
    await page.goto(`${url}#incident-${past}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Requests fail');
    const table = page.getByRole('group', { name: 'Table' });
    expect(await table.evaluate(({ scrollWidth, clientWidth }) => scrollWidth > 2 * clientWidth)).toBe(true);
  });

  await test.step("without JavaScript, groups unfold and a day's bar opens by keyboard", async () => {
    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(url);
    await expect(plain.getByRole('link', { name: 'Subscribe', exact: true })).toBeVisible();
    await expect(plain.getByText('Cluster 201')).toBeVisible();
    await expect(plain.getByText('Cluster 101')).toBeHidden();
    await plain.getByText('Region 1').click();
    await expect(plain.getByText('Cluster 101')).toBeVisible();

    await plain.getByLabel(/: Major outage/).focus();
    for (const key of ['Enter', 'Tab', 'Enter']) await plain.keyboard.press(key);
    await expect(plain.getByRole('heading', { level: 1 })).toHaveText('Requests fail');
    await expect(plain.getByRole('main')).toContainText(/09:00 UTC[^]*1 hour, 35 minutes/);
    await plain.close();
  });

  await test.step('the arrow keys move between troubled days, and Escape closes one', async () => {
    await page.setViewportSize({ width: 1200, height: 800 });
    await page.goto(url);
    await page.getByLabel(/: Major outage/).click();
    await page.keyboard.press('ArrowLeft');
    await expect(page.locator('.day[open]')).toContainText('Slow responses in Europe');
    await page.keyboard.press('Escape');
    await expect(page.locator('.day[open]')).toHaveCount(0);
  });

  await test.step("on a phone, a tap beside a day's narrow stripe opens it", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    const day = page.getByLabel(/: Major outage/);
    await day.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await day.boundingBox())!;
    await page.mouse.click(x + width / 2 + 12, y + height / 2 + 12);
    await expect(page.locator('.day[open]')).toContainText('Requests fail');
  });

  await test.step("words and times are the visitor's, also on the forms", async () => {
    const german = await browser.newPage({ locale: 'de-DE', timezoneId: 'Asia/Tokyo' });
    await german.goto(url + paths.incident);
    await expect(german.getByRole('main')).toContainText(/Behoben[^]*18:00 GMT\+9/);
    await expect(german.getByRole('button', { name: 'Abonnieren' })).toBeVisible();
    await german.getByRole('link', { name: 'Meine Daten' }).click();
    await expect(german.getByLabel('E-Mail-Adresse')).toBeVisible();
    await german.goBack();
    await german.getByRole('link', { name: 'English' }).click();
    await german.getByRole('link', { name: 'History' }).click();
    await expect(german.getByRole('heading', { level: 1 })).toHaveText('History');
    await german.close();
  });

  await test.step('nothing offers to subscribe when nothing can be subscribed to', async () => {
    await mutate(belfry, 'signUpUpdate', { project: 'shop', mailAudience: 'USERS' });
    await expect(async () => {
      await page.goto(url);
      expect(await page.locator('belfry-subscribe').count()).toBe(0);
    }).toPass();
    await page.addScriptTag({ url: '/widget.js' });
    await page.evaluate(
      () => (document.body.innerHTML = '<belfry-subscribe project="shop"></belfry-subscribe>'),
    );
    await expect(page.getByRole('link', { name: 'Partial outage' })).toBeVisible();
    await expect(page.getByRole('button')).toHaveCount(0);
  });
});
