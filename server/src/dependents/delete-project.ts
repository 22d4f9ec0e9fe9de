import type { Actor } from '../access/actor.ts';
import { authorOf } from '../access/author.ts';
import { ACCESS_TOPIC } from '../access/changes.ts';
import { openAlertsOf } from '../audience/destinations/pagers.ts';
import { destinationKind } from '../channels/registry.ts';
import type { Project } from '../generated/prisma/client.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { inputError } from '../platform/input.ts';
import { enqueue } from '../platform/jobs.ts';
import { announceOnCommit } from '../platform/live.ts';
import type { Services } from '../platform/services.ts';
import { retractIncident } from '../retraction/incident.ts';
import { type Change, changeProject } from '../status/change.ts';
import { setHostname } from '../status/hostnames.ts';

/**
 * Closes every way into a project and stops its sending, except for what resolves its pagers' alerts.
 * `erase-projects.ts` then removes its rows. `confirmation` is the slug, typed once more.
 */
export async function deleteProject(
  services: Services,
  actor: Actor,
  project: Project,
  confirmation: string,
): Promise<void> {
  if (!actor.everywhere) throw inputError('NOT_ALLOWED', null, 'Only the owner can delete a project.');
  if (confirmation !== project.slug)
    throw inputError('INVALID', ['confirmation'], `Type "${project.slug}" to confirm.`);
  const projectId = project.id;
  await refuseIfDeclared(services.db, projectId);

  await setHostname(services, project, { hostname: null });
  await changeProject(services, projectId, async (change) => {
    const { tx, now } = change;
    await resolveAlerts(change);
    // No slug can have a space, so nothing finds the project by this one, and its old slug is free.
    await tx.project.update({
      where: { id: projectId },
      data: { deletedAt: now, slug: `deleted ${projectId}` },
    });
    const where = { projectId };
    // Only those with something left to send: rewriting every event would take too long in an old project.
    await tx.$executeRaw`
      UPDATE "Event" e SET sending = 'CANCELLED'
      WHERE "projectId" = ${projectId}::uuid AND NOT pruned AND reach <> 'PERSON' AND type <> 'incident.retracted'
        AND ("plannedAt" IS NULL
          OR EXISTS (SELECT FROM "Delivery" WHERE "eventId" = e.id AND state IN ('PENDING', 'DEFERRED') OFFSET 0))`;
    await tx.subscriberImport.updateMany({ where, data: { state: 'FAILED' } });
    await tx.invitation.deleteMany({ where });
    await tx.membership.deleteMany({ where });
    await tx.serviceAccount.deleteMany({ where });
    await announceOnCommit(tx, ACCESS_TOPIC);
    await tx.probe.deleteMany({ where: { monitor: { projectId } } });
    await enqueue(tx, 'eraseDeletedProjects', {});
  });
  // The audit log goes with the project.
  const { actorKind, actorId } = authorOf(actor);
  services.log.info({ projectId, slug: project.slug, actorKind, actorId }, 'project_deleted');
}

/** A retraction that tells nobody still resolves the alerts of its incident. */
async function resolveAlerts(change: Change): Promise<void> {
  const { tx, project } = change;
  const destinations = await tx.destination.findMany({ where: { projectId: project.id } });
  for (const pager of destinations.filter(({ channel }) => destinationKind(channel).keepsAlerts)) {
    const incidents = await tx.incident.findMany({ where: { id: { in: await openAlertsOf(tx, pager) } } });
    for (const { id } of incidents) await retractIncident(change, id, { notify: false });
  }
}
