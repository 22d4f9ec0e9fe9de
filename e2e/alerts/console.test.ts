import { firing, message } from '../../server/test/monitoring/alerts/messages.ts';
import { ADMIN_KEY } from '../support/belfry.ts';
import { expect, test } from '../support/console.ts';

test('an admin sets up an alert source, a monitor and a custom event, and sees what comes of each', async ({
  admin,
  belfry,
  page,
  request,
}) => {
  await belfry.start();
  await admin.setUp();

  await admin.open('Monitors');
  await admin.press('Record deployment');
  await admin.submitDialog('Record', { Name: 'web 2.4.1' });
  await admin.press('Add monitor');
  await admin.fill({
    Name: 'LCP',
    Kind: '',
    'Judge by': 'P75',
    'Over the last': '7 days',
    'Cooldown in minutes': '0',
  });
  await admin.dialog.getByRole('button', { name: 'Save' }).click();
  await expect(admin.dialog).toContainText('This measure needs a threshold.');
  await admin.expectAccessible();
  await admin.submitDialog('Save', { Threshold: '2500' });
  await expect(admin.row('LCP')).toContainText('The 75th percentile over 7 days fails above 2500');

  const report = (result: string) =>
    belfry.graphql(
      `mutation { monitorReport(input: { project: "acme", monitor: "lcp", ${result} }) { userErrors { message } } }`,
    );
  for (const outcome of Array(3).fill(['FAILING', 'PASSING']).flat()) await report(`outcome: ${outcome}`);
  await report('value: 3100');
  await expect(admin.row('LCP')).toContainText('Failing');
  await admin.expectAccessible();
  await admin.press('Move to the digest tier');
  await admin.dialog.getByRole('button', { name: 'Move', exact: true }).click();
  await expect(admin.dialog).toContainText('No route takes');
  await admin.press('Cancel');
  await page.getByRole('link', { name: 'LCP', exact: true }).click();
  await expect(admin.row('3100')).toContainText('Failed');
  await admin.expectAccessible();

  await belfry.graphql(
    'mutation { monitorUpdate(input: { project: "acme", monitor: "lcp", cooldownMinutes: 60 }) { userErrors { message } } }',
  );
  await report('outcome: PASSING');
  await admin.open('Overview');
  await expect(page.getByText('All quiet.')).toBeVisible();
  await report('outcome: FAILING');
  await expect(admin.row('Held by its cooldown')).toContainText(/LCP is failing.*in \d minutes/);
  await expect(page.getByText('Something is failing.')).toBeVisible();
  await expect(page.getByText('All quiet.')).toBeHidden();
  await admin.expectAccessible();

  await belfry.graphql(
    'mutation { componentCreate(input: { project: "acme", key: "api", name: "API" }) { userErrors { message } } }',
  );
  await admin.open('Monitors');
  await admin.press('Add monitor');
  await admin.fill({ Name: 'Backup', Kind: 'heartbeat' });
  await admin.press('Save');
  await expect(admin.dialog).toContainText('curl -fsS');
  expect((await request.get(await admin.takeSecret())).ok()).toBe(true);
  await expect(admin.row('Backup')).toContainText(/Heartbeat.*Passing/);

  // Belfry's own API is the target: it names a project only to a caller with the key.
  await admin.press('Add monitor');
  await admin.fill({ Name: 'Own API', URL: `${belfry.url}/graphql`, Component: 'api' });
  await page.getByText('What the reply must be').click();
  await admin.fill({ Statuses: 'fine', 'JSON path': 'data.projects[0].slug', 'JSON value': 'acme' });
  await admin.press('Check now');
  await expect(admin.field('Statuses')).toHaveAttribute('aria-invalid', 'true');
  await page.getByText('Headers and other options').click();
  await admin.press('Add header');
  await admin.fill({ Statuses: '', Method: 'POST', Body: '{"query": "{ projects { slug } }"}' });
  await admin.fill({ 'Header 1': 'Authorization', 'Value 1': `Bearer ${ADMIN_KEY}` });
  await admin.press('Check now');
  await expect(admin.dialog).toContainText(/Passed in .*HTTP 200/);
  await page.getByLabel('Show its response time on the status page').check();
  await admin.expectAccessible();
  await admin.submitDialog('Save');
  await page.getByRole('link', { name: 'Own API', exact: true }).click();
  const chart = page.getByRole('region', { name: 'Response time' });
  await expect(chart).toContainText(/Mean [\d,]+\sms.*0 of \d+ checks? failed/);
  await admin.press('Pause');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
  await admin.press('Edit');
  await admin.submitDialog('Save', { 'Check every': '5' });
  await expect(page.getByRole('region', { name: 'HTTP' })).toContainText(/5 minutes.*Paused/);
  await admin.press('Check now');
  await expect(page.getByRole('region', { name: 'HTTP' })).toContainText('Passed in');
  await chart.getByText('Show as a table').click();
  await admin.expectAccessible();

  await admin.open('Alerts');
  await admin.press('Add source');
  await admin.press('Add');
  const url = await admin.takeSecret();
  await admin.rowAction('Alertmanager', 'Edit');
  await admin.submitDialog('Save', { 'Severity without such a label': 'CRITICAL' });
  await request.post(url, { data: message([firing('api-1'), firing('api-2')]) });
  await expect(admin.row('PodDown')).toContainText('2 firing');
  await admin.expectAccessible();
  await page.getByRole('link', { name: '#5, open' }).click();
  await expect(page.getByRole('region', { name: 'Alerts' })).toContainText('2 firing');
  await expect(page.getByRole('region', { name: 'Deployed in the hour before' })).toContainText('web 2.4.1');
  await expect(page.getByText('Critical').first()).toBeVisible();
  await admin.expectAccessible();

  await admin.open('Custom events');
  await admin.press('Declare type');
  await admin.submitDialog('Save', { Name: 'certificate_issued' });
  await admin.expectAccessible();
  await admin.rowAction('certificate_issued', 'Publish one');
  await admin.submitDialog('Publish', { Data: '{"title": "A new certificate"}' });
  await admin.expectPage('A new certificate');
});
