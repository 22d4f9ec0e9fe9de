import ipaddr from 'ipaddr.js';
import type { Services } from '../platform/services.ts';

export interface ThrottleRule {
  name: string;
  /** How many tries a subject has, counted from its first for `windowMs`. */
  limit: number;
  windowMs: number;
  /** The wait after the last allowed try. Without it, the rest of the window. */
  lockoutMs?: number;
}

/**
 * Counts a try and says whether it is allowed. Call it before the work, so that concurrent tries
 * cannot all pass. A refused try does not lengthen the wait.
 */
export async function takeTry(services: Services, rule: ThrottleRule, subject: string): Promise<boolean> {
  const now = services.clock.now();
  const windowEnd = new Date(now.getTime() + rule.windowMs);
  const lockoutEnd = rule.lockoutMs === undefined ? null : new Date(now.getTime() + rule.lockoutMs);
  const firstEnd = (rule.limit === 1 && lockoutEnd) || windowEnd;

  // Through the pool, so that the try still counts when the mutation that made it is rolled back.
  await services.pool.query(
    `DELETE FROM "Throttle" WHERE subject IN (
       SELECT subject FROM "Throttle" WHERE "resetsAt" < $1 LIMIT 100 FOR UPDATE SKIP LOCKED)`,
    [now],
  );
  const { rowCount } = await services.pool.query(
    `INSERT INTO "Throttle" AS old (subject, tries, "resetsAt") VALUES ($1, 1, $2)
     ON CONFLICT (subject) DO UPDATE SET
       tries = CASE WHEN old."resetsAt" <= $3 THEN 1 ELSE old.tries + 1 END,
       "resetsAt" = CASE
         WHEN old."resetsAt" <= $3 THEN excluded."resetsAt"
         WHEN old.tries + 1 = $4 THEN coalesce($5, old."resetsAt")
         ELSE old."resetsAt" END
     WHERE old."resetsAt" <= $3 OR old.tries < $4`,
    [hashOf(services, rule, subject), firstEnd, now, rule.limit, lockoutEnd],
  );
  return rowCount === 1;
}

/** Gives back a try that turned out well, so that only failures count. */
export async function returnTry(services: Services, rule: ThrottleRule, subject: string): Promise<void> {
  await services.pool.query('UPDATE "Throttle" SET tries = tries - 1 WHERE subject = $1 AND tries > 0', [
    hashOf(services, rule, subject),
  ]);
}

/** Gives a subject all its tries again. */
export async function forgetTries(services: Services, rule: ThrottleRule, subject: string): Promise<void> {
  await services.db.throttle.deleteMany({ where: { subject: hashOf(services, rule, subject) } });
}

/** The subject that stands for a client. One IPv6 client commonly has a whole /64 to choose from. */
export function networkOf(ip: string): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.toByteArray().slice(0, 8).join('.');
}

function hashOf({ vault }: Services, rule: ThrottleRule, subject: string): Buffer<ArrayBuffer> {
  return vault.hash(`throttle:${rule.name}`, subject);
}
