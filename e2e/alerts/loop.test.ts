import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { startSmtpServer, type TestSmtpServer } from '../../server/test/support/smtp-server.ts';
import type { Belfry } from '../support/belfry.ts';
import { ADMIN, AdminConsole, expect, test as base } from '../support/console.ts';

const FIRST_LINE = 'ops@example.com';
const READER = 'reader@example.com';
const WAIT_SECONDS = 3;
/** A check is made every 10 seconds. */
const patiently = { timeout: 60_000, intervals: [100] };

const test = base.extend<{ outside: { service: HttpReceiver; smtp: TestSmtpServer } }>({
  outside: async ({ belfry }, use) => {
    const [service, smtp] = [await HttpReceiver.start(), await startSmtpServer()];
    Object.assign(belfry.env, { BELFRY_SMTP_URL: smtp.url, BELFRY_MAIL_FROM: 'status@example.com' });
    await use({ service, smtp });
    await Promise.all([service.close(), smtp.stop()]);
  },
});

function create(belfry: Belfry, mutation: string, input: string, selection = '') {
  const field = `${mutation}(input: { project: "acme", ${input} }) { ${selection} userErrors { message } }`;
  return belfry.graphql(`mutation { ${field} }`).then((data) => data[mutation]);
}

async function route(belfry: Belfry, name: string, channel: string, waiting = '') {
  const made = await create(belfry, 'destinationCreate', `name: "${name}", ${channel}`, 'destination { id }');
  await create(belfry, 'routeCreate', `name: "${name}", destinations: ["${made.destination.id}"] ${waiting}`);
}

/** Waits for a mail with these words, and gives its text. */
async function mailed(smtp: TestSmtpServer, address: string, words: string) {
  async function find() {
    const mails = await Promise.all(smtp.mailsTo(address).map((mail) => mail.parse()));
    return mails.find(({ text }) => text?.replace(/\s+/g, ' ').includes(words))?.text;
  }
  await expect.poll(find, { ...patiently, message: `${address} reads “${words}”` }).toBeDefined();
  return (await find())!;
}

async function connectAgent(belfry: Belfry, key: string) {
  const client = new Client({ name: 'agent', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${belfry.url}/mcp`), { requestInit }));
  return async (name: string, given: Record<string, unknown>) => {
    const { isError, content } = await client.callTool({ name, arguments: given });
    const [{ text }] = content as { text: string }[];
    expect(isError, text).toBeFalsy();
    return JSON.parse(text);
  };
}

test(
  'a service breaks, the second line answers, an agent drafts, a responder approves, and it recovers',
  { tag: '@system' },
  async ({ belfry, outside: { service, smtp }, admin, page, browser }) => {
    await belfry.start();
    await admin.setUp();
    await create(belfry, 'componentCreate', 'key: "checkout", name: "Checkout"');
    const check = `check: { everySeconds: 10, http: { url: "${service.url('/health')}" } }`;
    const monitor = 'key: "pay-7", name: "pay-7", component: "checkout", severity: CRITICAL';
    await create(belfry, 'monitorCreate', `${monitor}, ${check}`);
    await create(belfry, 'subscribersAdd', `subscribers: [{ email: "${READER}" }]`);
    await route(belfry, 'First line', `emailList: { addresses: ["${FIRST_LINE}"] }`);
    await route(
      belfry,
      'Second line',
      `members: { emails: ["${ADMIN.email}"] }`,
      `waitSeconds: ${WAIT_SECONDS}`,
    );
    const account = 'name: "Triage agent", role: RESPONDER, proposesOnly: true';
    const agent = await connectAgent(
      belfry,
      (await create(belfry, 'serviceAccountCreate', account, 'token')).token,
    );
    const project = 'acme';
    const statusPage = async () => (await fetch(`${belfry.url}/status/acme/`)).text();

    await test.step('the check opens an incident, and the waiting route fires', async () => {
      await service.waitFor(1, patiently.timeout);
      service.respondWith(() => 503);
      await mailed(smtp, FIRST_LINE, '503');
      const waited = () =>
        belfry.sql(`SELECT extract(epoch FROM max("createdAt") - min("createdAt"))::float AS seconds, count(*)::int
          FROM "Event" WHERE type IN ('incident.opened', 'incident.unanswered')`);
      await expect.poll(waited, { timeout: patiently.timeout }).toMatchObject([{ count: 2 }]);
      expect((await waited())[0].seconds).toBeGreaterThanOrEqual(WAIT_SECONDS);
    });

    await test.step('the link in the page acknowledges it, with no sign-in', async () => {
      const text = await mailed(smtp, ADMIN.email, 'pages you for incidents');
      const phone = await browser.newPage({ viewport: { width: 390, height: 844 } });
      const woken = new AdminConsole(phone, belfry);
      await phone.goto(/http\S+\/hooks\/ack\/[\w.-]+/.exec(text)![0]);
      expect((await agent('get_status', { project })).openIncidents).toMatchObject([
        { acknowledgedBy: null },
      ]);
      await woken.press('Acknowledge');
      await expect(phone.getByRole('button')).toHaveCount(0);
      await phone.close();
    });

    const { openIncidents } = await agent('get_status', { project });
    expect(openIncidents).toMatchObject([{ internal: true, acknowledgedBy: ADMIN.name }]);
    const incident = openIncidents[0].id;

    await test.step('the agent proposes, and the public hears only once a responder approves', async () => {
      const words = { title: 'Payments fail', body: 'Cards are being declined.' };
      const { outcome, proposal } = await agent('publish_incident', { incident, ...words });
      expect(outcome).toBe('WAITING');
      expect(await mailed(smtp, ADMIN.email, words.body)).toContain(proposal.url);
      await page.goto(proposal.url);
      await expect(page.getByRole('region', { name: 'Who will be told' })).toContainText('At once');
      await expect(page.getByRole('region', { name: 'What else becomes public' })).toContainText(
        'Checkout: Major outage',
      );
      expect(await statusPage()).not.toContain(words.title);
      expect(smtp.mailsTo(READER)).toEqual([]);

      await admin.press('Approve');
      expect(await mailed(smtp, READER, words.body)).not.toMatch(/pay-7|Triage agent|\/hooks\/ack\//);
      expect(await statusPage()).toContain(words.title);
    });

    await test.step('the team hears of the recovery, and a person ends what a person published', async () => {
      service.respondWith(() => 200);
      await mailed(smtp, FIRST_LINE, 'It has recovered.');
      expect((await agent('get_status', { project })).components).toMatchObject([{ status: 'MAJOR_OUTAGE' }]);

      const { proposal } = await agent('resolve_incident', {
        incident,
        body: 'Cards work.',
        idempotencyKey: 'end',
      });
      await page.goto(proposal.url);
      await admin.press('Approve');
      await mailed(smtp, READER, 'Cards work.');
      expect(smtp.mailsTo(READER)).toHaveLength(2);
      expect(await agent('get_status', { project })).toMatchObject({
        openIncidents: [],
        components: [{ status: 'OPERATIONAL' }],
      });
      const { updates } = (await agent('get_incident', { project, incident })).incident;
      expect(updates[0].madeBy.name).toBe(`${ADMIN.name}, as proposed by Triage agent`);
    });
  },
);
