// A digest only counts the threads that do not fit. They move up if all that it showed is taken out while it waits.
import type { Restrictions } from '../../events/restrictions.ts';
import { reworded } from '../../events/rewording.ts';
import { type BundledThreadView, viewOf } from '../../events/views.ts';
import { dropCancelled } from '../../ledger/cancelled-items.ts';
import { groundsOf } from '../../ledger/grounds.ts';
import { carriedEventIds, notePromoted } from '../../ledger/hidden-items.ts';
import type { Services } from '../../platform/services.ts';
import type { Reader, Sending } from '../audience.ts';
import { fillIn, keyOf, MAX_THREADS, type Outline, subjectsOf } from '../bundles/bundle.ts';
import { DIGEST_ENTRIES_EACH } from '../bundles/readers.ts';
import { readingAs } from '../customers/lens.ts';

/** The counted threads that a reader may still see, and what restricts each. */
export interface CountedSeen {
  subjects: Outline[][];
  restrictions: (Restrictions | null)[];
}

export async function countedThreads(
  { db, pool }: Services,
  { delivery, event }: Sending,
): Promise<Outline[][]> {
  const { threads, omitted } = viewOf(event, 'publicView').bundle!;
  if (omitted === 0) return [];
  const shown = new Set(threads.flatMap(({ entries }) => entries.map(({ eventId }) => eventId)));
  const eventIds = await carriedEventIds(pool, delivery);
  const subjects = await subjectsOf(db, { eventIds, side: 'publicView' });
  return subjects.filter((outlines) => !outlines.some(({ id }) => shown.has(id)));
}

/**
 * A digest of the counted threads, if `remaining` has nothing left to show. Without `visible`, the reader may see
 * them all.
 */
export async function promoteCounted(
  services: Services,
  sending: Sending,
  remaining: BundledThreadView[],
  visible: CountedSeen | undefined,
): Promise<Reader['ownVersion']> {
  const { db, pool, settings } = services;
  const { delivery, event, lane } = sending;
  if (viewOf(event, 'publicView').bundle!.omitted === 0) return undefined;
  const subjects = (await showsNothing(services, sending, remaining))
    ? await notCancelled(services, sending, visible?.subjects ?? (await countedThreads(services, sending)))
    : [];
  const eventIds = subjects
    .slice(0, MAX_THREADS)
    .flatMap((outlines) => outlines.slice(0, DIGEST_ENTRIES_EACH).map(({ id }) => id));
  if (eventIds.length > 0 || groundsOf('SUBSCRIBER', delivery)?.promoted)
    await notePromoted(pool, delivery, eventIds);
  if (eventIds.length === 0) return undefined;

  const groupIds = delivery.standing?.groupIds ?? [];
  return {
    key: keyOf([subjects, { groupIds, restrictions: visible?.restrictions }]),
    async of({ type, view }) {
      const request = {
        project: lane.project,
        eventIds,
        side: 'publicView' as const,
        language: delivery.language ?? lane.project.language,
        entriesEach: DIGEST_ENTRIES_EACH,
        read: readingAs({ db, settings }, lane.project, groupIds),
      };
      return { type, view: { ...view, bundle: await fillIn(db, settings, request, subjects) } };
    },
  };
}

/** What was retracted is still among the threads, and is taken out only as they are rendered. */
async function showsNothing(
  { db }: Services,
  { delivery, event }: Sending,
  threads: BundledThreadView[],
): Promise<boolean> {
  const queued = viewOf(event, 'publicView');
  const { view } = await reworded(
    db,
    event.id,
    { ...queued, bundle: { ...queued.bundle!, threads } },
    delivery.wording,
  );
  return view.bundle!.threads.length === 0;
}

async function notCancelled(
  { pool }: Services,
  { delivery }: Sending,
  subjects: Outline[][],
): Promise<Outline[][]> {
  const items = subjects.flat().map(({ id }) => ({ eventId: id }));
  const cancelled = await dropCancelled(pool, delivery, items);
  return subjects
    .map((outlines) => outlines.filter(({ id }) => !cancelled.has(id)))
    .filter((outlines) => outlines.length > 0);
}
