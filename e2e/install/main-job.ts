import { Webhook } from 'standardwebhooks';
import { HttpReceiver } from '../../server/test/support/http-receiver.ts';
import { startSmtpServer, type TestSmtpServer } from '../../server/test/support/smtp-server.ts';
import { type Belfry, expect } from '../support/belfry.ts';
import { test as base } from '../support/console.ts';

export const READER = 'reader@example.com';

/** The project "acme", which tells one subscriber and one webhook about its incidents. */
class MainJob {
  private signingSecret = '';

  constructor(
    readonly smtp: TestSmtpServer,
    readonly hook: HttpReceiver,
  ) {}

  async setUp(belfry: Belfry) {
    const { destinationCreate } = await belfry.graphql(`mutation {
      projectCreate(input: { slug: "acme", name: "Acme" }) { userErrors { message } }
      subscribersAdd(input: { project: "acme", subscribers: [{ email: "${READER}" }] }) { userErrors { message } }
      destinationCreate(input: { project: "acme", name: "Hook", webhook: { url: "${this.hook.url()}" } }) {
        destination { id } signingSecret userErrors { message } } }`);
    this.signingSecret = destinationCreate.signingSecret;
    await belfry.graphql(`mutation {
      routeCreate(input: { project: "acme", name: "All", destinations: ["${destinationCreate.destination.id}"] }) {
        userErrors { message } } }`);
  }

  async open(belfry: Belfry, title: string): Promise<string> {
    const { incidentOpen } = await belfry.graphql(`mutation {
      incidentOpen(input: { project: "acme", title: "${title}", body: "We are looking.", severity: MAJOR }) {
        event { id } userErrors { message } } }`);
    return incidentOpen.event.id;
  }

  /** Waits until the event is done, and checks that the webhook got it with a good signature. */
  async expectDelivered(belfry: Belfry, event: string) {
    const progress = async () =>
      (await belfry.graphql(`{ event(id: "${event}") { progress { done failed } } }`)).event.progress;
    await expect.poll(progress).toEqual({ done: true, failed: 0 });
    const { body, headers } = this.hook.accepted.at(-1)!;
    expect(new Webhook(this.signingSecret).verify(body, headers)).toMatchObject({ type: 'incident.opened' });
  }

  get subjects() {
    return this.smtp.mailsTo(READER).map((mail) => mail.header('subject'));
  }

  get firstUnsubscribeLink() {
    return /<(http[^>]+)>/.exec(this.smtp.mailsTo(READER)[0]!.header('list-unsubscribe')!)![1]!;
  }

  /** As a mail program does. */
  async expectLinkToUnsubscribe(belfry: Belfry) {
    const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
    expect((await fetch(this.firstUnsubscribeLink, { method: 'POST', body })).status).toBe(200);
    const { project } = await belfry.graphql('{ project(slug: "acme") { subscribers { nodes { state } } } }');
    expect(project.subscribers.nodes).toEqual([{ state: 'UNSUBSCRIBED' }]);
  }
}

/** Adds `job`, whose mail server `belfry` then uses. */
export const test = base.extend<{ job: MainJob }>({
  job: async ({ belfry }, use) => {
    const job = new MainJob(await startSmtpServer(), await HttpReceiver.start());
    Object.assign(belfry.env, { BELFRY_SMTP_URL: job.smtp.url, BELFRY_MAIL_FROM: 'status@example.com' });
    await use(job);
    await Promise.all([job.smtp.stop(), job.hook.close()]);
  },
});

/** Runs a `belfry` command to its end. */
export async function command(belfry: Belfry, args: string[], env: Record<string, string> = {}) {
  const running = belfry.run(process.execPath, ['bin/belfry.js', ...args], env);
  return { status: await running.ended, output: running.output };
}
