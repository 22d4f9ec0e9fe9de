import type { Member, Role } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { type Actor, hasRole } from './actor.ts';
import { changeAccess } from './changes.ts';
import { activeMembers, projectIdsOf } from './team.ts';

/** Changes the role of someone who has one. Only an invitation gives a first role. */
export function setRole(services: Services, projectId: string, member: Member, role: Role): Promise<void> {
  return changeAccess(services, async (tx) => {
    if (role !== 'ADMIN' || member.owner) await stepDown(tx, member, [projectId]);
    await tx.membership.updateMany({ where: { projectId, memberId: member.id }, data: { role } });
  });
}

export function removeMember(services: Services, projectId: string, member: Member): Promise<void> {
  return changeAccess(services, async (tx) => {
    await stepDown(tx, member, [projectId]);
    await tx.membership.deleteMany({ where: { projectId, memberId: member.id } });
  });
}

/** Deactivating reaches all of a member's projects, so it takes an admin of them all. */
export function mayDeactivate(actor: Actor, member: Member, projectIds: string[]): boolean {
  if (member.owner || member.id === actor.member?.id) return false;
  return actor.everywhere || (projectIds.length > 0 && projectIds.every((id) => hasRole(actor, id, 'ADMIN')));
}

/** Deactivates or reactivates an account. Returns the ids of the projects that this concerns. */
export function setActive(
  services: Services,
  actor: Actor,
  member: Member,
  active: boolean,
): Promise<string[]> {
  return changeAccess(services, async (tx) => {
    const projectIds = await projectIdsOf(tx, member.id);
    if (!mayDeactivate(actor, member, projectIds)) {
      const rule =
        "This takes an admin of all the member's projects, and is never done to oneself or the owner.";
      throw inputError('NOT_ALLOWED', ['member'], rule);
    }
    if (!active) {
      await stepDown(tx, member, projectIds);
      await tx.session.deleteMany({ where: { memberId: member.id } });
    }
    const deactivatedAt = active ? null : (member.deactivatedAt ?? services.clock.now());
    await tx.member.update({ where: { id: member.id }, data: { deactivatedAt } });
    return projectIds;
  });
}

/** Refuses the last admin, and withdraws the member's invitations, which would let them back in. */
async function stepDown(tx: Transaction, member: Member, projectIds: string[]): Promise<void> {
  if (member.owner) throw inputError('NOT_ALLOWED', ['member'], 'The owner is an admin of every project.');
  for (const projectId of projectIds) {
    const admins = (await activeMembers(tx, projectId)).filter(({ role }) => role === 'ADMIN');
    if (admins.length === 1 && admins[0]?.id === member.id) {
      throw inputError(
        'NOT_ALLOWED',
        ['member'],
        'This is the last admin. Make someone else an admin first.',
      );
    }
  }
  await tx.invitation.deleteMany({ where: { inviterId: member.id, projectId: { in: projectIds } } });
}
