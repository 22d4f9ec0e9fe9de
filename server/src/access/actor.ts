import type { Member, PersonalKey, Role, ServiceAccount, SignInMethod } from '../generated/prisma/client.ts';

/** Whoever is behind a request: a member, a service account, or the admin key. */
export interface Actor {
  /** Null for a service account and for the admin key. */
  member: Member | null;
  signedInBy?: SignInMethod;
  /** Set when the member acts through a key of their own, and not in person. */
  personalKey?: PersonalKey;
  /** The holder of a project's API key. */
  account?: ServiceAccount;
  /** The hash of the API key or admin key that was sent. */
  keyHash?: Uint8Array<ArrayBuffer>;
  keyExpiresAt?: Date | null;
  /** A key whose public changes wait for a responder. `graphql/proposals/policy.ts` says what it may do. */
  proposesOnly?: boolean;
  /** While a member carries out a proposal: the name of whoever proposed it. */
  proposer?: string;
  /** The owner and the admin key are admins of every project. */
  everywhere: boolean;
  /** By project id. */
  roles: Map<string, Role>;
}

const ranks: Record<Role, number> = { VIEWER: 1, RESPONDER: 2, ADMIN: 3 };

export function isHigher(role: Role, other: Role | null | undefined): boolean {
  return !other || ranks[role] > ranks[other];
}

export function roleIn(actor: Actor, projectId: string): Role | null {
  return actor.everywhere ? 'ADMIN' : (actor.roles.get(projectId) ?? null);
}

export function hasRole(actor: Actor, projectId: string, needed: Role): boolean {
  const role = roleIn(actor, projectId);
  return role !== null && ranks[role] >= ranks[needed];
}

export function isReadOnly(actor: Actor | null): boolean {
  return !!(actor?.account ?? actor?.personalKey)?.readOnly;
}

/** A project can send mail in the installation's name, so it takes someone who is already trusted with one. */
export function mayCreateProjects({ member, everywhere, roles }: Actor): boolean {
  return everywhere || (member !== null && [...roles.values()].includes('ADMIN'));
}

/** Whether an actor, looked up again, can no longer do all that it could. */
export function lostAccess(before: Actor, now: Actor | null): boolean {
  return !now || [...before.roles].some(([projectId, role]) => !hasRole(now, projectId, role));
}

/** Whether a member's role lets them work on incidents, and so be asked to. */
export function mayRespond({ role }: { role: Role }): boolean {
  return ranks[role] >= ranks.RESPONDER;
}
