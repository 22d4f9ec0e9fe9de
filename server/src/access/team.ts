import type { Member, Membership, Project, Role } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';

export type MemberWithRole = Member & { role: Role; roleFromSignOn: boolean };

/** The role that a member has whatever their claims. */
export function roleByHandOf({ role, roleByHand, signOnRuleId }: Membership): Role | null {
  return signOnRuleId ? roleByHand : role;
}

/** Everyone with a role in the project, by name: the owner too, and those who are deactivated, here or everywhere. */
export async function allMembers(tx: Transaction, projectId: string): Promise<MemberWithRole[]> {
  const members = await tx.member.findMany({
    where: { OR: [{ owner: true }, { memberships: { some: { projectId } } }] },
    include: { memberships: { where: { projectId } } },
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
  });
  return members.flatMap(({ memberships, ...member }) => {
    const role = member.owner ? 'ADMIN' : memberships[0]?.role;
    const deactivatedAt = member.deactivatedAt ?? memberships[0]?.deactivatedAt ?? null;
    const roleFromSignOn = !!memberships[0]?.signOnRuleId;
    return role ? [{ ...member, role, roleFromSignOn, deactivatedAt }] : [];
  });
}

export async function activeMembers(tx: Transaction, projectId: string): Promise<MemberWithRole[]> {
  return (await allMembers(tx, projectId)).filter((member) => member.deactivatedAt === null);
}

/** The ids of the projects in which the member was given a role, oldest first. */
export async function projectIdsOf(tx: Transaction, memberId: string): Promise<string[]> {
  const memberships = await tx.membership.findMany({ where: { memberId }, orderBy: { projectId: 'asc' } });
  return memberships.map(({ projectId }) => projectId);
}

/** Oldest first. The owner is in them all. */
export function projectsOf(tx: Transaction, { id, owner }: Member): Promise<Project[]> {
  const where = owner ? { deletedAt: null } : { memberships: { some: { memberId: id } } };
  return tx.project.findMany({ where, orderBy: { id: 'asc' } });
}

/**
 * Whether the member may not sign in. The owner can deactivate an account. Projects' admins can only deactivate it
 * in their own projects, so when they all have, an invitation from another project opens the door again.
 */
export async function isShutOut(tx: Transaction, member: Member, now: Date): Promise<boolean> {
  if (member.deactivatedAt) return true;
  const memberships = await tx.membership.findMany({ where: { memberId: member.id } });
  if (memberships.length === 0 || memberships.some(({ deactivatedAt }) => !deactivatedAt)) return false;
  return (await tx.invitation.count({ where: { email: member.email, expiresAt: { gt: now } } })) === 0;
}
