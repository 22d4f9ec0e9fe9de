import { expect } from 'vitest';
import { tellSettledComponents } from '../../src/status/component-publishing.ts';
import { releaseDueIncidents } from '../../src/status/incidents/release.ts';
import { testWorld } from '../support/world.ts';

export const reader = 'reader@example.com';

/** A world with one subscriber, and a webhook that gets all of the team's events. */
export async function toldWorld() {
  const world = await testWorld();
  const { services, smtp } = world;
  const hook = await world.webhook();
  await world.subscribe(reader);
  let seen = { mails: 0, hooks: 0 };

  /** Waits until every event is planned and every delivery has ended. */
  async function idle() {
    const unfinished = `SELECT FROM "Event" WHERE "plannedAt" IS NULL UNION ALL SELECT FROM "Delivery" WHERE state = 'PENDING'`;
    await expect.poll(async () => (await services.pool.query(unfinished)).rowCount).toBe(0);
  }

  return {
    ...world,
    hook,
    idle,
    /** What has arrived since the last call: the team's event types, and the reader's mails as text. */
    async news() {
      await idle();
      const mails = await Promise.all(
        smtp
          .mailsTo(reader)
          .slice(seen.mails)
          .map((mail) => mail.parse()),
      );
      const team = hook.types().slice(seen.hooks);
      seen = { mails: seen.mails + mails.length, hooks: seen.hooks + team.length };
      return { team, reader: mails.map(({ subject, text }) => `${subject}\n${text}`) };
    },
    /** Moves the clock on, and runs each timer twice at once. */
    async pass(minutes: number) {
      services.clock.advance(minutes * 60_000);
      const timers = [releaseDueIncidents, tellSettledComponents];
      await Promise.all([...timers, ...timers].map((timer) => timer(services)));
    },
    async incident(id: string, fields: string) {
      return (await world.gql(`{ project(slug: "shop") { incident(id: "${id}") { ${fields} } } }`)).project
        .incident;
    },
  };
}

export const nothing = { team: [], reader: [] };

export function saying(words: string) {
  return expect.stringContaining(words);
}
