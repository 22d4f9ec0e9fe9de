import type { Actor } from '../access/actor.ts';
import { authorOf } from '../access/author.ts';
import { ACCESS_TOPIC } from '../access/changes.ts';
import type { Project } from '../generated/prisma/client.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { inputError } from '../platform/input.ts';
import { enqueue } from '../platform/jobs.ts';
import { announceOnCommit } from '../platform/live.ts';
import type { Services } from '../platform/services.ts';
import { changeProject } from '../status/change.ts';
import { setHostname } from '../status/hostnames.ts';

/**
 * Closes every way into a project and stops its sending, which is quick at any size. `erase-projects.ts` then removes
 * its rows. `confirmation` is the slug, typed once more.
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
  await changeProject(services, projectId, async ({ tx, now }) => {
    // No slug can have a space, so nothing finds the project by this one, and its old slug is free.
    await tx.project.update({
      where: { id: projectId },
      data: { deletedAt: now, slug: `deleted ${projectId}` },
    });
    const where = { projectId };
    await tx.event.updateMany({
      where: { projectId, pruned: false, reach: { not: 'PERSON' } },
      data: { sending: 'CANCELLED' },
    });
    await tx.subscriberImport.updateMany({ where, data: { state: 'FAILED' } });
    await tx.invitation.deleteMany({ where });
    await tx.membership.deleteMany({ where });
    await tx.serviceAccount.deleteMany({ where });
    await announceOnCommit(tx, ACCESS_TOPIC);
    await enqueue(tx, 'eraseDeletedProjects', {});
  });
  // The audit log goes with the project.
  const { actorKind, actorId } = authorOf(actor);
  services.log.info({ projectId, slug: project.slug, actorKind, actorId }, 'project_deleted');
}
