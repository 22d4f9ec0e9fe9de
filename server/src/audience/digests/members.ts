import { Prisma } from '../../generated/prisma/client.ts';
import { groundsOf } from '../../ledger/grounds.ts';
import type { DigestReaders } from '../bundles/readers.ts';
import { teamOf, whyNoLonger } from '../inbox/consent.ts';
import { carrying } from '../inbox/kinds.ts';
import { defaultPreferences } from '../inbox/preferences.ts';

export const memberDigests: DigestReaders = {
  reason: 'MEMBER',
  waiting: Prisma.sql`d.reason = 'MEMBER' AND d.grounds ->> 'pace' = 'DIGEST'`,

  choices: Prisma.sql`
    SELECT coalesce(min("digestHour"), ${defaultPreferences.digestHour}::int) AS hour, NULL::text AS language,
      coalesce(min("timeZone"), ${defaultPreferences.timeZone}::text) AS "timeZone"
    FROM "MailPreferences" WHERE "memberId" = (d.grounds ->> 'memberId')::uuid`,

  async refusals(tx, project, rows) {
    const team = await teamOf(tx, project.id);
    return rows.map((row) => {
      const { memberId, items } = groundsOf('MEMBER', row);
      return whyNoLonger(team.get(memberId), project, items[0]!.kind);
    });
  },

  // Their bundle is put together at sending, from the kinds that they then still want.
  view: () => Promise.resolve({}),

  grounds: (rows) => ({ ...carrying(rows), why: 'They chose a daily digest.' }),
};
