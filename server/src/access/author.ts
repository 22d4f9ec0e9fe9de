import type { ActorKind, Member, Prisma } from '../generated/prisma/client.ts';
import type { Actor } from './actor.ts';

/**
 * Who is behind a change. The name is a copy, so that the record outlives whoever it names. A row keeps it in a JSON
 * column, as a rule `madeBy`. It is for the team alone.
 */
export type Author = { actorKind: ActorKind; actorId: string | null; actorName: string };

/** Belfry itself, as when a timer starts maintenance. */
export const systemAuthor: Author = { actorKind: 'SYSTEM', actorId: null, actorName: 'Belfry' };

export function memberAuthor({ id, name }: Member): Author {
  return { actorKind: 'MEMBER', actorId: id, actorName: name };
}

/** An approved proposal is the approver's change. Its name says both, so that every record and export does. */
export function authorOf(actor: Actor): Author {
  const author = ownAuthor(actor);
  return actor.proposer
    ? { ...author, actorName: `${author.actorName}, as proposed by ${actor.proposer}` }
    : author;
}

function ownAuthor({ member, personalKey, account }: Actor): Author {
  if (member && personalKey)
    return memberAuthor({ ...member, name: `${member.name} (key “${personalKey.name}”)` });
  if (member) return memberAuthor(member);
  if (account) return { actorKind: 'SERVICE_ACCOUNT', actorId: account.id, actorName: account.name };
  return { actorKind: 'ADMIN_KEY', actorId: null, actorName: 'Admin key' };
}

export function commandAuthor(name: string): Author {
  return { actorKind: 'COMMAND', actorId: null, actorName: name };
}

/** Reads a JSON column. It is empty in rows from before authors were kept. */
export function storedAuthor(column: Prisma.JsonValue): Author | null {
  return column as Author | null;
}
