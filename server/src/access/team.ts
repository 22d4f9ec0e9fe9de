import type { Member, Prisma, Role } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';

export type MemberWithRole = Member & { role: Role };

function inProject(projectId: string): Prisma.MemberWhereInput {
  return { OR: [{ owner: true }, { memberships: { some: { projectId } } }] };
}

/** Everyone with a role in the project, by name: the owner too, and those who are deactivated. */
export async function allMembers(tx: Transaction, projectId: string): Promise<MemberWithRole[]> {
  const members = await tx.member.findMany({
    where: inProject(projectId),
    include: { memberships: { where: { projectId } } },
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
  });
  return members.flatMap(({ memberships, ...member }) => {
    const role = member.owner ? 'ADMIN' : memberships[0]?.role;
    return role ? [{ ...member, role }] : [];
  });
}

export async function activeMembers(tx: Transaction, projectId: string): Promise<MemberWithRole[]> {
  return (await allMembers(tx, projectId)).filter((member) => member.deactivatedAt === null);
}

export async function canSeeProject(tx: Transaction, memberId: string, projectId: string): Promise<boolean> {
  return (
    (await tx.member.count({ where: { id: memberId, deactivatedAt: null, ...inProject(projectId) } })) > 0
  );
}

/** The ids of the projects in which the member was given a role, oldest first. */
export async function projectIdsOf(tx: Transaction, memberId: string): Promise<string[]> {
  const memberships = await tx.membership.findMany({ where: { memberId }, orderBy: { projectId: 'asc' } });
  return memberships.map(({ projectId }) => projectId);
}
