import { isDeepStrictEqual } from 'node:util';
import type { EventType } from '../../events/catalogue.ts';
import { publish } from '../../events/publish.ts';
import { asComponents } from '../../events/scope.ts';
import type { EventView } from '../../events/views.ts';
import type { Event, Incident } from '../../generated/prisma/client.ts';
import { inputError } from '../../platform/input.ts';
import { enqueue } from '../../platform/jobs.ts';
import type { Change } from '../change.ts';
import { recentDeployments } from '../deployments.ts';
import type { BrandNew } from './affected.ts';
import { wantSummary } from './model-summary.ts';
import { type PublishDecision, decide, type Step, type EventToPublish } from './rules.ts';
import { incidentViews } from './views.ts';

export interface IncidentResult {
  incident: Incident;
  /** What people are told: nothing, one event, or the team's and then the subscribers' opening. */
  events: Event[];
  /** For those who may no longer see it. */
  parting?: Event;
}

interface Manner {
  /** Nothing of it is for the public. */
  internal?: boolean;
  brandNew?: BrandNew;
}

/** Reads an incident that is to be changed, which a retracted one cannot be. */
export async function readIncident({ tx }: Change, id: string): Promise<Incident> {
  const incident = await tx.incident.findUniqueOrThrow({ where: { id } });
  if (!incident.retractedAt) return incident;
  throw inputError('NOT_ALLOWED', ['incident'], 'This incident is retracted. An admin can put it back.');
}

/** Tells whoever the rules name of a step that has already been stored. `incident` is as the step left it. */
export function tell(
  change: Change,
  incident: Incident,
  step: Step,
  brandNew?: BrandNew,
): Promise<IncidentResult> {
  const decision = decide(incident, step, change.project.holdMinutes, change.now);
  return carryOut(change, incident, decision, { internal: step.internal, brandNew });
}

/** Publishes a decision's events, and records with the incident how far subscribers have been told. */
export async function carryOut(
  change: Change,
  incident: Incident,
  { toPublish, heldUntil }: PublishDecision,
  manner: Manner = {},
): Promise<IncidentResult> {
  const { tx } = change;
  const events: Event[] = [];
  for (const telling of toPublish) events.push(await publishOne(change, incident, telling, manner));
  if (heldUntil && !incident.heldUntil) await enqueue(tx, 'releaseDueIncidents', {}, { runAt: heldUntil });

  const data = {
    heldUntil,
    silent: incident.silent && events.length === 0,
    announcementId: incident.announcementId ?? events.find(({ reach }) => reach !== 'TEAM')?.id ?? null,
  };
  if (isDeepStrictEqual({ ...incident, ...data }, { ...incident })) return { incident, events };
  return { incident: await tx.incident.update({ where: { id: incident.id }, data }), events };
}

/** Publishes an event that is no part of the timeline, such as a comment, on the incident's thread with its present team view. */
export async function tellTeam(
  change: Change,
  incidentId: string,
  type: EventType,
  extra: Partial<EventView> = {},
): Promise<Event> {
  return publishOne(
    change,
    await readIncident(change, incidentId),
    { type, reach: 'TEAM' },
    { internal: true },
    extra,
  );
}

async function publishOne(
  change: Change,
  incident: Incident,
  { type, reach }: EventToPublish,
  { internal, brandNew }: Manner,
  extra: Partial<EventView> = {},
): Promise<Event> {
  const { tx, project, now } = change;
  if (reach !== 'SUBSCRIBERS') await wantSummary(change, incident, type, Boolean(brandNew));
  const { teamView, publicView } = await incidentViews(change, incident, brandNew);
  if (type === 'incident.opened')
    teamView.incident.deployments = await recentDeployments(tx, project.id, now);
  return publish(tx, {
    type,
    reach,
    threadId: incident.id,
    severity: incident.severity,
    components: asComponents(incident.scope),
    teamView: { ...teamView, ...extra },
    publicView: internal ? null : publicView,
    madeBy: change.author,
    createdAt: now,
    first: brandNew && { project, components: brandNew.components },
  });
}
