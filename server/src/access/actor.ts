import type { Member, Role } from '../generated/prisma/client.ts';

/** Whoever is behind a request: a member, a project's API key, or the admin key. */
export interface Actor {
  /** Null for a key. */
  member: Member | null;
  /** The owner and the admin key are admins of every project. */
  everywhere: boolean;
  /** By project id. */
  roles: Map<string, Role>;
}

const ranks: Record<Role, number> = { VIEWER: 1, RESPONDER: 2, ADMIN: 3 };

export function roleIn(actor: Actor, projectId: string): Role | null {
  return actor.everywhere ? 'ADMIN' : (actor.roles.get(projectId) ?? null);
}

export function hasRole(actor: Actor, projectId: string, needed: Role): boolean {
  const role = roleIn(actor, projectId);
  return role !== null && ranks[role] >= ranks[needed];
}
