import type { Member } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import type { Actor } from './actor.ts';
import { randomToken } from './tokens.ts';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

/** Returns the cookie's value, of which only a hash is stored. */
export async function startSession({ db, vault, clock }: Services, member: Member): Promise<string> {
  const token = randomToken();
  const now = clock.now();
  await db.session.deleteMany({ where: { memberId: member.id, expiresAt: { lte: now } } });
  await db.session.create({
    data: {
      tokenHash: vault.hash('session', token),
      memberId: member.id,
      expiresAt: new Date(now.getTime() + SESSION_SECONDS * 1000),
    },
  });
  return token;
}

export async function endSession({ db, vault }: Services, token: string): Promise<void> {
  await db.session.deleteMany({ where: { tokenHash: vault.hash('session', token) } });
}

export async function actorOfSession({ db, vault, clock }: Services, token: string): Promise<Actor | null> {
  const member = await db.member.findFirst({
    where: {
      sessions: { some: { tokenHash: vault.hash('session', token), expiresAt: { gt: clock.now() } } },
    },
    include: { memberships: true },
  });
  if (!member) return null;
  const roles = new Map(member.memberships.map(({ projectId, role }) => [projectId, role]));
  return { member, everywhere: member.owner, roles };
}
