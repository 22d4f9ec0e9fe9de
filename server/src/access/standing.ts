import type { Member, Membership, Role, SignInMethod } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import type { Actor } from './actor.ts';
import { hasOneTimeCodes, policyOf } from './policy.ts';
import { roleByHandOf } from './team.ts';

/** What a member's session or personal key is worth at present. */
export interface Standing {
  actor: Actor;
  /** The owner requires one-time codes, and the member has yet to set them up. */
  owesCodes: boolean;
}

/** How to read a member for `standingOf`. */
export const withMemberships = { include: { memberships: { where: { deactivatedAt: null } } } };

/** The part of a member's update that ends everything that acts as them. */
export const signOutEverywhere = { sessions: { deleteMany: {} }, personalKeys: { deleteMany: {} } };

/** Applies the owner's sign-in policy. Null if that way of signing in is switched off. */
export async function standingOf(
  services: Services,
  member: Member & { memberships: Membership[] },
  method: SignInMethod,
): Promise<Standing | null> {
  const policy = method === 'PASSWORD' ? await policyOf(services) : null;
  if (policy && !policy.passwords) return null;

  const roles = new Map<string, Role>();
  for (const membership of member.memberships) {
    // A password does not ask the provider, so it would keep a role alive after the claim behind it had gone.
    const role = method === 'PASSWORD' ? roleByHandOf(membership) : membership.role;
    if (role) roles.set(membership.projectId, role);
  }
  const owesCodes = !!policy?.codesRequired && !(await hasOneTimeCodes(services, member.id));
  return { actor: { member, everywhere: member.owner, roles, signedInBy: method }, owesCodes };
}
