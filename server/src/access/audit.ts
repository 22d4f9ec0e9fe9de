import type { AuditEntry, Member } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import type { Actor } from './actor.ts';

export type Author = Pick<AuditEntry, 'actorKind' | 'actorId' | 'actorName'>;

/** Something in a project that was changed. */
export interface Changed {
  projectId: string;
  /** Its name or id. Null for the project itself. */
  subject?: string | null;
}

/** A field that was given. Its value is null unless it is known to be harmless. */
export type Detail = { field: string; value: string | null };

export function memberAuthor({ id, name }: Member): Author {
  return { actorKind: 'MEMBER', actorId: id, actorName: name };
}

export function authorOf({ member, account }: Actor): Author {
  if (member) return memberAuthor(member);
  if (account) return { actorKind: 'SERVICE_ACCOUNT', actorId: account.id, actorName: account.name };
  return { actorKind: 'ADMIN_KEY', actorId: null, actorName: 'Admin key' };
}

/** Mutations are recorded by `graphql/supervise.ts`. Call this for what is done in another way. */
export async function recordAudit(
  { db, clock }: Services,
  author: Author,
  action: string,
  changed: Changed[],
  details: Detail[] = [],
): Promise<void> {
  const at = clock.now();
  await db.auditEntry.createMany({
    data: changed.map((one) => ({ ...one, ...author, at, action, details })),
  });
}
