import { forgetTries, networkOf, returnTry, takeTry, type ThrottleRule } from '../../access/throttle.ts';
import type { DropReason, SignUpSettings } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS, MINUTE_MS } from '../../platform/time.ts';
import type { LinkedSubscriber } from './links.ts';
import { type PublicForm, publicForms, signUpSettings } from './sign-up-settings.ts';

const COUNTED_DAYS = 30;

/** The longest that a throttle keeps a mail back. Everyone is told, since nobody learns whether it applies to them. */
export interface Waits {
  addressWaitMinutes: number;
  networkWaitMinutes: number;
}

export function waitsOf({ addressMinutes, ipLockoutMinutes }: SignUpSettings): Waits {
  return { addressWaitMinutes: addressMinutes, networkWaitMinutes: ipLockoutMinutes };
}

/** Counts a request against its client, across all forms. Clients without an IP share one allowance. */
export function clientMayAsk(
  services: Services,
  settings: SignUpSettings,
  ip: string | null,
): Promise<boolean> {
  const { ipLimit, ipMinutes, ipLockoutMinutes, sharedLimit, sharedMinutes } = settings;
  const rule = { limit: ipLimit, windowMs: ipMinutes * MINUTE_MS, lockoutMs: ipLockoutMinutes * MINUTE_MS };
  const shared = { limit: sharedLimit, windowMs: sharedMinutes * MINUTE_MS };
  return passes(
    services,
    ip ? allowance(settings, 'IP', networkOf(ip), rule) : allowance(settings, 'SHARED', '', shared),
  );
}

export function addressMayBeSentTo(
  services: Services,
  settings: SignUpSettings,
  form: PublicForm,
  address: string,
): Promise<boolean> {
  return passes(services, addressAllowance(settings, form, address));
}

/** A request that led to no mail must not keep back the next one. */
export async function returnUnusedMail(
  services: Services,
  projectId: string,
  form: PublicForm,
  address: string,
): Promise<void> {
  const { rule, subject } = addressAllowance(await signUpSettings(services.db, projectId), form, address);
  await returnTry(services, rule, subject).catch(logFault(services, projectId));
}

/** Whoever uses a link that we mailed owns the address, and wanted the mail. So they need not wait for the next. */
export async function resetAddressThrottle(
  services: Services,
  { projectId, contact, recipient }: LinkedSubscriber,
): Promise<void> {
  const address = contact ?? recipient.address;
  if (!address) return;
  const settings = await signUpSettings(services.db, projectId);
  for (const form of publicForms) {
    const { rule, subject } = addressAllowance(settings, form, address);
    await forgetTries(services, rule, subject).catch(logFault(services, projectId));
  }
}

interface Allowance {
  projectId: string;
  reason: DropReason;
  rule: ThrottleRule;
  subject: string;
}

function allowance(
  { projectId }: SignUpSettings,
  reason: DropReason,
  who: string,
  limits: Omit<ThrottleRule, 'name'>,
): Allowance {
  return { projectId, reason, rule: { name: `forms ${reason}`, ...limits }, subject: `${projectId} ${who}` };
}

function addressAllowance(settings: SignUpSettings, form: PublicForm, address: string): Allowance {
  const limits = { limit: settings.addressLimit, windowMs: settings.addressMinutes * MINUTE_MS };
  return allowance(settings, 'ADDRESS', `${form} ${address}`, limits);
}

async function passes(services: Services, { projectId, reason, rule, subject }: Allowance): Promise<boolean> {
  const isRefused = (await takeTry(services, rule, subject).catch(logFault(services, projectId))) === false;
  if (isRefused) await countDropped(services, projectId, reason);
  return !isRefused;
}

/** Nobody is kept from subscribing or leaving by a fault of ours. */
function logFault({ log }: Services, projectId: string): (error: unknown) => void {
  return (error) => log.error({ err: error, projectId }, 'throttle_failed');
}

export async function countDropped(services: Services, projectId: string, reason: DropReason): Promise<void> {
  const { db, clock } = services;
  await db.$executeRaw`
    INSERT INTO "DroppedRequests" AS old ("projectId", day, reason, count)
    VALUES (${projectId}::uuid, ${clock.now().toISOString().slice(0, 10)}::date, ${reason}::"DropReason", 1)
    ON CONFLICT ("projectId", day, reason) DO UPDATE SET count = old.count + 1`.catch(
    logFault(services, projectId),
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
