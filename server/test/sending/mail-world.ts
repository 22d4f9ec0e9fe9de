import { onTestFinished } from 'vitest';
import { startSmtpServer, type TestSmtpServer } from '../support/smtp-server.ts';
import { project, testWorld, type TestWorld } from '../support/world.ts';

/** The usual world, and what the lanes' tests ask of it. */
export async function mailWorld(options?: Parameters<typeof testWorld>[0]) {
  const world = await testWorld(options);
  const { db } = world.services;
  return {
    ...world,
    /** Those of the server's mails that went to subscribers. */
    readers: (server = world.smtp) =>
      server.mails
        .map(({ to }) => to)
        .filter((to) => /^reader\d/.test(to))
        .sort(),
    /** How many of the event's deliveries to subscribers are in this state. */
    count: (eventId: string, state: 'SENT' | 'FAILED' | 'PENDING') =>
      db.delivery.count({ where: { eventId, state, reason: 'SUBSCRIBER' } }),
    suppressed: () => db.recipient.count({ where: { suppression: { not: null } } }),
    pauses: () => world.services.logged.filter(({ msg }) => msg === 'lane_paused').length,
    codes: async () => (await world.warnings()).map(({ code }) => code),
    troubles: async () =>
      (await db.event.findMany({ where: { type: 'delivery.trouble' } })).map(({ teamView }) => teamView.data),
    lane: async (name = 'E-mail') =>
      (
        await world.gql(`{ project(slug: "${project}") { lanes {
          name pauseCause failoverCause failure learntPace { perSecond connections } } } }`)
      ).project.lanes.find((lane) => lane.name === name),
    useProviders: (primary: object, fallback?: object) => useProviders(world, primary, fallback),
    /** Gives the project a second SMTP server, behind the world's own. */
    async secondProvider() {
      const second = await startSmtpServer();
      onTestFinished(() => second.stop());
      await useProviders(world, providerAt(world.smtp), providerAt(second));
      return second;
    },
  };
}

export const providerAt = ({ host, port }: TestSmtpServer) => ({ smtp: { host, port, tls: 'NONE' } });

function useProviders(world: TestWorld, primary: object, fallback?: object) {
  const settings = { from: 'status@example.com', primary, fallback };
  return world.mutate('mailSetupUpdate', { project, choice: 'OWN', settings });
}
