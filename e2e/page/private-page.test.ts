import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import { expect, test } from '../support/console.ts';
import { button, expectAccessible, mutate, PHONE } from '../widget/site.ts';

test('an admin makes the page private, and a customer signs in by mail and sees their own view', async ({
  belfry,
  admin,
  page,
  browser,
}) => {
  const smtp = await startSmtpServer();
  Object.assign(belfry.env, { BELFRY_SMTP_URL: smtp.url, BELFRY_MAIL_FROM: 'status@example.com' });
  await belfry.start();
  await admin.setUp();
  const [project, customer] = ['acme', 'ops@globex.example'];
  await mutate(belfry, 'customerGroupCreate', {
    project,
    key: 'globex',
    name: 'Globex',
    domains: ['globex.example'],
  });
  await mutate(belfry, 'componentCreate', { project, key: 'own', name: 'Own cluster', onlyFor: ['globex'] });
  const subscribers = [customer, 'staff@example.com', 'stranger@example.org'].map((email) => ({ email }));
  await mutate(belfry, 'subscribersAdd', { project, subscribers });

  await admin.open('Page access');
  await admin.fill({ Domains: 'example.com' });
  await admin.press('Save lists');
  await expect(page.getByText('Lists saved.')).toBeVisible();
  await admin.press('Make private…');
  await expect(admin.dialog).toContainText(/1 subscriber gets no messages.*stranger@example\.org/);
  await admin.expectAccessible();
  await admin.submitDialog('Make private');

  const visitor = await (await browser.newContext({ viewport: PHONE })).newPage();
  const url = `${belfry.url}/status/acme`;
  expect((await visitor.goto(url))!.status()).toBe(401);
  await expect(visitor.locator('body')).not.toContainText('Acme');
  await expectAccessible(visitor);
  await visitor.getByRole('textbox').fill(customer);
  await button(visitor, 'Mail me a link').click();
  await expect.poll(() => smtp.mailsTo(customer).length).toBe(1);
  const { text } = await smtp.mailsTo(customer)[0]!.parse();
  await visitor.goto(/http\S+\/hooks\/sign-in\/[\w./-]+/.exec(text!)![0]);
  await button(visitor, `Sign in as ${customer}`).click();
  await expect(visitor.locator('main')).toContainText('Own cluster');
  await expectAccessible(visitor);

  await visitor.getByRole('link', { name: 'Your access' }).click();
  await visitor.getByLabel('What the token is for').fill('Feed reader');
  await button(visitor, 'Create a token').click();
  const feed = await visitor.getByText(/feed\.atom\?token=/).innerText();
  expect((await fetch(feed)).status).toBe(200);
  await expectAccessible(visitor);

  await page.reload();
  await expect(admin.row(customer)).toContainText('Feed reader');
  await admin.expectAccessible();
  await admin.open('Customer groups');
  await page.getByLabel('View as').selectOption('Globex');
  await expect(page.frameLocator('iframe').locator('body')).toContainText('Own cluster');

  await visitor.getByRole('link', { name: 'Your access' }).click();
  await button(visitor, 'Sign out').click();
  await expect(visitor.getByRole('heading', { name: 'You are signed out' })).toBeVisible();
  expect((await visitor.goto(url))!.status()).toBe(401);
  await smtp.stop();
});
