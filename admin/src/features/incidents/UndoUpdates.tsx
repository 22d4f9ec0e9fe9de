import type { ReactNode } from 'react';
import { incidentSubject, updateSubject } from '../retractions/subjects.ts';
import { Undo } from '../retractions/Undo.tsx';
import type { IncidentProps } from './incident.ts';

/** Offers to undo the latest message to subscribers, while it waits out the send delay. */
export function UndoUpdates({
  incident: { id, updates, announcement, internalTitle },
}: IncidentProps): ReactNode {
  const [latest, ...earlier] = updates.filter(({ internal, retractedAt }) => !internal && !retractedAt);
  const event = latest?.event?.sendAt ? latest.event : announcement;
  if (!latest || !event) return null;
  if (earlier.length > 0 && event.id === latest.event?.id)
    return <Undo event={event} subject={updateSubject(latest.id)} />;
  // An incident that was internal before is real, even if publishing it was a mistake.
  return <Undo event={event} subject={internalTitle ? undefined : incidentSubject(id)} />;
}
