import { expect } from 'vitest';
import { sendDueBundles } from '../../../src/audience/digests/floods.ts';
import { sendDueDigests } from '../../../src/audience/digests/send.ts';
import { sendDueBatches } from '../../../src/audience/inbox/batches.ts';
import { decisionOn } from '../../../src/audience/inbox/inbox.ts';
import { project, testWorld } from '../../support/world.ts';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** A world with members. Its clock starts at 09:00 UTC, far enough ahead that no timer's job runs by itself. */
export async function testTeam(options?: Parameters<typeof testWorld>[0]) {
  const world = await testWorld(options);
  const { services, smtp } = world;
  const { db, clock } = services;
  clock.set('2037-03-10T09:00:00Z');

  /** Waits until everything is planned, and all that is due has been sent. */
  async function quiet() {
    const busy = `SELECT FROM "Event" WHERE "plannedAt" IS NULL UNION ALL SELECT FROM "Delivery" WHERE state = 'PENDING'`;
    await expect.poll(async () => (await services.pool.query(busy)).rowCount).toBe(0);
  }

  async function mailsTo(address: string) {
    await quiet();
    return Promise.all(
      smtp.mailsTo(address).map(async (mail) => {
        const { subject, text, html, messageId, references } = await mail.parse();
        const unsubscribe = new URL(mail.header('List-Unsubscribe')!.slice(1, -1)).pathname;
        return { subject, text: text!, html: html!, messageId, references, unsubscribe };
      }),
    );
  }

  async function join(
    name: string,
    preferences: object = {},
    role: 'VIEWER' | 'RESPONDER' | 'ADMIN' = 'RESPONDER',
  ) {
    const member = await world.memberOf(project, role, name);
    await db.session.updateMany({ data: { expiresAt: new Date('2099-01-01') } });
    const prefer = (input: object) => member.mutate('mailPreferencesUpdate', input);
    const act = async (mutation: string, input: object) =>
      (await member.mutate(mutation, input, 'event { id }')).event?.id as string;
    if (Object.keys(preferences).length > 0) await prefer(preferences);
    return {
      ...member,
      prefer,
      act,
      comment: (incident: string, body: string) => act('incidentComment', { incident, body }),
      watch: (incident: string, watching = true) => act('incidentWatch', { incident, watching }),
      mails: () => mailsTo(member.email),
      async mailing(event: string) {
        await quiet();
        return (await decisionOn(db, event, member.id))?.mailing;
      },
      /** Oldest first. */
      async inbox() {
        await quiet();
        const fields = 'id kind read what actor number title excerpt path';
        return (
          await member.gql(`{ me { notifications { nodes { ${fields} } } } }`)
        ).me.notifications.nodes.reverse();
      },
    };
  }

  /** Moves the clock, and runs each timer's job twice at once and then again. */
  async function pass(to: number | string) {
    await quiet();
    if (typeof to === 'number') clock.advance(to);
    else clock.set(to);
    for (const job of [sendDueBundles, sendDueBatches, sendDueDigests]) {
      await Promise.all([job(services), job(services)]);
      await job(services);
    }
    await quiet();
  }

  return { ...world, quiet, mailsTo, join, pass };
}
