import { expect, test } from '../support/console.ts';

const HOUR = 3_600_000;

test.use({ timezoneId: 'Asia/Tokyo' });

test.beforeEach(async ({ belfry, admin }) => {
  await belfry.start();
  await admin.setUp();
  await belfry.graphql(
    'mutation { projectUpdate(input: { project: "acme", timeZone: "UTC" }) { userErrors { message } } }',
  );
  await belfry.graphql(
    'mutation { componentCreate(input: { project: "acme", key: "api", name: "API" }) { userErrors { message } } }',
  );
});

test('a window keeps the zone that it was entered in, from scheduling to completion', async ({
  belfry,
  admin,
  page,
}) => {
  const stored = async () =>
    (await belfry.graphql('{ project(slug: "acme") { currentMaintenance { startsAt } } }')).project
      .currentMaintenance[0].startsAt;
  const warning = page.getByText("less than 24 hours' notice");

  await admin.open('Maintenance');
  await page.getByRole('link', { name: 'Schedule maintenance' }).click();
  await admin.fill({
    Title: 'Database upgrade',
    Starts: new Date(Date.now() + 23 * HOUR).toISOString().slice(0, 16),
  });
  await expect(warning).toBeVisible();
  await admin.choose('Time zone', 'Asia/Shanghai');
  await admin.fill({ Starts: '2036-07-01T10:00', Ends: '2036-07-01T11:30' });
  await expect(warning).toBeHidden();
  await admin.choose('Components', 'API');
  await admin.fill({
    'Expected impact': 'The API is read-only.',
    Message: 'We are moving to a newer version.',
  });
  await admin.expectAccessible();
  await admin.press('Schedule and announce');

  await expect(page.getByText('1 Jul 2036, 10:00 – 11:30, Asia/Shanghai')).toBeVisible();
  await expect(admin.row('Maintenance scheduled')).toBeVisible();
  expect(await stored()).toBe('2036-07-01T02:00:00.000Z');
  await admin.expectAccessible();

  await page.getByRole('link', { name: 'Edit or reschedule' }).click();
  await expect(admin.field('Starts')).toHaveValue('2036-07-01T10:00');
  await admin.choose('Time zone', 'Europe/Berlin');
  await admin.fill({ Starts: '2036-10-26T02:30', Ends: '2036-10-26T04:00' });
  await admin.press('Save');
  await expect(page.getByText('This time occurs twice in Europe/Berlin')).toBeVisible();
  await admin.fill({ 'Starts: which 02:30?': 'After the clocks go back (UTC+01:00)' });
  await admin.press('Save');
  await expect(admin.row('Maintenance updated')).toBeVisible();
  expect(await stored()).toBe('2036-10-26T01:30:00.000Z');

  await admin.press('Start now');
  await admin.submitDialog('Start now');
  await admin.press('Post an update');
  await admin.submitDialog('Post update', { Message: 'Half way there.' });
  await expect(page.getByRole('article').first()).toContainText('Half way there.');
  await admin.press('Complete now');
  await admin.submitDialog('Complete now');
  await admin.open('Maintenance');
  await expect(admin.row('Database upgrade')).toContainText('Completed');
});

test('uptime is shown by day and against its target, and a report is published', async ({
  belfry,
  admin,
  page,
}) => {
  const noon = new Date().setUTCHours(12, 0, 0, 0) - 48 * HOUR;
  const input = {
    project: 'acme',
    title: 'Outage',
    body: 'It was down.',
    severity: 'MAJOR',
    startedAt: new Date(noon),
    resolvedAt: new Date(noon + 2 * HOUR),
    components: [{ component: 'api', status: 'MAJOR_OUTAGE' }],
  };
  await belfry.graphql(
    'mutation ($input: IncidentOpenInput!) { incidentOpen(input: $input) { userErrors { message } } }',
    { input },
  );

  await admin.open('Uptime and reports');
  await admin.press('Set target for API');
  await admin.submitDialog('Save', { 'Uptime in percent': '99.9' });
  await expect(page.getByRole('group', { name: 'API' })).toContainText('Below 99.9%');
  const days = page.getByRole('slider', { name: 'Days of API' });
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft']) await days.press(key);
  await expect(days).toHaveAttribute('aria-valuetext', /Major outage, 91.6666% uptime, down for 2 hr/);

  await admin.press('Schedule');
  await admin.submitDialog('Save', { 'Publish a report': 'Monthly' });
  await expect(page.getByText('Monthly reports are on.')).toBeVisible();
  await admin.expectAccessible();

  await page.getByRole('link', { name: 'New report' }).click();
  await expect(admin.row('API')).toContainText('2 hr');
  await admin.press('Publish report');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('SLA report');
  await expect(page.getByText('Outages that overlap count once.')).toBeVisible();
  await admin.expectAccessible();
  await admin.open('Uptime and reports');
  await expect(admin.row('On demand')).toBeVisible();
});
