import type { Belfry } from '../support/belfry.ts';
import { AdminConsole, expect, test } from '../support/console.ts';

const DAY = 86_400_000;
const wallClock = (fromNow: number) => new Date(Date.now() + fromNow).toISOString().slice(0, 16);

test.use({ timezoneId: 'UTC' });

test.beforeEach(async ({ belfry, admin }) => {
  await belfry.start();
  await admin.setUp();
  await belfry.graphql(`mutation {
    db: componentCreate(input: { project: "acme", key: "db", name: "Database" }) { userErrors { message } }
    api: componentCreate(input: { project: "acme", key: "api", name: "API" }) { userErrors { message } }
    subscribersAdd(input: { project: "acme", subscribers: [{ email: "a@example.com" }] }) { userErrors { message } }
  }`);
});

async function told(belfry: Belfry) {
  const events = await belfry.sql(`SELECT type FROM "Event" WHERE type !~ '^component' ORDER BY id`);
  return events.map(({ type }) => type);
}

test('an incident says only what its author meant', async ({ belfry, admin, page }) => {
  const publish = page.getByRole('button', { name: 'Publish incident' });
  const lost = page.getByText('may or may not have gone through');
  await page.setViewportSize({ width: 390, height: 844 });
  await admin.visit('acme/incidents/new');
  await admin.fill({ Title: 'Orders fail', Message: 'We are looking.' });

  await test.step('Enter in a picker or on a tick publishes nothing', async () => {
    await admin.field('Affected components').pressSequentially('Data');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await expect(admin.field('Status of Database')).toBeVisible();
    await page.getByLabel('Internal').press('Enter');
  });

  await test.step('a half-typed time is a mistake, even when it is folded away', async () => {
    await page.getByText('Record a past incident').click();
    await admin.field('Resolved').pressSequentially('01012020');
    await page.getByText('Record a past incident').click();
    await publish.click();
    await expect(admin.field('Resolved')).toBeFocused();
    await expect(admin.field('Resolved')).toHaveAccessibleDescription(/This is incomplete/);
    expect(await told(belfry)).toEqual([]);
    await admin.fill({ Resolved: '2020-01-01T10:00' });
    await admin.fill({ Resolved: '' });
  });

  await test.step('the count on the button keeps up with the list', async () => {
    await expect(publish).toHaveAccessibleDescription('tells 1 subscriber');
    await belfry.graphql(
      'mutation { subscribersAdd(input: { project: "acme", subscribers: [{ email: "b@example.com" }, { email: "c@example.com" }] }) { userErrors { message } } }',
    );
    await expect(publish).toContainText('tells 3 subscribers');
    await expect(publish).toBeInViewport();
    await admin.expectAccessible();
    await publish.press('Enter');
    await admin.expectPage('Orders fail');
    await expect(page.getByRole('main')).toBeFocused();
  });

  await test.step('a mention leaves the cursor in the comment, which a lost answer does not double', async () => {
    await belfry.sql(
      `WITH added AS (INSERT INTO "Member" (id, email, name, "passwordHash") VALUES (gen_random_uuid(), 'v@example.com', 'Viewer', '') RETURNING id)
       INSERT INTO "Membership" ("memberId", "projectId", role) SELECT added.id, p.id, 'VIEWER' FROM added, "Project" p`,
    );
    await admin.fill({ 'Your comment': '@V' });
    await admin.press('@Viewer');
    await page.keyboard.type('a secret');
    await expect(admin.field('Your comment')).toHaveValue('@Viewer a secret');
    await expect(admin.field('Message')).toHaveValue('');

    await admin.loseNextAnswer();
    await admin.press('Comment');
    await expect(lost).toBeVisible();
    await admin.press('Comment');
    await expect(admin.field('Your comment')).toHaveValue('');
    await expect(page.getByRole('button', { name: 'Comment', exact: true })).toBeFocused();
  });

  await test.step('what is changed after a lost answer is kept, and the form says what happened', async () => {
    await admin.fill({ Message: 'Found it.' });
    await admin.loseNextAnswer();
    await admin.press('Post update');
    await expect(lost).toBeVisible();
    await admin.fill({ Message: 'Fixed.', Status: 'Resolved' });
    await admin.press('Resolve incident');
    await expect(page.getByText('Your earlier try did go through')).toBeVisible();
    await expect(admin.field('Message')).toHaveValue('Fixed.');
    await page.getByRole('button', { name: 'Resolve incident' }).dblclick();
    await expect(admin.field('Message')).toHaveValue('');
    expect(await told(belfry)).toEqual([
      'incident.opened',
      'incident.commented',
      'incident.updated',
      'incident.resolved',
    ]);
  });

  await test.step("the history's filter tells like events apart", async () => {
    for (const body of ['One more thing.', 'And another.']) {
      await admin.fill({ Message: body });
      await admin.press('Post update');
      await expect(admin.field('Message')).toHaveValue('');
    }
    await admin.visit('acme/deliveries/history');
    const updates = admin.field('Event').getByRole('option', { name: 'Incident updated' });
    await expect(updates).toHaveCount(3);
    expect(new Set(await updates.allTextContents()).size).toBe(3);
  });
});

test('maintenance, reports and event types keep what others entered, and warn of mistakes', async ({
  belfry,
  admin,
  page,
}) => {
  await test.step('a start that has passed is a warning, also on the button', async () => {
    await admin.visit('acme/maintenance/new');
    await admin.fill({
      Title: 'Upgrade',
      Message: 'Soon.',
      Starts: wallClock(-300 * DAY),
      Ends: wallClock(4 * DAY),
    });
    await expect(page.getByText('so the maintenance begins now')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Start now and announce' })).toBeVisible();
    await admin.fill({ Starts: wallClock(3 * DAY) });
    await expect(page.getByText('so the maintenance begins now')).toBeHidden();
    await admin.press('Schedule and announce');
  });

  await test.step('two tabs each change only what was changed in them', async () => {
    await page.getByRole('link', { name: 'Edit or reschedule' }).click();
    await admin.expectPage('Edit maintenance');
    const editor = page.url();
    const other = new AdminConsole(await page.context().newPage(), belfry);
    await other.page.goto(editor);
    await other.choose('Components', 'API');
    await other.fill({ 'Expected impact': 'Theirs.' });
    await other.press('Save');
    await other.expectPage('Upgrade');

    await admin.fill({ Title: 'Big upgrade', 'Expected impact': 'Mine.' });
    await admin.press('Save');
    await expect(admin.field('Expected impact')).toHaveAccessibleDescription(/changed elsewhere/);
    await admin.press('Save');
    await admin.expectPage('Big upgrade');
    const { project } = await belfry.graphql(
      '{ project(slug: "acme") { currentMaintenance { impact components { key } } } }',
    );
    expect(project.currentMaintenance).toEqual([{ impact: 'Mine.', components: [{ key: 'api' }] }]);
    expect(await told(belfry)).toEqual(['maintenance.scheduled', 'maintenance.updated']);

    await admin.press('Cancel maintenance');
    await admin.submitDialog('Go back');
  });

  await test.step("a report's reversed range is a mistake at its field", async () => {
    await admin.visit('acme/reports/new');
    await admin.fill({ 'First day': '2024-03-10', 'Last day': '2024-03-01' });
    await expect(admin.field('Last day')).toHaveAccessibleDescription('This cannot be before the first day.');
    await expect(page.getByRole('button', { name: 'Try again' })).toBeHidden();
  });

  await test.step('a type that exists is not declared over', async () => {
    await admin.open('Custom events');
    await admin.press('Declare type');
    await expect(admin.field('Name')).toBeFocused();
    await admin.submitDialog('Save', { Name: 'deployed', Description: 'A release is out.' });
    await admin.press('Declare type');
    await admin.fill({ Name: 'deployed' });
    await admin.press('Save');
    await expect(admin.field('Name')).toHaveAccessibleDescription('This type is declared already.');
    await expect(admin.row('deployed')).toContainText('A release is out.');
  });
});
