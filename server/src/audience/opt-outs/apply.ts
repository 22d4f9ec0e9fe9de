import type { Prisma } from '../../generated/prisma/client.ts';
import type { Entry } from '../../ledger/journal.ts';
import { laneFor } from '../../ledger/lanes.ts';
import { mailLane } from '../../ledger/recipients.ts';
import { liftSuppression, suppress } from '../../ledger/suppress.ts';
import type { Services } from '../../platform/services.ts';
import { applyMemberLink } from '../inbox/links.ts';
import { eraseFromCustomerGroups } from '../subscribers/erase-from-groups.ts';
import { removeAll, unsubscribeAll } from '../subscribers/leave.ts';
import { recordOptOuts } from '../subscribers/opt-outs.ts';
import { subscriptionsOfFingerprint } from '../subscribers/own-data.ts';

type AboutRecipients = Extract<Entry, { fingerprints: string[] }>;

/** Makes the database say what an entry says, unless it knows of a later choice. Applying one twice changes nothing. */
export async function applyEntry(services: Services, entry: Entry): Promise<void> {
  const { db } = services;
  if (entry.kind === 'memberMailOff') return applyMemberLink(services, entry.link);
  if (entry.kind === 'memberMailOn') {
    await db.mailOptOut.deleteMany({ where: { memberId: entry.memberId, projectId: entry.projectId } });
    return;
  }

  const named = { fingerprint: { in: entry.fingerprints.map((hex) => Buffer.from(hex, 'hex')) } };
  const later = { gt: entry.at };
  const notBack = { ...named, NOT: { subscriber: { confirmedAt: { ...later, not: null } } } };
  async function subscriberIds(where: Prisma.SubscriberWhereInput): Promise<number[]> {
    const found = await db.subscriber.findMany({
      where: { ...where, state: { not: 'UNSUBSCRIBED' }, recipient: notBack },
      select: { id: true },
    });
    return found.map(({ id }) => id);
  }

  await storeUnknown(services, entry);
  switch (entry.kind) {
    case 'unsubscribe':
      return unsubscribeAll(db, await subscriberIds({}));
    case 'unsubscribeAddress':
      for (const fingerprint of entry.fingerprints) {
        const all = await subscriptionsOfFingerprint(services, { id: entry.projectId }, fingerprint);
        const earlier = all.filter(({ confirmedAt }) => !confirmedAt || confirmedAt <= entry.at);
        await unsubscribeAll(
          db,
          earlier.map(({ id }) => id),
        );
      }
      return;
    case 'remove': {
      const ids = await subscriberIds({ NOT: { historyFrom: later } });
      await eraseFromCustomerGroups(services, ids);
      return removeAll(db, ids);
    }
    case 'complaint':
      return void (await suppress(services, db, notBack, 'COMPLAINT'));
    case 'stop': {
      const notLifted = { OR: [{ reactivatedAt: null }, { reactivatedAt: { lte: entry.at } }] };
      return void (await suppress(services, db, { ...notBack, ...notLifted }, 'OPT_OUT'));
    }
    case 'start':
      return void (await liftSuppression(services, named, ['OPT_OUT', 'GONE']));
    case 'leaveLists': {
      const data = (await db.recipient.findMany({ where: named })).map(({ id }) => ({ recipientId: id }));
      return void (await db.listOptOut.createMany({ data, skipDuplicates: true }));
    }
    case 'rejoinLists':
      return void (await db.listOptOut.deleteMany({ where: { recipient: named } }));
    case 'subscribe':
      // The journal has no address to subscribe. This entry only outdates earlier ones.
      return;
  }
}

/** Someone who came and left after a backup is stored as having left, so that no import or list brings them back. */
async function storeUnknown({ db, vault }: Services, entry: AboutRecipients): Promise<void> {
  const origin = 'origin' in entry && entry.origin;
  if (!origin || (await db.project.count({ where: { id: origin.projectId } })) === 0) return;
  const { projectId, channel } = origin;
  if (entry.kind === 'unsubscribe') {
    const optOuts = entry.fingerprints.map((hash) => ({ channel, hash, leftAt: entry.at }));
    await recordOptOuts(vault, db, projectId, optOuts);
  } else {
    const laneId = await laneFor(db, mailLane(projectId));
    const data = entry.fingerprints.map((hex) => ({
      ...origin,
      laneId,
      fingerprint: Buffer.from(hex, 'hex'),
    }));
    await db.recipient.createMany({ data, skipDuplicates: true });
  }
}
