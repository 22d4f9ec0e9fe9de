import { AdminConsole, expect, test } from '../support/console.ts';

const member = { email: 'on-call@example.com', password: 'a password for tests' };
const done = '{ userErrors { message } }';

test('a member is invited, is offered what their role allows, and gets back in without their password', async ({
  belfry,
  admin,
  browser,
}) => {
  await belfry.start();
  await admin.setUp();
  const { incidentOpen } = await belfry.graphql(`mutation {
    componentCreate(input: { project: "acme", key: "api", name: "API" }) ${done}
    monitorCreate(input: { project: "acme", key: "ping", name: "Ping" }) ${done}
    incidentOpen(input: { project: "acme", title: "Checkout fails", body: "Looking.", severity: MAJOR }) { incident { id } }
  }`);
  const guest = new AdminConsole(await (await browser.newContext()).newPage(), belfry);
  const incidentPage = `acme/incidents/${incidentOpen.incident.id}`;

  /** No page in the navigation asks for something that the role is refused. */
  async function walkThrough() {
    const refusals: string[] = [];
    await guest.page.route('**/graphql', async (route) => {
      const response = await route.fetch();
      if (/FORBIDDEN|you lack/.test(await response.text()))
        refusals.push(route.request().postDataJSON().operationName);
      await route.fulfill({ response });
    });
    await guest.visit('acme');
    await guest.expectPage('Overview');
    const pages = await guest.pages();
    for (const label of pages) {
      await guest.open(label);
      await expect(guest.page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
    }
    await guest.page.unrouteAll({ behavior: 'wait' });
    expect(refusals).toEqual([]);
    expect(pages).toContain('Members');
    expect(pages).not.toContain('Audit log');
  }

  await test.step('joins as a viewer', async () => {
    await admin.open('Members');
    await admin.press('Invite member');
    await admin.fill({ 'E-mail': member.email, Role: 'VIEWER' });
    await admin.press('Invite');
    await guest.page.goto(await admin.takeSecret());
    await guest.expectPage('Join Acme');
    await guest.fill({ Name: 'On call', Password: member.password });
    await guest.press('Join');
    await guest.expectPage('Overview');
    await walkThrough();
    await guest.visit(incidentPage);
    await expect(guest.page.getByText('Looking.')).toBeVisible();
    await expect(guest.page.getByRole('button', { name: 'Acknowledge' })).toHaveCount(0);
  });

  await test.step('becomes a responder', async () => {
    await admin.page.reload();
    await admin.rowAction('On call', 'Change role');
    await admin.submitDialog('Save', { Role: 'RESPONDER' });
    await admin.expectAccessible();
    await walkThrough();
    await guest.visit(incidentPage);
    await expect(guest.page.getByRole('button', { name: 'Acknowledge' })).toBeVisible();
  });

  await test.step('is demoted, and the open tab loses its buttons', async () => {
    await admin.rowAction('On call', 'Change role');
    await admin.submitDialog('Save', { Role: 'VIEWER' });
    await expect(guest.page.getByRole('button', { name: 'Acknowledge' })).toHaveCount(0);
    await expect(guest.page.getByText('Looking.')).toBeVisible();
  });

  await test.step("chooses a password by the command's link, and changes their name", async () => {
    await guest.visit('reset-password');
    await expect(guest.page.getByText('This installation cannot mail you a link.')).toBeVisible();
    const command = belfry.run(process.execPath, [
      'bin/belfry.js',
      'members',
      'reset-password',
      member.email,
    ]);
    await command.printed(/#token=\S+\n/);
    await guest.page.goto(command.output.trim());
    await guest.fill({ 'New password': 'another long password' });
    await guest.press('Save and sign in');
    await guest.press('Account: On call');
    await guest.page.getByRole('menuitem', { name: 'Your account' }).click();
    await guest.fill({ Name: 'Night shift' });
    await guest.press('Save name');
    await expect(guest.page.getByText('Your name is saved.')).toBeVisible();
    await guest.expectAccessible();
  });

  await test.step('turns back on what an unsubscribe link turned off', async () => {
    await belfry.sql(`INSERT INTO "MailOptOut" SELECT "memberId", "projectId", 'STATUS' FROM "Membership"`);
    await guest.page.reload();
    const notice = guest.page.getByText('An unsubscribe link turned off mail from Acme');
    await expect(notice).toBeVisible();
    await guest.press('Turn back on');
    await expect(notice).toHaveCount(0);
  });

  await test.step('makes a personal key, uses it, and revokes it', async () => {
    await guest.press('Create key');
    await guest.fill({ 'Key name': 'Laptop agent' });
    await guest.press('Create');
    const headers = { authorization: `Bearer ${await guest.takeSecret()}` };
    const url = new URL('../api/v1/me/email-notifications', guest.page.url()).href;
    expect((await fetch(url, { headers })).status).toBe(200);
    await guest.page.reload();
    await expect(guest.row('Laptop agent')).toContainText(/Read and propose.*Last used/);
    await guest.expectAccessible();
    await guest.rowAction('Laptop agent', 'Revoke');
    await guest.submitDialog('Revoke');
    await expect(guest.page.getByText('You have no keys.')).toBeVisible();
    expect((await fetch(url, { headers })).status).toBe(401);
  });

  await test.step('is deactivated, which the audit log shows', async () => {
    await belfry.graphql(
      `mutation { memberInvite(input: { project: "acme", email: "late@example.com", role: VIEWER }) ${done} }`,
    );
    await belfry.sql(`UPDATE "Invitation" SET "expiresAt" = now()`);
    await admin.page.reload();
    await expect(admin.row('late@example.com')).toContainText('Expired');
    await admin.rowAction('Night shift', 'Deactivate');
    await admin.submitDialog('Deactivate');
    await guest.page.reload();
    await guest.signIn({ ...member, password: 'another long password' });
    await expect(guest.page.getByRole('alert')).toContainText('deactivated');
    await admin.open('Audit log');
    await expect(admin.row('Member deactivate')).toContainText(/Night shift.*Admin/);
    await admin.expectAccessible();
  });
});
