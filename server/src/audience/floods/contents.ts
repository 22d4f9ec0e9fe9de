import type { BundleView } from '../../events/views.ts';
import type { Transaction } from '../../platform/database.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';
import type { Reader, Sending } from '../audience.ts';
import { type BundleRequest, fillIn, keyOf, type Outline, subjectsOf } from '../bundles/bundle.ts';
import { hasCarrierIn } from './window.ts';

const ENTRIES_EACH = 3;

interface Carried {
  eventId: string;
}

/** The events of a bundle that a newer message has overtaken, as can happen when one that failed is resent. */
export async function overtakenIn(
  db: Transaction,
  { delivery }: Sending,
  items: Carried[],
): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Event" e WHERE id = ANY (${items.map(({ eventId }) => eventId)}::uuid[]) AND EXISTS (
      SELECT FROM "Delivery" d
      WHERE "recipientId" = ${delivery.recipientId} AND "threadId" = e."threadId" AND sequence > e.sequence
        AND (state = 'SENT' OR ${hasCarrierIn('SENT')})
        AND (SELECT mends = '{}' AND NOT retracted FROM "Event" WHERE id = d."eventId") OFFSET 0)`;
  return new Set(rows.map(({ id }) => id));
}

/** Tells of the items as one bundle. `url` is where to read what does not fit, if not in the reader's inbox. */
export function bundleVersion(
  { db, settings }: Services,
  { delivery, lane: { project } }: Sending,
  items: Carried[],
  {
    url,
    mentioning,
    pinned = [],
    mayAcknowledge = true,
  }: Pick<BundleRequest, 'mentioning' | 'pinned' | 'mayAcknowledge'> & { url?: string },
): Reader['ownVersion'] {
  return {
    key: keyOf(items, mayAcknowledge),
    async of({ type, view }) {
      const eventIds = items.map(({ eventId }) => eventId);
      const request: BundleRequest = {
        project,
        eventIds,
        mentioning,
        mayAcknowledge,
        pinned: [...(await endsToName(db, delivery.recipientId, eventIds)), ...pinned],
        side: 'teamView',
        language: project.language,
        entriesEach: ENTRIES_EACH,
        asTold: true,
      };
      const subjects = pressingFirst(await subjectsOf(db, request), new Set(request.pinned));
      const bundle = await fillIn(db, settings, request, subjects);
      return {
        type,
        view: { ...view, bundle: { ...bundle, url: url ?? bundle.url, tally: tallyOf(subjects) } },
      };
    },
  };
}

/** The resolutions of incidents that had a message of their own. Their reader must see them named, not counted. */
async function endsToName(db: Transaction, recipientId: number, eventIds: string[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Event" e WHERE id = ANY (${eventIds}::uuid[]) AND type = 'incident.resolved' AND EXISTS (
      SELECT FROM "Delivery"
      WHERE "recipientId" = ${recipientId} AND "threadId" = e."threadId" AND state IN ('SENT', 'CAPTURED') OFFSET 0)`;
  return rows.map(({ id }) => id);
}

/** What is pinned, then open incidents from the worst down, then resolved ones. */
function pressingFirst(subjects: Outline[][], pinned: Set<string>): Outline[][] {
  const rankOf = (outlines: Outline[]): number => {
    const { status, severityRank } = outlines[0]!;
    if (outlines.some(({ id }) => pinned.has(id))) return 0;
    return status === 'resolved' ? Number.MAX_SAFE_INTEGER : severityRank!;
  };
  return subjects.toSorted((one, other) => rankOf(one) - rankOf(other));
}

function tallyOf(subjects: Outline[][]): BundleView['tally'] {
  const byStatus = groupBy(subjects, ([newest]) => newest!.status!);
  return [...byStatus].map(([status, alike]) => ({ status, count: alike.length }));
}
