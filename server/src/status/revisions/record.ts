import { revise } from '../../events/rewording.ts';
import { bothViews, type EventView } from '../../events/views.ts';
import type { Revision } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';

/** One field, as it stood and as it now stands. Without `after`, it was left alone. */
export interface Edit extends Pick<Revision, 'before'> {
  field: Exclude<Revision['field'], 'RETRACTION'>;
  after: string | undefined;
  updateId?: string;
}

interface Told {
  id: string;
  views: EventView[];
}

/** Keeps each edit that changes something. From its commit on, unsent messages take the new words. */
export async function recordRevisions(change: Change, threadId: string, edits: Edit[]): Promise<Revision[]> {
  const { tx, project, author, now } = change;
  const changing = edits.filter(({ before, after }) => after !== undefined && after !== before);
  const told = changing.length > 0 ? await toldAsRevised(change, threadId) : [];

  const revisions: Revision[] = [];
  for (const edit of changing) {
    const eventIds = holding(told, edit).map(({ id }) => id);
    const data = { ...edit, after: edit.after!, projectId: project.id, threadId, eventIds };
    revisions.push(await tx.revision.create({ data: { ...data, madeBy: author, createdAt: now } }));
  }
  return revisions;
}

/** What the thread's events would say if they were sent now, oldest first. */
async function toldAsRevised({ tx, project }: Change, threadId: string): Promise<Told[]> {
  const events = await tx.event.findMany({ where: { threadId }, orderBy: { sequence: 'asc' } });
  const revisions = await tx.revision.findMany({ where: { threadId }, orderBy: { id: 'asc' } });
  return events.map((event) => {
    const own = revisions.filter(({ eventIds }) => eventIds.includes(event.id));
    const views = bothViews(event);
    return {
      id: event.id,
      views: views.map((view) => own.reduce((each, one) => revise(each, one, project.notation), view)),
    };
  });
}

function holding(told: Told[], edit: Edit): Told[] {
  const holds = ({ views }: Told): boolean => views.some((view) => holdsOldWords(view, edit));
  // An earlier spell of the same severity was true in its time.
  if (edit.field === 'SEVERITY') return told.slice(told.findLastIndex((one) => !holds(one)) + 1);
  return told.filter(holds);
}

function holdsOldWords({ incident, maintenance, correction }: EventView, edit: Edit): boolean {
  const { field, before, updateId } = edit;
  const story = incident ?? maintenance;
  if (!story) return false;
  const hasUpdate = [story.update, ...story.earlierUpdates].some(({ id }) => id === updateId);
  switch (field) {
    case 'TITLE':
      return story.title === before;
    case 'BODY':
      return hasUpdate || (correction?.changes.some((one) => one.updateId === updateId) ?? false);
    case 'IMPACT':
      return (maintenance?.impact ?? '') === before;
    case 'POSTMORTEM':
      return incident?.postmortem === before;
    case 'STATUS':
      return hasUpdate && story.status === before.toLowerCase();
    case 'SEVERITY':
      return incident?.severity === before.toLowerCase();
    case 'STARTED_AT':
      return incident?.startedAt === before;
    case 'RESOLVED_AT':
      return incident?.resolvedAt === before;
    case 'UPDATE_TIME':
      return hasUpdate;
    case 'COMPONENTS':
      return true;
  }
}
