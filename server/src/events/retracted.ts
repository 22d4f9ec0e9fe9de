import type { Revision } from '../generated/prisma/client.ts';
import { type BundledThreadView, entryBody, type EventView } from './views.ts';

/** A view without what a `RETRACTION` revision took back: one update, or in a bundle also a whole thread. */
export function withoutRetracted(view: EventView, revision: Revision): EventView {
  const { incident, bundle } = view;
  if (bundle) {
    const threads = bundle.threads.flatMap((thread) => whatRemains(thread, revision));
    return { ...view, bundle: { ...bundle, threads } };
  }
  if (!incident) return view;
  const earlierUpdates = incident.earlierUpdates.filter(({ id }) => id !== revision.updateId);
  const blanked = { update: { ...incident.update, body: '' }, nextUpdateBy: undefined };
  const isOwn = incident.update.id === revision.updateId;
  return { ...view, incident: { ...incident, earlierUpdates, ...(isOwn && blanked) } };
}

function whatRemains(
  thread: BundledThreadView,
  { eventIds, updateId, before }: Revision,
): BundledThreadView[] {
  const entries = thread.entries.filter(
    ({ eventId, body }) => !eventIds.includes(eventId!) || (updateId !== null && body !== entryBody(before)),
  );
  return entries.length > 0 ? [{ ...thread, entries }] : [];
}
