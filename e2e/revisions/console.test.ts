import { expect, test } from '../support/console.ts';

test('a typo is corrected for its reader, every edit is listed, and a postmortem waits as a draft', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  const { opened, planned } = await belfry.graphql(`mutation {
    subscribersAdd(input: { project: "acme", subscribers: [{ email: "reader@example.com" }] }) { added }
    opened: incidentOpen(input: { project: "acme", title: "Logins fail", body: "Dial 555-TYPO.", severity: CRITICAL }) {
      incident { id }
    }
    planned: maintenanceSchedule(input: {
      project: "acme", title: "Upgrade", body: "On Mnday.", startsAt: "2090-01-02T10:00Z", endsAt: "2090-01-02T11:00Z"
    }) { maintenance { id } }
  }`);
  const mails = async () =>
    (
      await belfry.graphql(
        '{ project(slug: "acme") { mailbox(address: "reader@example.com") { nodes { text } } } }',
      )
    ).project.mailbox.nodes;
  const edits = page.getByRole('region', { name: 'Edits' });
  await expect.poll(mails).toHaveLength(2);

  await test.step('the text is sent as a correction, and the severity is not', async () => {
    await admin.visit(`acme/incidents/${opened.incident.id}`);
    await admin.press('Edit text');
    await admin.fill({ Text: 'Dial 555-0100.' });
    await page.getByLabel('Send as a correction').check();
    await expect(admin.dialog.getByRole('button', { name: 'Save' })).toContainText('1 subscriber');
    await admin.expectAccessible();
    await admin.submitDialog('Save');
    await expect(edits).toContainText(/Admin.*sent as a correction.*555-TYPO.*555-0100.*1 captured/s);

    await admin.press('Edit details');
    await admin.dialog.getByLabel('Severity').selectOption('Minor');
    await admin.submitDialog('Save');
    await expect(edits.getByRole('group', { name: 'Edit: Severity' })).toContainText(
      /no correction sent.*Critical.*Minor/s,
    );
    const [correction, ...earlier] = await mails();
    expect(correction.text).toMatch(/555-0100[^]*555-TYPO/);
    expect(earlier).toHaveLength(2);
  });

  await test.step('a draft is kept until it is published', async () => {
    await admin.fill({ Message: 'Done.', Status: 'Resolved' });
    await admin.press('Resolve incident');
    await admin.press('Write postmortem');
    await admin.submitDialog('Save draft', { 'What happened, and what changes': 'A disk filled up.' });
    await expect(page.getByRole('region', { name: 'Draft of the postmortem' })).toContainText(
      'A disk filled up.',
    );
    await admin.expectAccessible();

    await admin.press('Edit draft');
    await admin.fill({ Date: '2001-01-01T10:00' });
    await admin.press('Publish postmortem');
    await expect(admin.dialog).toContainText("This cannot be before the incident's start.");
    await admin.submitDialog('Publish postmortem', { Date: '' });
    await expect(page.getByRole('region', { name: /postmortem/i })).toHaveText(
      /^Postmortem.*A disk filled up/s,
    );
  });

  await test.step('maintenance is corrected too', async () => {
    await admin.visit(`acme/maintenance/${planned.maintenance.id}`);
    await admin.press('Edit text');
    await admin.submitDialog('Save', { Text: 'On Monday.' });
    await admin.press('Correct wording');
    await page.getByLabel('Send as a correction').check();
    await admin.submitDialog('Save', { Title: 'Database upgrade' });
    await expect(edits).toContainText(/Database upgrade.*1 captured.*Mnday.*Monday/s);
  });
});
