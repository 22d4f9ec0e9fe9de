import { networkOf, takeTry, type ThrottleRule } from '../../access/throttle.ts';
import type { DropReason, SignUpSettings } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS, MINUTE_MS } from '../../platform/time.ts';
import type { PublicForm } from './sign-up-settings.ts';

const COUNTED_DAYS = 30;

/** Counts a request against its client, across all forms. Clients without an IP share one allowance. */
export function clientMayAsk(
  services: Services,
  settings: SignUpSettings,
  ip: string | null,
): Promise<boolean> {
  const { ipLimit, ipMinutes, ipLockoutMinutes, sharedLimit, sharedMinutes } = settings;
  if (!ip)
    return passes(services, settings, 'SHARED', '', {
      limit: sharedLimit,
      windowMs: sharedMinutes * MINUTE_MS,
    });
  const rule = { limit: ipLimit, windowMs: ipMinutes * MINUTE_MS, lockoutMs: ipLockoutMinutes * MINUTE_MS };
  return passes(services, settings, 'IP', networkOf(ip), rule);
}

export function addressMayBeMailed(
  services: Services,
  settings: SignUpSettings,
  form: PublicForm,
  address: string,
): Promise<boolean> {
  const rule = { limit: settings.addressLimit, windowMs: settings.addressMinutes * MINUTE_MS };
  return passes(services, settings, 'ADDRESS', `${form} ${address}`, rule);
}

async function passes(
  services: Services,
  { projectId }: SignUpSettings,
  reason: DropReason,
  subject: string,
  rule: Omit<ThrottleRule, 'name'>,
): Promise<boolean> {
  const allowed = await takeTry(
    services,
    { name: `forms ${reason}`, ...rule },
    `${projectId} ${subject}`,
  ).catch((error: unknown) => {
    // Nobody is kept from subscribing or leaving by a fault of ours.
    services.log.error({ err: error, projectId }, 'throttle_failed');
    return true;
  });
  if (!allowed) await countDropped(services, projectId, reason);
  return allowed;
}

export async function countDropped(
  { db, clock, log }: Services,
  projectId: string,
  reason: DropReason,
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "DroppedRequests" AS old ("projectId", day, reason, count)
    VALUES (${projectId}::uuid, ${clock.now().toISOString().slice(0, 10)}::date, ${reason}::"DropReason", 1)
    ON CONFLICT ("projectId", day, reason) DO UPDATE SET count = old.count + 1`.catch((error: unknown) =>
    log.error({ err: error, projectId }, 'throttle_failed'),
  );
}

export interface Dropped {
  reason: DropReason;
  today: number;
  last30Days: number;
}

export function droppedRequests({ db, clock }: Services, projectId: string): Promise<Dropped[]> {
  const today = clock.now().toISOString().slice(0, 10);
  return db.$queryRaw`
    SELECT known.reason::text,
      coalesce(sum(count) FILTER (WHERE day = ${today}::date), 0)::int AS today,
      coalesce(sum(count), 0)::int AS "last30Days"
    FROM unnest(enum_range(NULL::"DropReason")) known (reason)
    LEFT JOIN "DroppedRequests" d ON d.reason = known.reason AND "projectId" = ${projectId}::uuid
      AND day > ${today}::date - ${COUNTED_DAYS}::int
    GROUP BY known.reason ORDER BY known.reason`;
}

export async function forgetOldCounts({ db, clock }: Services): Promise<void> {
  const cutOff = new Date(clock.now().getTime() - COUNTED_DAYS * DAY_MS);
  await db.droppedRequests.deleteMany({ where: { day: { lt: cutOff } } });
}
