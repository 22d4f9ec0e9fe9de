import type { Member, Membership, Role } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { type Actor, hasRole } from './actor.ts';
import { changeAccess } from './changes.ts';
import { signOutEverywhere } from './standing.ts';
import { activeMembers } from './team.ts';

const endResetLinks = { resetRound: { increment: 1 } };

/** Changes the role of someone who has one. Only an invitation or a sign-on rule gives a first role. */
export function setRole(services: Services, projectId: string, member: Member, role: Role): Promise<void> {
  return changeAccess(services, async (tx) => {
    if (
      await tx.membership.count({ where: { projectId, memberId: member.id, signOnRuleId: { not: null } } })
    ) {
      const message = 'This role comes from a sign-on rule. Change the rule, or the claims at the provider.';
      throw inputError('NOT_ALLOWED', ['role'], message);
    }
    if (role !== 'ADMIN' || member.owner) await stepDown(tx, member, [projectId], role);
    await tx.membership.updateMany({ where: { projectId, memberId: member.id }, data: { role } });
  });
}

export function removeMember(services: Services, projectId: string, member: Member): Promise<void> {
  return changeAccess(services, async (tx) => {
    await stepDown(tx, member, [projectId], null);
    await tx.membership.deleteMany({ where: { projectId, memberId: member.id } });
    await tx.memberDevice.deleteMany({ where: { projectId, memberId: member.id } });
  });
}

export type Account = Member & { memberships: Membership[] };

/** Deactivating signs a member out, so it takes an admin of every project in which they are active. */
export function mayDeactivate(actor: Actor, { id, owner, memberships }: Account): boolean {
  if (owner || id === actor.member?.id) return false;
  const active = memberships.filter(({ deactivatedAt }) => !deactivatedAt);
  return actor.everywhere || active.every(({ projectId }) => hasRole(actor, projectId, 'ADMIN'));
}

export function mayReactivate(actor: Actor, { deactivatedAt }: Account): boolean {
  return actor.everywhere || !deactivatedAt;
}

/**
 * The owner and the admin key deactivate the account. Any other admin deactivates the member in their own projects,
 * and so cannot keep an address out of the others. Returns the ids of the projects that this concerns.
 */
export function deactivate(services: Services, actor: Actor, { id }: Member): Promise<string[]> {
  return changeAccess(services, async (tx) => {
    const account = await accountOf(tx, id);
    if (!mayDeactivate(actor, account)) {
      const rule =
        "This takes an admin of all the member's projects, and is never done to oneself or the owner.";
      throw inputError('NOT_ALLOWED', ['member'], rule);
    }
    const projectIds = administeredBy(actor, account);
    await stepDown(tx, account, projectIds, null);

    const data = { deactivatedAt: services.clock.now() };
    const { count } = actor.everywhere
      ? await tx.member.updateMany({ where: { id, deactivatedAt: null }, data })
      : await tx.membership.updateMany({ where: { memberId: id, deactivatedAt: null }, data });
    if (count > 0)
      await tx.member.update({ where: { id }, data: { ...signOutEverywhere, ...endResetLinks } });
    return projectIds;
  });
}

/** Undoes as much of a deactivation as the actor could have done. Returns the ids of the projects that this concerns. */
export function reactivate(services: Services, actor: Actor, { id }: Member): Promise<string[]> {
  return changeAccess(services, async (tx) => {
    const account = await accountOf(tx, id);
    if (!mayReactivate(actor, account))
      throw inputError(
        'NOT_ALLOWED',
        ['member'],
        "The installation's owner deactivated this account. Ask them.",
      );
    const projectIds = administeredBy(actor, account);
    const data = { deactivatedAt: null };
    await tx.membership.updateMany({ where: { memberId: id, projectId: { in: projectIds } }, data });
    // An earlier version deactivated accounts without ending their links.
    if (account.deactivatedAt) await tx.member.update({ where: { id }, data: { ...data, ...endResetLinks } });
    return projectIds;
  });
}

function accountOf(tx: Transaction, id: string): Promise<Account> {
  return tx.member.findUniqueOrThrow({ where: { id }, include: { memberships: true } });
}

function administeredBy(actor: Actor, { memberships }: Account): string[] {
  return memberships.map(({ projectId }) => projectId).filter((id) => hasRole(actor, id, 'ADMIN'));
}

/** Ends what a member may no longer hold, now that they have only a lower role or none. */
export async function letGo(
  tx: Transaction,
  memberId: string,
  projectIds: string[],
  role: Role | null,
): Promise<void> {
  const projectId = { in: projectIds };
  // Their invitations would let them back in.
  await tx.invitation.deleteMany({ where: { inviterId: memberId, projectId } });
  if (role === 'RESPONDER') return;
  // An open incident must not look handled by someone who cannot work on it. A resolved one keeps its record.
  await tx.incident.updateMany({
    where: { projectId, assigneeId: memberId, status: { not: 'RESOLVED' } },
    data: { assigneeId: null },
  });
}

/** As `letGo`, but refuses the owner and the last admin. */
async function stepDown(
  tx: Transaction,
  member: Member,
  projectIds: string[],
  to: Role | null,
): Promise<void> {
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
  await letGo(tx, member.id, projectIds, to);
}
