import { expect, test } from '../support/console.ts';

test.use({ viewport: { width: 390, height: 844 }, timezoneId: 'Asia/Tokyo' });

test('on a phone, an incident goes from a draft through its hold to a postmortem, and an internal one is published', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  await belfry.graphql(`mutation {
    db: componentCreate(input: { project: "acme", key: "db", name: "Database" }) { userErrors { message } }
    api: componentCreate(input: { project: "acme", key: "api", name: "API" }) { userErrors { message } }
    subscribersAdd(input: { project: "acme", subscribers: [{ email: "reader@example.com" }] }) { userErrors { message } }
  }`);
  const subjects = async () =>
    (
      await belfry.graphql(
        '{ project(slug: "acme") { mailbox(address: "reader@example.com") { nodes { subject } } } }',
      )
    ).project.mailbox.nodes.map(({ subject }: { subject: string }) => subject);
  const updates = page.getByRole('article');

  await test.step('a draft is published by keyboard, held, and sent early', async () => {
    await admin.visit('acme/incidents/new');
    await admin.fill({ Title: 'Writes pause', Severity: 'Minor', Message: 'We are swiching over.' });
    await admin.choose('Affected components', 'Database');
    await page.getByText('Details for the team').click();
    await admin.fill({ 'Recommended action': 'Promote the replica.' });
    await admin.press('Save as draft');
    await admin.submitDialog('Save draft', { Name: 'Failover' });

    await page.reload();
    await page.getByRole('button', { name: 'Failover', exact: true }).press('Enter');
    await expect(page.getByText('Subscribers are told after 5 minutes')).toBeVisible();
    await admin.expectAccessible();
    await admin.field('Title').press('Enter');
    await admin.expectPage('Writes pause');
    await expect(page.getByRole('timer')).toHaveText(/^4:\d\d$/);
    await expect(page.getByRole('region', { name: 'Details' })).toContainText('Promote the replica.');
    await admin.press('Acknowledge');
    await expect(page.getByRole('region', { name: 'Details' })).toContainText('by Admin');
    await admin.expectAccessible();
    expect(await subjects()).toEqual([]);

    await admin.press('Send now');
    await expect(page.getByRole('group', { name: 'First message to subscribers' })).toContainText(
      '1 captured',
    );
  });

  await test.step('a correction and an unticked update tell no subscriber', async () => {
    await admin.press('Edit text');
    await admin.submitDialog('Save', { Text: 'We are switching over.' });
    await expect(updates).toContainText('We are switching over.');
    await admin.fill({ Message: 'Nearly there.' });
    await page.getByLabel('Notify subscribers').uncheck();
    await admin.press('Post update');
    await expect(updates).toHaveCount(2);
    await expect(page.getByLabel('Notify subscribers')).toBeChecked();

    await admin.fill({ Message: 'Done.', Status: 'Resolved' });
    await admin.press('Resolve incident');
    await admin.press('Write postmortem');
    await admin.submitDialog('Publish postmortem', {
      'What happened, and what changes': 'A disk filled up.',
    });
    await expect(page.getByRole('region', { name: 'Postmortem' })).toContainText('A disk filled up.');
    await expect.poll(subjects).toHaveLength(3);
  });

  await test.step('an internal incident is published under another title', async () => {
    await admin.visit('acme/incidents/new');
    await admin.fill({ Title: 'db-3 is down', Message: 'No heartbeat.' });
    await page.getByLabel('Internal').check();
    await admin.press('Tell the team');
    await admin.press('Publish…');
    await expect(page.getByRole('group', { name: 'What else becomes public' })).toContainText(
      'ComponentsNone',
    );
    await admin.submitDialog('Publish', { 'Public title': 'Orders fail', 'Public message': 'We are on it.' });
    await admin.expectPage('Orders fail');
    await expect.poll(async () => (await subjects())[0]).toContain('Orders fail');
  });

  await test.step("a past incident is recorded at the browser's times", async () => {
    await admin.visit('acme/incidents/new');
    await admin.fill({ Title: 'An old outage', Message: 'Long ago.' });
    await page.getByText('Record a past incident').click();
    await admin.fill({ Started: '2020-01-01T10:00', Resolved: '2020-01-01T11:00' });
    await admin.press('Record incident');
    await expect(page.getByText('recorded silently')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Details' }).locator('time').first()).toHaveAttribute(
      'datetime',
      '2020-01-01T01:00:00.000Z',
    );
  });

  await test.step('a rehearsal shows its banner, and two components make one message', async () => {
    await admin.open('Settings');
    await admin.fill({ 'Minutes to hold a minor incident': '0' });
    await admin.press('Save timing');
    await expect(page.getByText('Timing saved.')).toBeVisible();
    await admin.press('Start rehearsal');
    await expect(page.getByRole('button', { name: 'End rehearsal' })).toBeVisible();
    await admin.open('Components');
    await expect(page.getByText('nobody is told or paged')).toBeVisible();
    await admin.press('Set statuses');
    await admin.submitDialog('Set status', {
      'Status of Database': 'Major outage',
      'Status of API': 'Partial outage',
    });
    await expect(admin.row('API')).toContainText('Partial outage');
    await expect.poll(subjects).toHaveLength(5);
  });
});
