import { type Appearance, mending } from '../events/mends.ts';
import { asComponents } from '../events/scope.ts';
import { bothViews, viewOf } from '../events/views.ts';
import type { Event, Incident, IncidentUpdate } from '../generated/prisma/client.ts';
import { inputError, parseInput } from '../platform/input.ts';
import type { Change } from '../status/change.ts';
import { type IncidentResult, readIncident, tell } from '../status/incidents/publishing.ts';
import { editMark } from '../status/incidents/timeline.ts';
import { eventType } from '../status/incidents/update.ts';
import { incidentViews } from '../status/incidents/views.ts';
import { WITHOUT_UPDATES } from '../status/revisions/send.ts';
import {
  eventsOf,
  idsOf,
  reinstate,
  restorationInput,
  retractionInput,
  retractionsAmong,
  strikeOut,
  tellOfRetraction,
  withdraw,
} from './messages.ts';
import { windTo } from './rewind.ts';

/** Takes one update back, and with the latest also what it changed. Doing so again changes nothing. */
export async function retractUpdate(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { tx, now } = change;
  const { body = '', notify } = parseInput(retractionInput, input);
  const { update, incident: before, isLatest, isOnly, earlier } = await placeOf(change, id);
  if (update.retractedAt) return { incident: before, events: [] };
  if (isOnly)
    throw inputError(
      'NOT_ALLOWED',
      ['update'],
      "This is the incident's only update. Retract the incident instead.",
    );

  await tx.incidentUpdate.update({ where: { id }, data: { retractedAt: now } });
  const incident = isLatest ? await windTo(change, before, 'before', update, earlier) : before;
  if (isLatest) await tx.incident.update({ where: { id: incident.id }, data: editMark(change, incident) });

  const holding = (await eventsOf(change, incident.id)).filter((event) => appearanceIn(event, id));
  // An opening or a change of status that later updates build on still goes, without its words.
  const own = holding.filter((event) => update.eventIds.includes(event.id));
  const stopped = own.filter(({ type }) => isLatest || type === 'incident.updated');
  await withdraw(change, [...stopped, ...holding.filter((event) => corrects(event, id))]);

  const showing = holding.filter((event) =>
    event.type === 'incident.corrected' ? corrects(event, id) : !WITHOUT_UPDATES.includes(event.type),
  );
  const { teamView, publicView } = await incidentViews(change, incident);
  const retraction = { body, update: { id, createdAt: update.createdAt.toISOString() } };
  const event = await tellOfRetraction(
    change,
    {
      type: 'incident.update_retracted',
      threadId: incident.id,
      severity: incident.severity,
      components: asComponents(incident.scope),
      teamView: { ...teamView, retraction },
      publicView: publicView && !update.internal ? { ...publicView, retraction } : null,
      ...mendsAmong(showing, id),
      mendsRevision: await strikeOut(change, incident.id, holding, update),
    },
    notify,
  );
  return { incident, events: event ? [event] : [] };
}

/** Puts a retracted update back. Only the latest can be told anew, with `notify`. */
export async function restoreUpdate(change: Change, id: string, input: unknown): Promise<IncidentResult> {
  const { notify } = parseInput(restorationInput, input);
  const { update, incident: before, isLatest, earlier } = await placeOf(change, id);
  if (!update.retractedAt) return { incident: before, events: [] };
  if (notify && !isLatest)
    throw inputError('NOT_ALLOWED', ['notify'], 'Only the latest update can be sent again.');

  await change.tx.incidentUpdate.update({ where: { id }, data: { retractedAt: null } });
  const incident = isLatest ? await windTo(change, before, 'after', update, earlier) : before;
  const events = await eventsOf(change, incident.id);
  const own = events.filter((event) => update.eventIds.includes(event.id));
  await reinstate(change, own, retractionsAmong(events, id));

  // Pagers and readers must not be left wrong about whether it is over.
  const resolvesOrReopens = (incident.resolvedAt === null) !== (before.resolvedAt === null);
  if (!notify && !resolvesOrReopens) return { incident, events: [] };
  const step = { type: eventType(before, incident), internal: update.internal, changed: true, notify };
  return tell(change, await readIncident(change, incident.id), step);
}

interface Place {
  update: IncidentUpdate;
  incident: Incident;
  /** Those that stand before it, newest first. */
  earlier: IncidentUpdate[];
  isLatest: boolean;
  isOnly: boolean;
}

/** Where an update stands among those that make the incident's state. A note on a public incident is not one of them. */
async function placeOf(change: Change, id: string): Promise<Place> {
  const update = await change.tx.incidentUpdate.findUniqueOrThrow({ where: { id } });
  const incident = await readIncident(change, update.incidentId);
  const others = await change.tx.incidentUpdate.findMany({
    where: { incidentId: incident.id, id: { not: id }, internal: incident.internal, retractedAt: null },
    orderBy: { number: 'desc' },
  });
  const earlier = others.filter(({ number }) => number < update.number);
  const isNote = update.internal && !incident.internal;
  const isLatest = !isNote && earlier.length === others.length;
  return { update, incident, earlier, isLatest, isOnly: !isNote && others.length === 0 };
}

/** Whether an event has the update as its own words, only repeats it among the earlier ones, or lacks it. */
function appearanceIn(event: Event, updateId: string): Appearance {
  const views = bothViews(event);
  if (corrects(event, updateId) || views.some(({ incident }) => incident!.update.id === updateId))
    return 'SHOWN';
  const earlier = views.flatMap(({ incident }) => incident!.earlierUpdates);
  return earlier.some(({ id }) => id === updateId) ? 'QUOTED' : null;
}

function corrects(event: Event, id: string): boolean {
  return (
    viewOf(event).correction?.changes.some(({ field, updateId }) => field === 'body' && updateId === id) ??
    false
  );
}

function mendsAmong(events: Event[], updateId: string): { mends: string[]; mendsQuotes: string[] } {
  const shown = events.filter((event) => appearanceIn(event, updateId) === 'SHOWN');
  const quoted = events.filter((event) => !shown.includes(event));
  return mending(idsOf(shown), idsOf(quoted));
}
