import type { Member, Session, SignInMethod } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS } from '../platform/time.ts';
import type { Actor } from './actor.ts';
import { ACCESS_TOPIC } from './changes.ts';
import { type Standing, standingOf, withMemberships } from './standing.ts';
import { randomToken } from './tokens.ts';

/** A sign-on lasts a day, so that whoever the provider has dropped is soon out of Belfry too. */
const lifetimesMs: Record<SignInMethod, number> = { PASSWORD: 30 * DAY_MS, SIGN_ON: DAY_MS, COMMAND: DAY_MS };

export const LONGEST_SESSION_SECONDS = Math.max(...Object.values(lifetimesMs)) / 1000;

const MAX_USER_AGENT_LENGTH = 300;

/** What tells a member's sessions apart. */
interface Device {
  ip?: string;
  userAgent?: string;
}

/** Returns the cookie's value, of which only a hash is stored. */
export async function startSession(
  { db, vault, clock }: Services,
  member: Member,
  method: SignInMethod = 'PASSWORD',
  { ip, userAgent }: Device = {},
): Promise<string> {
  const token = randomToken();
  const now = clock.now();
  await db.session.deleteMany({ where: { memberId: member.id, expiresAt: { lte: now } } });
  // A password that was being checked during its replacement, or a deactivation, starts no session that outlives that.
  await db.$executeRaw`
    INSERT INTO "Session" ("tokenHash", "memberId", "expiresAt", method, ip, "userAgent")
    SELECT ${vault.hash('session', token)}, id, ${new Date(now.getTime() + lifetimesMs[method])},
      ${method}::"SignInMethod", ${ip ?? null}, ${userAgent?.slice(0, MAX_USER_AGENT_LENGTH) ?? null}
    FROM "Member"
    WHERE id = ${member.id}::uuid AND "passwordHash" IS NOT DISTINCT FROM ${member.passwordHash}
      AND "deactivatedAt" IS NULL AND "resetRound" = ${member.resetRound}
    FOR SHARE`;
  return token;
}

export async function endSession({ db, vault, live }: Services, token: string): Promise<void> {
  await db.session.deleteMany({ where: { tokenHash: vault.hash('session', token) } });
  live.announce(ACCESS_TOPIC);
}

export interface OwnSession extends Session {
  id: string;
  startedAt: Date;
  current: boolean;
}

/** Newest first. `token` is that of the browser that asks. */
export async function sessionsOf(
  { db, vault, clock }: Services,
  member: Member,
  token: string | undefined,
): Promise<OwnSession[]> {
  const sessions = await db.session.findMany({
    where: { memberId: member.id, expiresAt: { gt: clock.now() } },
  });
  return sessions
    .map((session) => ({
      ...session,
      id: Buffer.from(session.tokenHash).toString('hex'),
      startedAt: new Date(session.expiresAt.getTime() - lifetimesMs[session.method]),
      current: token !== undefined && vault.hash('session', token).equals(session.tokenHash),
    }))
    .sort((a, b) => b.startedAt.getTime() - a.startedAt.getTime());
}

export async function endSessionById({ db, live }: Services, member: Member, id: string): Promise<void> {
  await db.session.deleteMany({ where: { memberId: member.id, tokenHash: Buffer.from(id, 'hex') } });
  live.announce(ACCESS_TOPIC);
}

export async function endOtherSessions(
  { db, vault, live }: Services,
  member: Member,
  token: string,
): Promise<void> {
  await db.session.deleteMany({
    where: { memberId: member.id, tokenHash: { not: vault.hash('session', token) } },
  });
  live.announce(ACCESS_TOPIC);
}

export async function actorOfSession(services: Services, token: string): Promise<Actor | null> {
  const found = await lookUp(services, token);
  return found && !found.owesCodes ? found.actor : null;
}

/** The holder of a session that is good for nothing but setting up the one-time codes that the owner requires. */
export async function memberOwingCodes(
  services: Services,
  token: string | undefined,
): Promise<Member | null> {
  const found = token ? await lookUp(services, token) : null;
  return found?.owesCodes ? found.actor.member : null;
}

async function lookUp(services: Services, token: string): Promise<Standing | null> {
  const { db, vault, clock } = services;
  const session = await db.session.findUnique({
    where: {
      tokenHash: vault.hash('session', token),
      expiresAt: { gt: clock.now() },
      member: { deactivatedAt: null },
    },
    include: { member: withMemberships },
  });
  // The member is null if they were deleted between the two reads that Prisma makes.
  return session?.member ? standingOf(services, session.member, session.method) : null;
}
