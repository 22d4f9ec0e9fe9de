import { isDeepStrictEqual } from 'node:util';
import { destinationKind, destinationKinds } from '../../channels/registry.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import { type ChannelSettings, settingsOf } from './settings.ts';

/** The incidents for which a pager may have an alert that Belfry is still to resolve. */
export async function openAlertsOf(db: Transaction, { recipientId }: Destination): Promise<string[]> {
  const rows = await db.$queryRaw<{ threadId: string }[]>`
    SELECT DISTINCT d."threadId" FROM "Delivery" d
    WHERE d."recipientId" = ${recipientId} AND (d.state = 'PENDING' OR (d.state IN ('SENT', 'FAILED') AND (
      EXISTS (SELECT FROM "Incident" WHERE id = d."threadId" AND "resolvedAt" IS NULL AND "retractedAt" IS NULL OFFSET 0)
      OR EXISTS (SELECT FROM "Event" WHERE "threadId" = d."threadId" AND NOT "teamPlanned" OFFSET 0))))`;
  return rows.map(({ threadId }) => threadId);
}

/** Removes deleted pagers, and so their keys, once they have no alert left to resolve. */
export async function forgetDeletedPagers({ db }: Services): Promise<void> {
  for (const pager of await db.destination.findMany({ where: { deleted: true } })) {
    if ((await openAlertsOf(db, pager)).length === 0)
      await db.destination.deleteMany({ where: { id: pager.id } });
  }
}

/** A destination's new settings. A pager's keep those that they replace, with which its open alerts are resolved. */
export function withFormerAccounts(
  services: Services,
  destination: Destination,
  settings: ChannelSettings,
): ChannelSettings {
  if (!destinationKind(destination.channel).keepsAlerts) return settings;
  const { formerAccounts = [], ...replaced } = settingsOf(services, destination);
  const present = withoutFormerAccounts(settings);
  const former = [...(formerAccounts as ChannelSettings[]), accountIn(replaced)];
  return { ...present, formerAccounts: former.filter((one) => !isDeepStrictEqual(one, accountIn(present))) };
}

function accountIn({ routingKey, eventsUrl }: ChannelSettings): ChannelSettings {
  return { routingKey, eventsUrl };
}

/** Removes the replaced keys of pagers that have no alert left to resolve. */
export async function forgetFormerAccounts(services: Services): Promise<void> {
  const { db, vault } = services;
  const kinds = destinationKinds.filter(({ keepsAlerts }) => keepsAlerts).map(({ kind }) => kind);
  for (const pager of await db.destination.findMany({ where: { channel: { in: kinds } } })) {
    const settings = settingsOf(services, pager);
    if (!settings.formerAccounts || (await openAlertsOf(db, pager)).length > 0) continue;
    await db.destination.updateMany({
      where: { id: pager.id, settings: pager.settings },
      data: { settings: vault.seal(withoutFormerAccounts(settings)) },
    });
  }
}

function withoutFormerAccounts(settings: ChannelSettings): ChannelSettings {
  const given = Object.entries(settings).filter(
    ([name, value]) => name !== 'formerAccounts' && value !== undefined,
  );
  return Object.fromEntries(given);
}
