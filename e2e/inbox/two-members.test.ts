import { ADMIN, AdminConsole, expect, test } from '../support/console.ts';

const ONCALL = { email: 'oncall@example.com', password: ADMIN.password };

test('two members mention, watch and assign, see the bell move, and choose their mail', async ({
  belfry,
  admin,
  page,
  browser,
}) => {
  await belfry.start();
  await admin.setUp();
  await belfry.sql(
    `WITH added AS (
       INSERT INTO "Member" (id, email, name, "passwordHash")
       SELECT gen_random_uuid(), $1, 'On-call', "passwordHash" FROM "Member" RETURNING id)
     INSERT INTO "Membership" ("projectId", "memberId", role) SELECT p.id, added.id, 'RESPONDER' FROM "Project" p, added`,
    [ONCALL.email],
  );
  const phone = await browser.newContext({ timezoneId: 'Asia/Tokyo', viewport: { width: 390, height: 844 } });
  const oncall = new AdminConsole(await phone.newPage(), belfry);
  await oncall.visit('acme');
  await oncall.signIn(ONCALL);
  const bell = (name: string) => oncall.page.getByRole('banner').getByRole('link', { name, exact: true });
  await expect(bell('Notifications')).toBeVisible();

  const { incidentOpen } = await belfry.graphql(`mutation {
    incidentOpen(input: { project: "acme", title: "Checkout fails", body: "Looking.", severity: MAJOR }) { incident { id } }
  }`);
  await expect(bell('Notifications: 1 unread')).toBeVisible();

  await admin.visit(`acme/incidents/${incidentOpen.incident.id}`);
  await admin.fill({ 'Your comment': 'Can you look, @on' });
  await admin.press('@On-call');
  await admin.press('Comment');
  await expect(page.getByRole('region', { name: 'Comments' }).getByRole('article')).toContainText(
    'Can you look, @On-call',
  );
  await expect(admin.field('Your comment')).toBeEmpty();
  await expect(page.getByRole('button', { name: 'Stop watching' })).toBeVisible();
  await admin.expectAccessible();

  await bell('Notifications: 2 unread').click();
  await expect(oncall.row('You were mentioned')).toContainText('Can you look');
  await oncall.expectAccessible();
  await oncall.row('You were mentioned').getByRole('link').click();
  await expect(bell('Notifications')).toBeVisible();
  await oncall.press('Watch');
  await expect(oncall.page.getByRole('region', { name: 'People' })).toContainText('Admin, On-call');
  await admin.fill({ 'Your comment': 'For whoever watches.' });
  await admin.press('Comment');
  // It arrives while they have the incident in view, and so is read.
  const comments = `SELECT read FROM "Notification" WHERE kind = 'COMMENT'`;
  await expect.poll(() => belfry.sql(comments)).toEqual([{ read: true }]);
  await expect(bell('Notifications')).toBeVisible();

  await oncall.press('Stop watching');
  await expect(oncall.page.getByRole('button', { name: 'Watch', exact: true })).toBeVisible();
  await admin.fill({ 'Your comment': 'For nobody else.' });
  await admin.press('Comment');
  await expect(admin.field('Your comment')).toBeEmpty();
  await oncall.open('Overview');
  await admin.fill({ Assignee: 'On-call' });
  await expect(bell('Notifications: 1 unread')).toBeVisible();

  // Their session ends, and they sign in again in another tab.
  const otherTab = new AdminConsole(await phone.newPage(), belfry);
  const refused = oncall.page
    .waitForEvent('websocket')
    .then((socket) =>
      socket.waitForEvent('framereceived', ({ payload }) => payload.includes('UNAUTHENTICATED')),
    );
  await phone.request.post(`${belfry.url}/graphql`, {
    headers: { origin: belfry.url },
    data: { query: 'mutation { signOut { userErrors { message } } }' },
  });
  await refused;
  await otherTab.visit('acme');
  await otherTab.signIn(ONCALL);
  await otherTab.expectPage('Overview');
  await otherTab.page.close();
  await admin.fill({ 'Your comment': 'One more thing.' });
  await admin.press('Comment');
  await bell('Notifications: 2 unread').click();
  await expect(oncall.row('Assigned')).toBeVisible();
  await expect(oncall.row('For nobody else')).toHaveCount(0);
  await oncall.press('Mark all as read');
  await expect(bell('Notifications')).toBeVisible();

  await oncall.page.getByRole('link', { name: 'E-mail preferences' }).click();
  await expect(oncall.field('Time zone')).toHaveValue('UTC');
  await oncall.press('Use Asia/Tokyo');
  await oncall.fill({ 'Other project status events': 'Daily digest', 'Hour of the digest': '17:00' });
  await oncall.page.getByRole('switch', { name: 'Pause all' }).check();
  await oncall.press('Save e-mail settings');
  await expect(oncall.page.getByText('E-mail preferences saved.')).toBeVisible();
  await oncall.page.reload();
  await expect(oncall.field('Time zone')).toHaveValue('Asia/Tokyo');
  await oncall.expectAccessible();
  expect(await belfry.sql('SELECT status, mentioned, "digestHour", paused FROM "MailPreferences"')).toEqual([
    { status: 'DIGEST', mentioned: 'IMMEDIATE', digestHour: 17, paused: true },
  ]);
  await phone.close();
});
