// A subscribers' digest is put together when it is queued. What is cancelled or restricted while it waits is taken out.
import { restrictionsNow, seesEvent } from '../../events/restrictions.ts';
import { type BundledThreadView, entryBody, viewOf } from '../../events/views.ts';
import type { GroupIds } from '../../events/visibility.ts';
import type { Event } from '../../generated/prisma/client.ts';
import type { ClaimedStanding } from '../../ledger/claim.ts';
import { type ItemSight, markHidden } from '../../ledger/hidden-items.ts';
import { dropCancelled } from '../../ledger/cancelled-items.ts';
import { nearestLanguage } from '../../messages/languages/index.ts';
import { oncePer } from '../../platform/once-per.ts';
import type { Services } from '../../platform/services.ts';
import type { Reader, Sending, SkipReason } from '../audience.ts';
import { keyOf } from '../bundles/bundle.ts';
import { type Happening, happeningOf } from '../bundles/happening.ts';
import { seenBy } from '../customers/lens.ts';
import { type CountedSeen, countedThreads, promoteCounted } from './counted-threads.ts';

/** Undefined if it can go as it is. */
export async function digestAtSending(
  services: Services,
  sending: Sending,
): Promise<Reader['ownVersion'] | SkipReason> {
  const { delivery, event } = sending;
  const { bundle } = viewOf(event, 'publicView');
  if (!bundle) return undefined;
  let { threads: seen, omitted } = bundle;
  const sight = delivery.standing && (await threadsSeen(delivery.standing, [services, sending]));
  if (sight) {
    await markHidden(services.pool, delivery, sight.sights);
    seen = sight.threads;
    omitted = sight.counted.subjects.length;
  }

  const items = seen.flatMap(({ entries }) => entries);
  const cancelled = await dropCancelled(services.pool, delivery, items);
  const threads = seen
    .map((thread) => ({
      ...thread,
      entries: thread.entries.filter(({ eventId }) => !cancelled.has(eventId)),
    }))
    .filter(({ entries }) => entries.length > 0);
  const standIn = await promoteCounted(services, sending, threads, sight?.counted);
  if (standIn) return standIn;
  if (seen.length === 0 && bundle.threads.length > 0) return 'OTHER_CUSTOMERS';

  const key = keyOf([threads, { omitted }]);
  if (key === keyOf([bundle.threads, { omitted: bundle.omitted }])) return undefined;
  return {
    key,
    of: ({ type, view }) => ({ type, view: { ...view, bundle: { ...bundle, threads, omitted } } }),
  };
}

/** The digest's threads as readers in these groups may see them now. */
const threadsSeen = oncePer(
  async (
    { groupIds }: ClaimedStanding,
    [services, sending]: [Services, Sending],
  ): Promise<{ threads: BundledThreadView[]; sights: ItemSight[]; counted: CountedSeen }> => {
    const [{ db, settings }, { delivery, event: digest, lane }] = [services, sending];
    const queued = viewOf(digest, 'publicView').bundle!.threads;
    const ids = queued.flatMap(({ entries }) => entries.flatMap(({ eventId }) => eventId ?? []));
    const events = new Map((await db.event.findMany({ where: { id: { in: ids } } })).map((e) => [e.id, e]));
    const { words } = nearestLanguage(delivery.language ?? lane.project.language);
    const threads: BundledThreadView[] = [];
    const { sights, counted } = await countedSeen(services, sending, groupIds);

    for (const thread of queued) {
      // Of an event that is gone, nobody can say who may see it.
      const entries = thread.entries.filter(({ eventId }) => events.has(eventId!));
      const own = entries.map(({ eventId }) => events.get(eventId!)!);
      const last = own.at(-1);
      if (!last) continue;
      const restrictions = await restrictionsNow(db, last);
      const isHidden = !seesEvent(restrictions, groupIds);
      const isOfComponents = last.type === 'component.changed';
      sights.push(...sightsOf(last, own, isHidden));
      if (isHidden) continue;

      const read = (event: Event): Happening => {
        const view = seenBy(settings, lane.project, viewOf(event, 'publicView'), { restrictions, groupIds });
        return happeningOf(event.type, view, words);
      };
      const { title, url } = read(last).subject;
      // Only a change of components has their names and statuses as its words.
      const narrowed = isOfComponents && {
        title,
        entries: entries.map((entry, index) => ({ ...entry, body: entryBody(read(own[index]!).body) })),
      };
      threads.push(restrictions ? { ...thread, url, ...narrowed } : thread);
    }
    return { threads, sights, counted };
  },
);

/** Judges the threads that the digest only counts, since they did not fit. */
async function countedSeen(
  services: Services,
  sending: Sending,
  groupIds: GroupIds,
): Promise<{ sights: ItemSight[]; counted: CountedSeen }> {
  const { db } = services;
  const sights = [];
  const counted: CountedSeen = { subjects: [], restrictions: [] };
  for (const outlines of await countedThreads(services, sending)) {
    const last = await db.event.findUniqueOrThrow({ where: { id: outlines[0]!.id } });
    const restrictions = await restrictionsNow(db, last);
    const isHidden = !seesEvent(restrictions, groupIds);
    sights.push(...sightsOf(last, outlines, isHidden));
    if (isHidden) continue;
    counted.subjects.push(outlines);
    counted.restrictions.push(restrictions);
  }
  return { sights, counted };
}

/** Changes of components share a thread, so they are named one by one. */
function sightsOf({ type, threadId }: Event, events: { id: string }[], isHidden: boolean): ItemSight[] {
  const eventIds = type === 'component.changed' ? events.map(({ id }) => id) : [null];
  return eventIds.map((eventId) => ({ threadId, eventId, isHidden }));
}
