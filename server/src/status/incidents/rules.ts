import type { EventType } from '../../events/catalogue.ts';
import type { Incident, Reach } from '../../generated/prisma/client.ts';
import { minutesLater } from '../../platform/time.ts';

/** Something that has just happened to an incident. */
export interface Step {
  type: EventType;
  /** It has nothing for subscribers, as with a note or an acknowledgement. */
  internal: boolean;
  /** The status, severity or components changed. Of a silent step, only the end counts. */
  changed?: boolean;
  /** The author's wish, if they stated one. */
  notify?: boolean;
  /** The author keeps it from subscribers, whatever changed. */
  silent?: boolean;
}

export interface EventToPublish {
  type: EventType;
  reach: Reach;
}

export interface PublishDecision {
  /** The events to publish, in order. */
  toPublish: EventToPublish[];
  /** When subscribers will be told, if they are to wait. */
  heldUntil: Date | null;
}

type State = Pick<
  Incident,
  'severity' | 'internal' | 'resolvedAt' | 'silent' | 'heldUntil' | 'announcementId' | 'toldElsewhere'
>;

/** The subscribers' opening of an incident that the team knows already. */
export const release: EventToPublish = { type: 'incident.opened', reach: 'SUBSCRIBERS' };

/** Whether subscribers have been told of it, from here or before it was imported. */
export function isAnnounced(incident: Pick<Incident, 'announcementId' | 'toldElsewhere'>): boolean {
  return incident.announcementId !== null || incident.toldElsewhere;
}

/** Who is told of a step, and when. `incident` is as the step left it. */
export function decide(incident: State, step: Step, holdMinutes: number, now: Date): PublishDecision {
  const { type, notify } = step;
  const tell = (...toPublish: EventToPublish[]): PublishDecision => ({ toPublish, heldUntil: null });
  const team: EventToPublish = { type, reach: 'TEAM' };
  const everyone: EventToPublish = { type, reach: 'EVERYONE' };

  if (incident.silent) {
    const isNote = step.internal && !incident.internal;
    if (!notify || isNote || type === 'incident.resolved') return tell();
    return tell({
      type: incident.resolvedAt ? type : 'incident.opened',
      reach: step.internal ? 'TEAM' : 'EVERYONE',
    });
  }
  // Whoever heard it start is owed its end, and an opening that is being held still goes out at its time.
  if (step.internal || (step.silent && !incident.resolvedAt))
    return { toPublish: [team], heldUntil: incident.heldUntil };
  if (isAnnounced(incident)) return tell(step.changed || notify !== false ? everyone : team);

  // Subscribers have heard nothing yet. Once it is over, only an author who insists tells them.
  if (incident.resolvedAt) return tell(notify && type !== 'incident.resolved' ? everyone : team);
  if (holdMinutes > 0 && (incident.severity === 'MINOR' || incident.severity === 'INFO'))
    return { toPublish: [team], heldUntil: incident.heldUntil ?? minutesLater(now, holdMinutes) };
  return type === 'incident.opened' ? tell(everyone) : tell(team, release);
}
