import { expect, test } from '../support/console.ts';

test.use({ timezoneId: 'UTC' });

const day = (daysAgo: number) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);

test('wrong times and components are corrected, and uptime and reports follow', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  const call = (name: string, input: object) =>
    belfry.graphql(
      `mutation ($input: ${name[0]!.toUpperCase()}${name.slice(1)}Input!) { ${name}(input: $input) { userErrors { message } } }`,
      { input: { project: 'acme', ...input } },
    );
  const at = (time: string) => `${day(2)}T${time}`;
  const names = { api: 'API', web: 'Web', db: 'Database' };
  for (const [key, name] of Object.entries(names)) await call('componentCreate', { key, name });
  await call('incidentOpen', {
    title: 'Outage',
    body: 'It is down.',
    severity: 'MAJOR',
    startedAt: at('12:00:00Z'),
    components: Object.keys(names).map((component) => ({ component, status: 'MAJOR_OUTAGE' })),
  });
  await call('reportPublish', { firstDay: day(3), lastDay: day(2) });

  await test.step('an update takes a component off, and another resolves at an earlier time', async () => {
    await admin.open('Incidents');
    await page.getByRole('link', { name: 'Outage' }).click();
    await page.getByText('Change the title or components').click();
    await admin.press('Database is not affected');
    await expect(page.getByText('Database was never affected')).toBeVisible();
    await admin.fill({ Message: 'The database was fine.' });
    await admin.press('Post update');
    await expect(page.getByRole('article')).toHaveCount(2);
    await admin.fill({ Message: 'Fixed.', Status: 'Resolved', 'Resolved at': at('15:00') });
    await admin.press('Resolve incident');
    await expect(page.getByRole('article')).toHaveCount(3);
    await expect(page.getByText(/, 15:00:00 UTC/)).toBeVisible();
  });

  await test.step('the start and one impact are corrected after the resolution', async () => {
    await page.getByRole('button', { name: 'Edit time' }).last().click();
    await admin.submitDialog('Save', { Time: at('11:00') });
    await expect(page.getByRole('region', { name: 'Details' }).getByText(/, 11:00:00 UTC/)).toBeVisible();

    await admin.press('Correct times and components');
    const until = page.getByRole('group', { name: 'Impact 1 on Web' }).getByLabel('Until');
    await until.fill(at('16:00'));
    await admin.dialog.getByRole('button', { name: 'Save' }).click();
    await expect(admin.dialog).toContainText("This is after the incident's end.");
    await admin.expectAccessible();
    await until.fill(at('11:30'));
    await admin.submitDialog('Save', { Started: at('10:00') });
  });

  await test.step('a component gets a start date, and another is archived', async () => {
    await admin.open('Components');
    await admin.rowAction('API', 'Edit');
    await admin.submitDialog('Save', { 'Start date': day(200) });
    await admin.rowAction('Web', 'Archive');
    await admin.submitDialog('Archive');
    await expect(admin.row('Web')).toBeHidden();
  });

  await test.step('the report stays as it was until it is reissued', async () => {
    await admin.open('Uptime and reports');
    await expect(page.getByRole('group', { name: 'Database' })).toContainText(/100% over [12] day/);
    await expect(page.getByRole('group', { name: 'All components' })).toContainText(/99.76\d*%/);
    await admin.row('On demand').getByRole('link').click();
    await expect(admin.row('Database')).toContainText('12 hr');
    await admin.press('Reissue');
    await admin.submitDialog('Reissue');
    await expect(page.getByText('This is a corrected report')).toBeVisible();
    await expect(admin.row('API')).toContainText('5 hr');
    await expect(admin.row('Web')).toContainText(/Only .*1 hr, 30 min/);
    await expect(admin.row('Database')).toBeHidden();
    await admin.expectAccessible();
  });

  await admin.open('Components');
  await admin.press('Bring back Web');
  await expect(admin.row('Web')).toBeVisible();

  await test.step('a status that was set by hand gets its true times', async () => {
    for (const status of ['MAJOR_OUTAGE', 'OPERATIONAL'])
      await call('componentSetStatus', { component: 'db', status });
    await admin.rowAction('Database', 'Correct status times');
    await admin.dialog.getByRole('button', { name: 'Correct' }).click();
    await admin.submitDialog('Save', { From: `${day(1)}T00:00`, Until: `${day(0)}T00:00` });
    await admin.open('Uptime and reports');
    await expect(page.getByRole('group', { name: 'Database' })).toContainText(
      /Database[1-4]?\d(\.\d+)?% over 2 days/,
    );
  });
});
