import type { Project } from '../generated/prisma/client.ts';
import type { Change } from './change.ts';
import { tellKeptBack } from './component-publishing.ts';
import { releaseIncident } from './incidents/release.ts';

/**
 * Starts or ends a rehearsal, in which messages are captured instead of sent. Whatever is waiting goes first,
 * so that no rehearsed message is sent for real, and no real one is captured.
 */
export async function setRehearsal(change: Change, rehearsal: boolean): Promise<Project> {
  const { tx, project } = change;
  if (rehearsal === project.rehearsal) return project;

  const held = await tx.incident.findMany({ where: { projectId: project.id, heldUntil: { not: null } } });
  for (const { id } of held) await releaseIncident(change, id);
  await tellKeptBack(change, { not: null });
  return tx.project.update({ where: { id: project.id }, data: { rehearsal } });
}
