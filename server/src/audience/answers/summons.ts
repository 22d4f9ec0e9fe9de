import { type Actor, mayRespond } from '../../access/actor.ts';
import { activeMembers } from '../../access/team.ts';
import type { Incident, Member, Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { readAcknowledgeLink } from './links.ts';

/** What a personal link stands for at this moment. */
export interface Summons {
  incident: Incident & { project: Project };
  actor: Actor & { member: Member };
}

/** Null if we did not sign the link, or its member is no longer a responder or an admin of the incident's project. */
export async function summonsOf(services: Services, token: string): Promise<Summons | null> {
  const { db } = services;
  const link = readAcknowledgeLink(services, token);
  if (!link) return null;
  const incident = await db.incident.findUnique({
    where: { id: link.incidentId, project: { deletedAt: null } },
    include: { project: true },
  });
  if (!incident) return null;

  const member = (await activeMembers(db, incident.projectId)).find(({ id }) => id === link.memberId);
  if (!member || !mayRespond(member)) return null;
  return {
    incident,
    actor: { member, everywhere: false, roles: new Map([[incident.projectId, 'RESPONDER']]) },
  };
}
