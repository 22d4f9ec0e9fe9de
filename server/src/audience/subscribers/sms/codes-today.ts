// Strangers can ask for codes, and each one is billed. So a project sends only so many in a day, by UTC.

import type { SignUpSettings } from '../../../generated/prisma/client.ts';
import type { Transaction } from '../../../platform/database.ts';
import type { Services } from '../../../platform/services.ts';

export async function codesSentToday({ db, clock }: Services, projectId: string): Promise<number> {
  const counted = await db.smsCodeCount.findFirst({ where: { projectId, day: { gte: dayOf(clock.now()) } } });
  return counted?.count ?? 0;
}

/** False once the cap is reached. Requests take turns at the project's one row, so that none slips past it. */
export async function countCode(
  tx: Transaction,
  { projectId, smsDailyCodes }: SignUpSettings,
  now: Date,
): Promise<boolean> {
  const counted = await tx.$executeRaw`
    INSERT INTO "SmsCodeCount" AS old ("projectId", day, count)
    VALUES (${projectId}::uuid, ${now.toISOString().slice(0, 10)}::date, 1)
    ON CONFLICT ("projectId") DO UPDATE SET
      day = greatest(old.day, excluded.day), count = CASE WHEN old.day < excluded.day THEN 1 ELSE old.count + 1 END
    WHERE old.day < excluded.day OR old.count < ${smsDailyCodes}`;
  return counted === 1;
}

function dayOf(time: Date): Date {
  return new Date(time.toISOString().slice(0, 10));
}
