import { createProject } from '../support/audience.ts';
import { expect, test } from '../support/belfry.ts';
import { needs } from '../support/needs.ts';
import { canRunPostfixServer, startPostfix } from './postfix.ts';

test.beforeEach(() => needs("root, and apt to fetch Debian's Postfix", canRunPostfixServer));

test('through a real Postfix with limits, the living get one mail each and the dead are suppressed', async ({
  belfry,
}) => {
  const postfix = await startPostfix({
    smtpd_client_connection_count_limit: 3,
    smtpd_client_message_rate_limit: 40,
    anvil_rate_time_unit: '2s',
  });
  try {
    belfry.env.BELFRY_SMTP_URL = `smtp://127.0.0.1:${postfix.port}`;
    belfry.env.BELFRY_MAIL_FROM = 'status@example.com';
    await belfry.start();
    await createProject(belfry, 'shop');
    const numbered = (count: number, name: string) =>
      Array.from({ length: count }, (_, n) => `${name}${n}@example.com`);
    const emails = [...numbered(150, 'reader'), ...numbered(30, 'dead'), 'gone@later.example'];
    await belfry.graphql(
      'mutation ($input: SubscribersAddInput!) { subscribersAdd(input: $input) { userErrors { message } } }',
      { input: { project: 'shop', subscribers: emails.map((email) => ({ email })) } },
    );

    const { incidentOpen } = await belfry.graphql(`mutation {
      incidentOpen(input: { project: "shop", title: "Down", body: "Looking.", severity: MAJOR }) { event { id } } }`);
    const progress = async () =>
      (await belfry.graphql(`{ event(id: "${incidentOpen.event.id}") { progress { sent failed done } } }`))
        .event.progress;
    await expect.poll(progress, { timeout: 90_000 }).toEqual({ sent: 151, failed: 30, done: true });

    const recipients = () => postfix.mails('readers').map((mail) => /^Delivered-To: (.*)/m.exec(mail)![1]);
    await expect.poll(() => recipients().sort()).toEqual(numbered(150, 'reader').sort());
    expect(postfix.log()).toContain('Connection concurrency limit exceeded');
    expect(postfix.log()).toContain('Message delivery request rate limit exceeded');
    expect(belfry.processes[0].logged.map(({ msg }) => msg)).not.toContain('lane_paused');

    const shop = async (fields: string) =>
      (await belfry.graphql(`{ project(slug: "shop") { ${fields} } }`)).project;
    const suppressed = async () =>
      (await shop('subscribers(state: SUPPRESSED, first: 200) { nodes { email } }')).subscribers.nodes
        .map(({ email }) => email)
        .sort();
    expect(await suppressed()).toEqual(numbered(30, 'dead').sort());

    await expect.poll(() => postfix.mails('sender')).toHaveLength(1);
    const { bounceHooks } = await shop('bounceHooks { reportUrl }');
    const answer = await fetch(bounceHooks.reportUrl, { method: 'POST', body: postfix.mails('sender')[0] });
    expect(await answer.json()).toEqual({ found: 1, suppressed: 1 });
    expect(await suppressed()).toContain('gone@later.example');
  } finally {
    await postfix.stop();
  }
});
