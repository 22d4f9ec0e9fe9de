import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import { addAudience } from '../support/audience.ts';
import type { Belfry } from '../support/belfry.ts';
import { expect, test } from '../support/console.ts';

const READERS = 1000;

/** A mail server that can keep its answers back from a given mail on, so that a send stands still partway. */
async function slowMailServer() {
  const smtp = await startSmtpServer();
  let release = () => {};
  return Object.assign(smtp, {
    holdFrom(count: number) {
      const released = new Promise<void>((resolve) => (release = resolve));
      smtp.script.data = () => (smtp.mails.length >= count ? released : undefined);
    },
    release: () => release(),
  });
}

/** For each address, the types of the events that the console lists as sent to it, oldest first. */
async function sentByConsole(belfry: Belfry) {
  const { project } = await belfry.graphql('{ project(slug: "acme") { events { nodes { id type } } } }');
  const sent: Record<string, string[]> = {};
  for (const { id, type } of project.events.nodes.toReversed()) {
    let after = null;
    do {
      const { event } = await belfry.graphql(
        `query ($id: ID!, $after: String) { event(id: $id) {
          deliveries(state: SENT, first: 200, after: $after) { nodes { address } pageInfo { hasNextPage endCursor } } } }`,
        { id, after },
      );
      const { nodes, pageInfo } = event.deliveries;
      for (const { address } of nodes) (sent[address] ??= []).push(type);
      after = pageInfo.hasNextPage && pageInfo.endCursor;
    } while (after);
  }
  return sent;
}

test('a wrong incident is paused, corrected and retracted, and each reader gets just what the console says @system', async ({
  belfry,
  admin,
  page,
}) => {
  const smtp = await slowMailServer();
  Object.assign(belfry.env, { BELFRY_SMTP_URL: smtp.url, BELFRY_MAIL_FROM: 'status@example.com' });
  await belfry.start();
  await admin.setUp();
  const { project } = await belfry.graphql('{ project(slug: "acme") { id } }');
  await belfry.graphql(
    'mutation { componentCreate(input: { project: "acme", key: "api", name: "API" }) { userErrors { message } } }',
  );
  await addAudience(belfry, project.id, {
    channel: 'email',
    address: 'reader%s@example.com',
    count: READERS,
  });

  const published = async (path: string) =>
    (await page.request.get(`${belfry.url}/status/acme${path}`)).text();
  const standing = async () =>
    (
      await belfry.graphql(
        '{ project(slug: "acme") { components { status } recentUptime { uptime downSeconds } } }',
      )
    ).project;
  const untouched = {
    components: [{ status: 'OPERATIONAL' }],
    recentUptime: { uptime: 100, downSeconds: 0 },
  };
  const isIdle = async () =>
    (
      await belfry.sql(`SELECT FROM "Delivery" WHERE claim IS NOT NULL OR (state = 'PENDING' AND "dueAt" <= now())
      UNION ALL SELECT FROM "Event" WHERE "plannedAt" IS NULL`)
    ).length === 0;
  const opening = page.getByRole('article').getByRole('progressbar');

  await test.step('publish it, and pause it partway', async () => {
    smtp.holdFrom(300);
    await admin.visit('acme/incidents/new');
    await admin.fill({ Title: 'Fire drill', Severity: 'Critical', Message: 'Call 555-TYPO.' });
    await admin.choose('Affected components', 'API');
    await admin.press('Publish incident');
    await admin.expectPage('Fire drill');
    await expect.poll(() => smtp.mails.length).toBeGreaterThanOrEqual(300);
    await page.getByRole('article').getByRole('link', { name: 'Deliveries' }).click();
    await admin.press('Pause');
    await expect(page.getByText('This send is paused.')).toBeVisible();
    smtp.release();
    await expect.poll(isIdle).toBe(true);
    await expect.poll(() => published('')).toContain('555-TYPO');
    expect(await standing()).not.toEqual(untouched);
  });
  const misled = smtp.mails.length;
  expect(misled).toBeLessThan(600);

  await test.step('correct it for those who got the typo', async () => {
    await page.getByRole('link', { name: 'View incident' }).click();
    await expect(opening).toContainText(`${misled} sent`);
    await admin.press('Edit text');
    await admin.fill({ Text: 'Call 555-0100.' });
    await page.getByLabel('Send as a correction').check();
    const save = admin.dialog.getByRole('button', { name: 'Save', exact: true });
    await expect(save).toHaveAccessibleDescription(`tells ${misled} subscribers`);
    await admin.submitDialog('Save');
    await expect(page.getByRole('group', { name: /^Edit: Text/ }).getByRole('progressbar')).toContainText(
      `${misled} sent`,
    );
  });

  await test.step('resume it, and retract it with mails in flight', async () => {
    smtp.holdFrom(2 * misled + 100);
    await page.getByRole('article').getByRole('link', { name: 'Deliveries' }).click();
    await admin.press('Resume');
    await expect.poll(() => smtp.mails.length).toBeGreaterThanOrEqual(2 * misled + 100);
    await page.getByRole('link', { name: 'View incident' }).click();
    await admin.press('Retract incident');
    await expect(
      admin.dialog.getByRole('button', { name: 'Retract', exact: true }),
    ).toHaveAccessibleDescription(/tells \d+ subscribers/);
    await admin.expectAccessible();
    await admin.submitDialog('Retract', { Reason: 'It was a drill.' });
    await expect(page.getByText('This incident was retracted')).toBeVisible();
    smtp.release();
    await expect.poll(isIdle).toBe(true);
  });

  await test.step("the mail server's log is what the console says", async () => {
    const types = {
      Critical: 'incident.opened',
      Correction: 'incident.corrected',
      'Incident withdrawn': 'incident.retracted',
    };
    const received: Record<string, string[]> = {};
    const stories: Record<string, string> = {};
    for (const mail of smtp.mails) {
      const { subject, text } = await mail.parse();
      const type = types[/^\[(.*?)]/.exec(subject!)![1] as keyof typeof types];
      (received[mail.to] ??= []).push(type);
      stories[mail.to] =
        `${stories[mail.to] ?? ''}${type} ${[...new Set(text!.match(/555-\w+/g))].join(' ')}; `;
    }
    expect(received).toEqual(await sentByConsole(belfry));

    const told = Object.keys(received).length;
    const tally: Record<string, number> = {};
    for (const story of Object.values(stories)) tally[story] = (tally[story] ?? 0) + 1;
    expect(tally).toEqual({
      'incident.opened 555-TYPO; incident.corrected 555-0100 555-TYPO; incident.retracted ; ': misled,
      'incident.opened 555-0100; incident.retracted ; ': told - misled,
    });
    await expect(opening).toContainText(`${told} sent, ${READERS - told} skipped`);
    await expect(page.getByRole('group', { name: 'Retraction', exact: true })).toContainText(`${told} sent`);
    await admin.expectAccessible();
  });

  await test.step('the page and the uptime are as if it had never been', async () => {
    for (const path of ['', '/history.atom']) {
      await expect.poll(() => published(path)).not.toMatch(/Fire drill|555-/);
      expect(await published(path)).toContain('Acme');
    }
    expect(await standing()).toEqual(untouched);
  });

  await test.step('with a send delay, Undo keeps the next mistake from everyone', async () => {
    const sent = smtp.mails.length;
    await belfry.graphql(
      'mutation { projectUpdate(input: { project: "acme", sendDelaySeconds: 120 }) { userErrors { message } } }',
    );
    await admin.visit('acme/incidents/new');
    await admin.fill({ Title: 'Another drill', Severity: 'Critical', Message: 'Please ignore.' });
    await admin.press('Publish incident');
    await expect(page.getByRole('timer')).toHaveText(/^1:\d\d$/);
    await admin.press('Undo');
    await expect(page.getByText('This incident was retracted')).toBeVisible();
    await expect.poll(isIdle).toBe(true);
    expect(smtp.mails).toHaveLength(sent);

    await expect(page.getByText('Nobody has commented.')).toBeVisible();
    await expect(page.getByRole('combobox', { name: 'Assignee' })).toBeHidden();

    await admin.press('Put back');
    await expect(page.getByLabel('Announce it again')).toBeChecked();
    await admin.submitDialog('Put back');
    await expect.poll(() => published('')).toContain('Another drill');
  });
  await smtp.stop();
});
