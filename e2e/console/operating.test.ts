import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import { addAudience } from '../support/audience.ts';
import { expect, test } from '../support/console.ts';

test('while the mail server is down, an admin sees why, and pauses, resumes and cancels sends', async ({
  belfry,
  admin,
  page,
}) => {
  const smtp = await startSmtpServer();
  await smtp.stop();
  Object.assign(belfry.env, { BELFRY_SMTP_URL: smtp.url, BELFRY_MAIL_FROM: 'status@example.com' });
  await belfry.start();
  await admin.setUp();
  const { project } = await belfry.graphql('{ project(slug: "acme") { id } }');
  await addAudience(belfry, project.id, { channel: 'email', address: 'reader%s@example.com', count: 3 });

  async function open(title: string): Promise<string> {
    const { incidentOpen } = await belfry.graphql(`mutation {
      incidentOpen(input: { project: "acme", title: "${title}", body: "We are looking.", severity: MAJOR }) { event { id } }
    }`);
    return incidentOpen.event.id;
  }
  const [mistaken, real] = [await open('Wrong service'), await open('Payments fail')];

  await admin.open('System health');
  await expect(admin.row('E-mail')).toContainText('Paused');
  await expect(admin.row('E-mail').locator('[data-header="Waiting"]')).toContainText('8');
  await expect(page.getByRole('table', { name: 'Workers' }).locator('tbody tr')).toHaveCount(1);

  await admin.visit(`acme/deliveries/${mistaken}`);
  await admin.press('Cancel send');
  await admin.submitDialog('Cancel the send');
  await expect(page.getByRole('progressbar')).toContainText('4 skipped');

  await admin.visit(`acme/deliveries/${real}`);
  await admin.press('Pause');
  await expect(page.getByText('This send is paused.')).toBeVisible();
  await smtp.start();
  await expect(async () => {
    await belfry.sql(`UPDATE "Lane" SET "nextProbeAt" = now() WHERE "nextProbeAt" > now()`);
    await expect(admin.row('The send was paused.')).toHaveCount(4, { timeout: 1000 });
  }).toPass();
  expect(smtp.mails).toEqual([]);

  await admin.press('Resume');
  await expect(page.getByRole('progressbar')).toContainText('4 sent');
  expect(smtp.mails.map((mail) => mail.header('subject'))).toEqual(
    Array(4).fill(expect.stringContaining('Payments fail')),
  );
  await smtp.stop();
});
