import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import { expect, test } from '../support/console.ts';

test('a failure shows in the charts, is found in the history, and is resent', async ({
  admin,
  belfry,
  page,
}) => {
  const smtp = await startSmtpServer();
  const change = (name: string, input: string) =>
    belfry.graphql(`mutation { ${name}(input: { project: "acme", ${input} }) { userErrors { message } } }`);
  const panel = (name: string) => page.getByRole('region', { name, exact: true });
  try {
    await belfry.start({ env: { BELFRY_SMTP_URL: smtp.url, BELFRY_MAIL_FROM: 'status@example.com' } });
    await admin.setUp();
    await admin.open('Settings');
    await admin.press('Start tracking');
    await expect(page.getByRole('button', { name: 'Stop tracking' })).toBeVisible();

    smtp.script.data = ({ to }) => (to === 'second@example.com' ? '554 5.7.1 Not now' : undefined);
    await change(
      'subscribersAdd',
      'subscribers: [{ email: "first@example.com" }, { email: "second@example.com" }]',
    );
    await change('destinationCreate', 'name: "Sales", emailList: { addresses: ["sales@example.com"] }');
    await change('incidentOpen', 'title: "Checkout fails", body: "We are looking.", severity: MAJOR');
    await admin.visit('acme/deliveries/history?channel=email');
    await expect(admin.row('second@example.com')).toContainText('Failed');
    await expect(admin.row('first@example.com')).toContainText('Sent');
    await expect(admin.row('admin@example.com')).toContainText('Sent');
    await expect(page.getByRole('option', { name: /^Webhook/ })).toHaveText([
      'Webhook (subscribers)',
      'Webhook',
    ]);
    await admin.expectAccessible();

    const mail = await smtp.mailsTo('first@example.com')[0].parse();
    await page.request.get(/<img src="([^"]+)"/.exec(mail.html!)![1]);
    await admin.open('Overview');
    await expect(panel('Delivery rate by channel')).toContainText('E-mail 66.67%');
    await expect(panel('Open rate')).toContainText('Opened 100%');
    await expect(panel('Time to notify')).toContainText('1 incident');
    await admin.expectAccessible();
    await page.getByText('7 days', { exact: true }).click();
    await panel('Subscriber growth').getByText('Show as a table').click();
    await expect(panel('Subscriber growth').locator('tbody td:last-child')).toHaveText([...'2000000']);
    await page.setViewportSize({ width: 375, height: 700 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.reload();
    await expect(panel('Open rate')).toBeVisible();
    await admin.expectAccessible();

    smtp.script = {};
    await page.getByRole('link', { name: 'See failed deliveries' }).click();
    await expect(page.locator('tbody tr')).toHaveText([/second@example.com/]);
    await admin.press('Resend failures');
    await admin.submitDialog('Resend');
    await expect(page.getByText('1 delivery is queued again.')).toBeVisible();
    await admin.fill({ State: 'SENT' });
    await expect(admin.row('second@example.com')).toContainText('Sent');

    await admin.row('second@example.com').getByRole('link', { name: 'Checkout fails' }).click();
    await expect(panel('Destinations left out')).toContainText('Sales');

    await change('memberInvite', 'email: "new@example.com", role: VIEWER');
    await admin.visit('acme/deliveries?kind=personal');
    await expect(page.locator('tbody tr')).toHaveText([/Member invitation/]);

    await belfry.sql(`UPDATE "Engagement" SET "firstMailedAt" = now() - interval '3 years'`);
    await admin.visit('acme/inactive-subscribers');
    await expect(page.locator('tbody tr')).toHaveText([/second@example.com/]);
    await admin.press('Remove all');
    await admin.submitDialog('Remove');
    await expect(page.getByText('Nobody is inactive')).toBeVisible();
  } finally {
    await smtp.stop();
  }
});

test('the explorer describes, completes and runs queries, and loads nothing from outside', async ({
  admin,
  belfry,
  page,
}) => {
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await belfry.start();
  await admin.setUp();
  const answer = page.getByRole('region', { name: 'Answer' });
  const query = page.getByRole('textbox', { name: 'Query' });

  await admin.open('API explorer');
  await admin.press('Run');
  await expect(answer).toContainText('"name": "Acme"');
  await admin.field('Search the schema').fill('Project.statistics');
  await page.getByRole('link', { name: 'Statistics!' }).click();
  await expect(page.getByText('Each day, oldest first and today last.')).toBeVisible();
  await admin.expectAccessible();

  await admin.visit('explorer');
  await query.fill('');
  await query.pressSequentially('{ worke');
  await expect(page.getByRole('option', { name: /workers/ })).toBeVisible();

  await query.fill('query One { me { name } } query Two($slug: String!) { project(slug: $slug) { slug } }');
  await admin.fill({ Variables: '{ slug' });
  await admin.press('Run');
  await expect(answer).toContainText('The variables are not JSON.');
  await admin.fill({ Variables: '{ "slug": "acme" }' });
  await query.press('ControlOrMeta+Enter');
  await expect(answer).toContainText('"slug": "acme"');

  const { incidentOpen } = await belfry.graphql(
    'mutation { incidentOpen(input: { project: "acme", title: "Down", body: "Down.", severity: MAJOR }) { event { id } } }',
  );
  await query.fill(`subscription { deliveryProgress(event: "${incidentOpen.event.id}") { done } }`);
  await admin.press('Run');
  await expect(answer).toContainText('"done": true');
  expect([...origins]).toEqual([belfry.url]);
});
