import type { Member } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import type { Actor } from './actor.ts';
import { ACCESS_TOPIC } from './changes.ts';
import { randomToken } from './tokens.ts';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

/** Returns the cookie's value, of which only a hash is stored. */
export async function startSession({ db, vault, clock }: Services, member: Member): Promise<string> {
  const token = randomToken();
  const now = clock.now();
  await db.session.deleteMany({ where: { memberId: member.id, expiresAt: { lte: now } } });
  // A password that was being checked during its replacement, or a deactivation, starts no session that outlives that.
  await db.$executeRaw`
    INSERT INTO "Session" ("tokenHash", "memberId", "expiresAt")
    SELECT ${vault.hash('session', token)}, id, ${new Date(now.getTime() + SESSION_SECONDS * 1000)}
    FROM "Member"
    WHERE id = ${member.id}::uuid AND "passwordHash" = ${member.passwordHash}
      AND "deactivatedAt" IS NULL AND "resetRound" = ${member.resetRound}
    FOR SHARE`;
  return token;
}

export async function endSession({ db, vault, live }: Services, token: string): Promise<void> {
  await db.session.deleteMany({ where: { tokenHash: vault.hash('session', token) } });
  live.announce(ACCESS_TOPIC);
}

export async function actorOfSession({ db, vault, clock }: Services, token: string): Promise<Actor | null> {
  const member = await db.member.findFirst({
    where: {
      deactivatedAt: null,
      sessions: { some: { tokenHash: vault.hash('session', token), expiresAt: { gt: clock.now() } } },
    },
    include: { memberships: { where: { deactivatedAt: null } } },
  });
  if (!member) return null;
  const roles = new Map(member.memberships.map(({ projectId, role }) => [projectId, role]));
  return { member, everywhere: member.owner, roles };
}
