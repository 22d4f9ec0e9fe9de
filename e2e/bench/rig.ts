import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fill } from '../../server/src/messages/passage.ts';
import { addAudience, createProject } from '../support/audience.ts';
import { Belfry } from '../support/belfry.ts';
import type { HeadStart } from '../support/head-start.ts';
import { freePort, Process } from '../support/process.ts';

export const incident = {
  title: 'Checkout requests are timing out',
  body: 'About **one in five** checkout requests is timing out. We have found the cause in a database failover, and are moving traffic to a healthy replica. Orders that failed were not charged.',
  severity: 'MAJOR',
};

/** A fresh installation of the built product, with default settings but for where it sends. */
export class Rig {
  /** For a trial, whose figures mean nothing. */
  static headStart?: HeadStart;
  private readonly others: Process[] = [];

  private constructor(readonly belfry: Belfry) {}

  /** Gives `work` an installation that is not yet started, and removes it with all that was started for it. */
  static async with<Result>(work: (rig: Rig) => Promise<Result>) {
    const rig = new Rig(new Belfry(await freePort(), Rig.headStart));
    try {
      return await work(rig);
    } finally {
      await Promise.all([rig.belfry.remove(), ...rig.others.map((other) => other.kill())]);
    }
  }

  own(started: Process) {
    this.others.push(started);
    return started;
  }

  /** Starts receiver.ts, and gives its port. */
  async receiver(...args: string[]) {
    const started = this.own(
      new Process(process.execPath, ['--import', 'tsx', 'e2e/bench/receiver.ts', ...args], {}),
    );
    await started.printed(/Listening on \d+/);
    return Number(/Listening on (\d+)/.exec(started.output)![1]);
  }

  async start(env: Record<string, string>, role?: 'api') {
    Object.assign(this.belfry.env, { BELFRY_ALLOW_PRIVATE_SUBSCRIBER_TARGETS: '127.0.0.0/8', ...env });
    await this.belfry.start({ role });
  }

  startWithMail(port: number, role?: 'api') {
    return this.start(
      { BELFRY_SMTP_URL: `smtp://127.0.0.1:${port}`, BELFRY_MAIL_FROM: 'status@example.com' },
      role,
    );
  }

  async project(slug: string, audience: Parameters<typeof addAudience>[2]) {
    await addAudience(this.belfry, await createProject(this.belfry, slug), audience);
  }

  mailProject(slug: string, count: number) {
    return this.project(slug, { channel: 'email', address: 'reader%s@example.com', count });
  }

  async mutate(name: string, input: object, selection = '') {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
    const query = `mutation ($input: ${type}!) { ${name}(input: $input) { ${selection} userErrors { message } } }`;
    return (await this.belfry.graphql(query, { input }))[name];
  }

  async open(project: string, input: object = {}) {
    const calledAt = Date.now();
    const made = await this.mutate(
      'incidentOpen',
      { project, ...incident, ...input },
      'event { id } incident { id }',
    );
    return { id: made.event.id as string, incident: made.incident.id as string, calledAt };
  }

  /** Waits until `count` are sent. The times are the ledger's, in seconds since the call. */
  async sent({ id, calledAt }: { id: string; calledAt: number }, count: number) {
    for (;;) {
      const { event } = await this.belfry.graphql(`{ event(id: "${id}") { progress { sent done } } }`);
      if (event.progress.sent >= count) break;
      if (event.progress.done) throw new Error(`Only ${event.progress.sent} of ${count} were sent.`);
      await sleep(250);
    }
    const [times] = await this.belfry.sql(
      `SELECT min("firstAt") AS first, max("lastAt") AS last FROM "DeliveryCount" WHERE "eventId" = $1 AND state = 'SENT'`,
      [id],
    );
    const [first, seconds] = [(times.first - calledAt) / 1000, (times.last - calledAt) / 1000];
    return { id, first, seconds, rate: count / seconds };
  }

  async fanOut(project: string, count: number) {
    return this.sent(await this.open(project), count);
  }

  /** What Belfry made of an event, so that a baseline can send the same. */
  async messageOf(eventId: string) {
    const [{ content, view }] = await this.belfry.sql(
      `SELECT content, "publicView" AS view FROM "Rendering" JOIN "Event" e ON e.id = "eventId" WHERE e.id = $1`,
      [eventId],
    );
    const link = `${this.belfry.url}/hooks/unsubscribe/${'0'.repeat(55)}`;
    const personal = { name: 'Reader', unsubscribeUrl: link, preferencesUrl: link };
    const part = (markup: 'text' | 'html') => fill(content.mail?.[markup] ?? [], personal, markup);
    return {
      mail: { subject: content.title, text: part('text'), html: part('html') },
      push: JSON.stringify({ title: content.title, body: content.text, url: content.url, tag: eventId }),
      webhook: JSON.stringify({ type: 'incident.opened', timestamp: new Date(), data: view }),
    };
  }
}

/** The most memory that a process has held, in MB. Only Linux tells. */
export function peakMemory({ pid }: Process) {
  if (process.platform !== 'linux') return NaN;
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}
