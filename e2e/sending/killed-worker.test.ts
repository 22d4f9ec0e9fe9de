import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { startSmtpServer } from '../../server/test/support/smtp-server.ts';
import { ADMIN_KEY, type Belfry, expect, test } from '../support/belfry.ts';

const SUBSCRIBERS = 10_000;
const REPEATS_ALLOWED = 5 * 10;
const everyone = Array.from({ length: SUBSCRIBERS }, (_, index) => `reader${index}@example.com`);

async function openIncident(belfry: Belfry) {
  const { incidentOpen } = await belfry.graphql(`mutation {
    incidentOpen(input: { project: "shop", title: "Checkout fails", body: "We are looking.", severity: MAJOR }) {
      event { id } userErrors { message }
    }
  }`);
  return incidentOpen.event.id;
}

/** Every count that the API's process reports over graphql-ws, until the event is done. */
async function watch(belfry: Belfry, event: string) {
  const client = createClient({
    url: `${belfry.url.replace('http', 'ws')}/graphql`,
    connectionParams: { authorization: `Bearer ${ADMIN_KEY}` },
    webSocketImpl: WebSocket,
  });
  const seen = [];
  const query = `subscription { deliveryProgress(event: "${event}") { total sent done } }`;
  for await (const { data } of client.iterate({ query })) {
    seen.push(data.deliveryProgress);
    if (data.deliveryProgress.done) break;
  }
  return seen;
}

test('10,000 subscribers each get one mail, and a worker killed halfway misses nobody', async ({
  belfry,
}) => {
  const smtp = await startSmtpServer();
  Object.assign(belfry.env, { BELFRY_SMTP_URL: smtp.url, BELFRY_MAIL_FROM: 'status@example.com' });
  await belfry.start({ role: 'api' });
  const worker = await belfry.start({ role: 'worker' });
  await belfry.graphql(
    `mutation { projectCreate(input: { slug: "shop", name: "Shop" }) { userErrors { message } } }`,
  );
  for (let start = 0; start < SUBSCRIBERS; start += 1000) {
    await belfry.graphql(
      `mutation ($input: SubscribersAddInput!) { subscribersAdd(input: $input) { userErrors { message } } }`,
      {
        input: {
          project: 'shop',
          subscribers: everyone.slice(start, start + 1000).map((email) => ({ email })),
        },
      },
    );
  }

  const counts = await watch(belfry, await openIncident(belfry));
  expect(counts.at(-1)).toEqual({ total: SUBSCRIBERS, sent: SUBSCRIBERS, done: true });
  expect(counts.some(({ sent }) => sent > 0 && sent < SUBSCRIBERS)).toBe(true);
  expect(smtp.mails.map(({ to }) => to).sort()).toEqual(everyone.toSorted());

  smtp.mails.length = 0;
  smtp.script.data = () => void (smtp.mails.length === SUBSCRIBERS / 2 && worker.signal('SIGKILL'));
  const watching = watch(belfry, await openIncident(belfry));
  await worker.ended;
  expect(smtp.mails.length).toBeLessThan(SUBSCRIBERS);
  await belfry.start({ role: 'worker' });

  expect((await watching).at(-1)).toEqual({ total: SUBSCRIBERS, sent: SUBSCRIBERS, done: true });
  expect([...new Set(smtp.mails.map(({ to }) => to))].sort()).toEqual(everyone.toSorted());
  expect(smtp.mails.length).toBeLessThanOrEqual(SUBSCRIBERS + REPEATS_ALLOWED);
  expect(new Set(smtp.mails.map((mail) => mail.header('message-id'))).size).toBe(SUBSCRIBERS);
  await smtp.stop();
});
