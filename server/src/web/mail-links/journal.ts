import type { FastifyInstance } from 'fastify';
import { JournalFollower } from '../../audience/opt-outs/follower.ts';
import { repeat } from '../../platform/repeat.ts';
import type { Services } from '../../platform/services.ts';

const EVERY_MS = 500;

/** Hands this machine's journal to the database, since a worker may not share its data folder. */
export async function followJournal(app: FastifyInstance, services: Services): Promise<void> {
  const { databaseWatch, log } = services;
  const follower = new JournalFollower(services);
  const catchUp = async (): Promise<void> => (databaseWatch.isAway ? undefined : follower.catchUp());
  const following = repeat('journal', log, EVERY_MS, catchUp);
  app.addHook('onClose', () => following.stop());
  // After a restore, no list or export may show those who have left. The loop logs a failure.
  await catchUp().catch(() => undefined);
}
