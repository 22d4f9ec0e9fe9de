import { groupsConcerned, restrictionsNow } from '../../events/restrictions.ts';
import { type Event, Prisma } from '../../generated/prisma/client.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { SkipReason } from '../audience.ts';
import { bundleOf } from '../bundles/bundle.ts';
import { DIGEST_ENTRIES_EACH, type DigestReaders } from '../bundles/readers.ts';
import { readingAs } from '../customers/lens.ts';
import { standingsOf } from '../customers/standing.ts';
import { subscribersWithRecipients, whyLeftOut } from '../subscribers/matching.ts';

const refusalFor: Record<string, SkipReason> = {
  UNSUBSCRIBED: 'UNSUBSCRIBED',
  SUPPRESSED: 'SUPPRESSED',
  MAIL_CLOSED: 'CHANNEL_OFF',
  NO_PAGE_ACCESS: 'NO_PAGE_ACCESS',
  OTHER_CUSTOMERS: 'OTHER_CUSTOMERS',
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
      const restrictions = (await restrictionsNow(tx, event)) as Event['restrictions'];
      const asked = await tx.$queryRaw<{ id: number; reason: string | null }[]>`
        SELECT s.id, ${whyLeftOut({ ...event, restrictions, mailAudience: project.mailAudience })} AS reason FROM ${subscribersWithRecipients}
        WHERE s.id = ANY (${ofEvent.map(({ recipientId }) => recipientId)}::int[])`;
      for (const answer of asked) answers.set(`${id} ${answer.id}`, answer.reason);
    }
    return rows.map(({ eventId, recipientId }) => {
      const reason = answers.get(`${eventId} ${recipientId}`);
      return reason === null ? null : (refusalFor[reason ?? 'UNSUBSCRIBED'] ?? 'NOT_WANTED');
    });
  },

  async groupsOf(tx, project, rows) {
    const events = await tx.event.findMany({
      where: { id: { in: [...new Set(rows.map(({ eventId }) => eventId))] } },
    });
    const concerned = new Map<string, string[]>();
    for (const event of events) concerned.set(event.id, groupsConcerned(await restrictionsNow(tx, event)));
    if ([...concerned.values()].every((ids) => ids.length === 0)) return new Map();

    const byReader = groupBy(rows, ({ recipientId }) => recipientId);
    const standings = await standingsOf(tx, project, [...byReader.keys()]);
    return new Map(
      [...standings].map(([reader, { groupIds }]) => [
        reader,
        groupIds.filter((id) =>
          byReader.get(reader)!.some(({ eventId }) => concerned.get(eventId)!.includes(id)),
        ),
      ]),
    );
  },

  async view({ settings }, tx, project, rows, language, groupIds) {
    const eventIds = rows.map(({ eventId }) => eventId);
    const request = { project, eventIds, language, entriesEach: DIGEST_ENTRIES_EACH };
    const read = readingAs({ db: tx, settings }, project, groupIds);
    return { bundle: await bundleOf(tx, settings, { ...request, side: 'publicView', read }) };
  },

  grounds: (_rows, groupIds) => ({
    why: 'They chose a daily digest.',
    ...(groupIds.length > 0 && { groupIds }),
  }),
};
