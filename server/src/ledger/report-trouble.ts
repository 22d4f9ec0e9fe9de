import { projectView } from '../events/project-view.ts';
import { publish } from '../events/publish.ts';
import type { Services } from '../platform/services.ts';
import { consoleUrl } from '../platform/urls.ts';
import type { KnownLane } from './lanes.ts';

/** Tells the project's admins, at most once a day for a lane, that nothing gets through, or that its second provider is in use. */
export async function reportTrouble(
  { db, settings, clock }: Services,
  lane: Pick<KnownLane, 'id' | 'project' | 'destination' | 'channel'>,
  cause: string,
  { failsOver = false } = {},
): Promise<void> {
  const { project, destination, channel } = lane;
  const createdAt = clock.now();
  const idempotencyKey = `${failsOver ? 'failover' : 'trouble'} ${lane.id} ${createdAt.toISOString().slice(0, 10)}`;
  const url = consoleUrl(settings, project, destination ? '/destinations' : '');
  const data = { title: destination?.name ?? channel.label, cause, url, failsOver };

  await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Lane" WHERE id = ${lane.id} FOR NO KEY UPDATE`;
    if (await tx.event.findFirst({ where: { projectId: project.id, idempotencyKey } })) return;
    const teamView = { project: projectView(settings, project), data };
    await publish(tx, { type: 'delivery.trouble', teamView, publicView: null, idempotencyKey, createdAt });
  });
}
