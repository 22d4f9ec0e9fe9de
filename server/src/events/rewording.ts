// Events are immutable. A message that is still to be sent gets later corrections laid over its event's view.
import type { Event, IncidentStatus, Notation, Revision, Severity } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { groupBy } from '../platform/group-by.ts';
import { withoutRetracted } from './retracted.ts';
import {
  type BundledThreadView,
  type ComponentView,
  type CorrectedChange,
  entryBody,
  type EventView,
  type IncidentStatusName,
  type IncidentView,
  type MaintenanceView,
  severityView,
  type UpdateView,
  viewOf,
} from './views.ts';

export interface Reworded {
  view: EventView;
  /** The last revision that bears on it, or 0. */
  lastRevision: number;
}

/** A view of the event, or of a bundle that the event carries, with the project's revisions up to `wording`. */
export async function reworded(
  db: Transaction,
  eventId: string,
  view: EventView,
  wording?: number,
): Promise<Reworded> {
  const bundled = view.bundle?.threads.flatMap((thread) => [thread, ...thread.entries]) ?? [];
  const eventIds = [eventId, ...bundled.flatMap((part) => part.eventId ?? [])];
  const revisions = await db.revision.findMany({
    where: { projectId: view.project.id, id: { lte: wording }, eventIds: { hasSome: eventIds } },
    include: { project: { select: { notation: true } } },
    orderBy: { id: 'asc' },
  });
  // A model's summary may repeat the old words in its own.
  const isOutdated = revisions.length > 0 && view.incident?.modelSummary;
  const start = isOutdated ? { ...view, incident: { ...view.incident!, modelSummary: undefined } } : view;
  return {
    view: revisions.reduce((told, revision) => revise(told, revision, revision.project.notation), start),
    lastRevision: revisions.at(-1)?.id ?? 0,
  };
}

/** Gives the team's view of any of these events, with every correction so far. The team still sees what was retracted. */
export async function correctedViews(db: Transaction, events: Event[]): Promise<(event: Event) => EventView> {
  const revisions = await db.revision.findMany({
    where: { threadId: { in: events.map(({ threadId }) => threadId) }, field: { not: 'RETRACTION' } },
    include: { project: { select: { notation: true } } },
    orderBy: { id: 'asc' },
  });
  const byThread = groupBy(revisions, ({ threadId }) => threadId);
  return (event) =>
    (byThread.get(event.threadId) ?? [])
      .filter(({ eventIds }) => eventIds.includes(event.id))
      .reduce((told, revision) => revise(told, revision, revision.project.notation), viewOf(event));
}

/** The revision must bear on the view's event, or on one in its bundle. */
export function revise(view: EventView, revision: Revision, notation: Notation): EventView {
  if (revision.field === 'RETRACTION') return withoutRetracted(view, revision);
  const { incident, maintenance, correction, bundle } = view;
  const threads = bundle?.threads.map((thread) => revisedThread(thread, revision, notation)) ?? [];
  const changes = correction?.changes.map((change) => revisedChange(change, revision, notation)) ?? [];
  return {
    ...view,
    ...(incident && { incident: revisedIncident(incident, revision, notation) }),
    ...(maintenance && { maintenance: revisedMaintenance(maintenance, revision) }),
    ...(correction && { correction: { changes } }),
    ...(bundle && { bundle: { ...bundle, threads } }),
  };
}

/** A revision as a correction tells it. */
export function correctedChange(
  { field, updateId, before, after }: Revision,
  notation: Notation,
): CorrectedChange {
  const shown = (value: string): string => {
    if (field === 'SEVERITY') return severityView(value as Severity, notation).severityLabel;
    return field === 'STATUS' ? statusName(value) : value;
  };
  return {
    field: field.toLowerCase() as CorrectedChange['field'],
    updateId,
    before: shown(before),
    after: shown(after),
  };
}

function revisedChange(change: CorrectedChange, revision: Revision, notation: Notation): CorrectedChange {
  const { field, updateId, after } = correctedChange(revision, notation);
  return change.field === field && change.updateId === updateId ? { ...change, after } : change;
}

function revisedIncident(incident: IncidentView, revision: Revision, notation: Notation): IncidentView {
  const { field, after } = revision;
  if (field === 'TITLE') return { ...incident, title: after };
  if (field === 'POSTMORTEM') return { ...incident, postmortem: after };
  if (field === 'SEVERITY') return { ...incident, ...severityView(after as Severity, notation) };
  if (field === 'STARTED_AT') return { ...incident, startedAt: after };
  if (field === 'RESOLVED_AT') return { ...incident, resolvedAt: after };
  if (field === 'UPDATE_TIME') return withUpdate(incident, revision, { createdAt: after });
  if (field === 'COMPONENTS')
    return { ...incident, components: revisedComponents(incident.components, revision) };
  if (field === 'BODY') return withUpdate(incident, revision, { body: after });
  const status = statusName(after);
  return withUpdate({ ...incident, status, update: { ...incident.update, status } }, revision, { status });
}

/** An event that told of another moment keeps its statuses, and only loses the components that were taken off. */
function revisedComponents(told: ComponentView[], revision: Revision): ComponentView[] {
  const before = JSON.parse(revision.before) as ComponentView[];
  const after = JSON.parse(revision.after) as ComponentView[];
  const outline = (list: ComponentView[]): string => list.map(({ id, status }) => `${id} ${status}`).join();
  if (outline(told) === outline(before)) return after;
  const has = (list: ComponentView[], id: string): boolean => list.some((one) => one.id === id);
  return told.filter(({ id }) => has(after, id) || !has(before, id));
}

function revisedMaintenance(maintenance: MaintenanceView, revision: Revision): MaintenanceView {
  const { field, after } = revision;
  if (field === 'TITLE') return { ...maintenance, title: after };
  if (field === 'IMPACT') return { ...maintenance, impact: after || null };
  return withUpdate(maintenance, revision, { body: after });
}

function withUpdate<Story extends { update: UpdateView<string>; earlierUpdates: UpdateView<string>[] }>(
  story: Story,
  { updateId }: Revision,
  changes: Partial<Story['update']>,
): Story {
  const revised = (update: UpdateView<string>): UpdateView<string> =>
    update.id === updateId ? { ...update, ...changes } : update;
  return { ...story, update: revised(story.update), earlierUpdates: story.earlierUpdates.map(revised) };
}

function revisedThread(thread: BundledThreadView, revision: Revision, notation: Notation): BundledThreadView {
  const { field, before, after, eventIds } = revision;
  const bearsOn = ({ eventId }: { eventId?: string }): boolean => eventIds.some((id) => id === eventId);
  if (field === 'BODY' || field === 'POSTMORTEM') {
    const entries = thread.entries.map((entry) =>
      bearsOn(entry) && entry.body === entryBody(before) ? { ...entry, body: entryBody(after) } : entry,
    );
    return { ...thread, entries };
  }
  if (!bearsOn(thread)) return thread;
  if (field === 'TITLE') return { ...thread, title: after };
  if (field === 'STATUS') return { ...thread, status: statusName(after) };
  if (field !== 'SEVERITY') return thread;
  return { ...thread, severityLabel: severityView(after as Severity, notation).severityLabel };
}

function statusName(status: string): IncidentStatusName {
  return status.toLowerCase() as Lowercase<IncidentStatus>;
}
