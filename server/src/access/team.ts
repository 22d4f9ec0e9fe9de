import type { Member, Project, Role } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';

export type MemberWithRole = Member & { role: Role };

/** Everyone with a role in the project, by name: the owner too, and those who are deactivated. */
export async function allMembers(tx: Transaction, projectId: string): Promise<MemberWithRole[]> {
  const members = await tx.member.findMany({
    where: { OR: [{ owner: true }, { memberships: { some: { projectId } } }] },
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

/** The ids of the projects in which the member was given a role, oldest first. */
export async function projectIdsOf(tx: Transaction, memberId: string): Promise<string[]> {
  const memberships = await tx.membership.findMany({ where: { memberId }, orderBy: { projectId: 'asc' } });
  return memberships.map(({ projectId }) => projectId);
}

/** Oldest first. The owner is in them all. */
export function projectsOf(tx: Transaction, { id, owner }: Member): Promise<Project[]> {
  const where = owner ? {} : { memberships: { some: { memberId: id } } };
  return tx.project.findMany({ where, orderBy: { id: 'asc' } });
}
