import { Prisma } from '../../generated/prisma/client.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { SkipReason } from '../audience.ts';
import { bundleOf } from '../bundles/bundle.ts';
import { DIGEST_ENTRIES_EACH, type DigestReaders } from '../bundles/readers.ts';
import { subscribersWithRecipients, whyLeftOut } from '../subscribers/matching.ts';

const refusalFor: Record<string, SkipReason> = {
  UNSUBSCRIBED: 'UNSUBSCRIBED',
  SUPPRESSED: 'SUPPRESSED',
  MAIL_CLOSED: 'CHANNEL_OFF',
};

export const subscriberDigests: DigestReaders = {
  reason: 'SUBSCRIBER',
  waiting: Prisma.sql`d.reason = 'SUBSCRIBER'`,

  choices: Prisma.sql`
    SELECT "digestHour" AS hour, language,
      coalesce("timeZone", (SELECT "timeZone" FROM "Project" WHERE id = s."projectId")) AS "timeZone"
    FROM "Subscriber" s WHERE id = d."recipientId"`,

  async refusals(tx, project, rows) {
    const answers = new Map<string, string | null>();
    for (const [id, ofEvent] of groupBy(rows, ({ eventId }) => eventId)) {
      const event = await tx.event.findUniqueOrThrow({ where: { id } });
      const asked = await tx.$queryRaw<{ id: number; reason: string | null }[]>`
        SELECT s.id, ${whyLeftOut({ ...event, mailAudience: project.mailAudience })} AS reason FROM ${subscribersWithRecipients}
        WHERE s.id = ANY (${ofEvent.map(({ recipientId }) => recipientId)}::int[])`;
      for (const answer of asked) answers.set(`${id} ${answer.id}`, answer.reason);
    }
    return rows.map(({ eventId, recipientId }) => {
      const reason = answers.get(`${eventId} ${recipientId}`);
      return reason === null ? null : (refusalFor[reason ?? 'UNSUBSCRIBED'] ?? 'NOT_WANTED');
    });
  },

  async view({ settings }, tx, project, rows, language) {
    const eventIds = rows.map(({ eventId }) => eventId);
    const request = { project, eventIds, language, entriesEach: DIGEST_ENTRIES_EACH };
    return { bundle: await bundleOf(tx, settings, { ...request, side: 'publicView' }) };
  },

  grounds: () => ({ why: 'They chose a daily digest.' }),
};
