import { storedAuthor } from '../../access/author.ts';
import { type EventView, type IncidentView, severityView, type UpdateView } from '../../events/views.ts';
import type { Incident, IncidentUpdate, Project } from '../../generated/prisma/client.ts';
import type { Settings } from '../../platform/settings.ts';
import { consoleUrl, threadPageUrl } from '../../platform/urls.ts';
import type { Change } from '../change.ts';
import { baseViews, componentView, lowerCase } from '../views.ts';
import { componentsToTell } from './affected.ts';
import { latestPublicUpdate, promiseOf, whileAhead } from './promises.ts';
import { standingSummary } from './model-summary.ts';

const EARLIER_UPDATES_TOLD = 4;

type IncidentEventView = EventView & { incident: IncidentView };

export function incidentUrl(
  settings: Settings,
  project: Project,
  incident: Pick<Incident, 'id' | 'internal'>,
): string {
  if (incident.internal) return consoleUrl(settings, project, `/incidents/${incident.id}`);
  return threadPageUrl(settings, project, incident.id);
}

/** The incident as it now is, for the team and, unless it is internal, for the public. */
export async function incidentViews(
  change: Change,
  incident: Incident,
): Promise<{ teamView: IncidentEventView; publicView: IncidentEventView | null }> {
  const { teamView, publicView } = await baseViews(change);
  const latest = await change.tx.incidentUpdate.findFirst({
    ...latestPublicUpdate,
    where: { ...latestPublicUpdate.where, incidentId: incident.id },
  });
  const shared = {
    id: incident.id,
    number: incident.number,
    title: incident.title,
    status: lowerCase(incident.status),
    ...severityView(incident.severity, change.project.notation),
    startedAt: incident.startedAt.toISOString(),
    resolvedAt: incident.resolvedAt?.toISOString() ?? null,
    url: incidentUrl(change.settings, change.project, incident),
    components: (await componentsToTell(change, incident)).map(componentView),
    postmortem: incident.postmortem,
    ...whileAhead(promiseOf(incident, latest), change.now),
  };
  return {
    teamView: {
      ...teamView,
      incident: {
        ...shared,
        ...(await latestUpdates(change, incident, {})),
        ...(await teamDetails(change, incident)),
      },
    },
    publicView: incident.internal
      ? null
      : {
          ...publicView,
          incident: { ...shared, ...(await latestUpdates(change, incident, { internal: false })) },
        },
  };
}

async function teamDetails(
  { tx, settings, project }: Change,
  incident: Incident,
): Promise<Partial<IncidentView>> {
  const { summary, impact, rootCause, recommendedAction, environment, source, monitor, assigneeId } =
    incident;
  return {
    summary,
    modelSummary: await standingSummary(tx, incident),
    impact,
    rootCause,
    recommendedAction,
    environment,
    source,
    monitor,
    tier: lowerCase(incident.tier),
    acknowledgedAt: incident.acknowledgedAt?.toISOString() ?? null,
    acknowledgedBy: incident.acknowledgedAt && storedAuthor(incident.acknowledger)?.actorName,
    consoleUrl: consoleUrl(settings, project, `/incidents/${incident.id}`),
    assignee: assigneeId
      ? await tx.member.findUnique({ where: { id: assigneeId }, select: { id: true, name: true } })
      : null,
  };
}

async function latestUpdates(
  { tx }: Change,
  incident: Incident,
  visible: { internal?: false },
): Promise<Pick<IncidentView, 'update' | 'earlierUpdates'>> {
  const updates = await tx.incidentUpdate.findMany({
    where: { incidentId: incident.id, retractedAt: null, ...visible },
    orderBy: { number: 'desc' },
    take: 1 + EARLIER_UPDATES_TOLD,
  });
  const [update, ...earlierUpdates] = updates.map(updateView);
  if (!update) throw new Error(`Incident ${incident.id} has no update.`);
  return { update, earlierUpdates };
}

function updateView({ id, status, body, createdAt }: IncidentUpdate): UpdateView {
  return { id, status: lowerCase(status), body, createdAt: createdAt.toISOString() };
}
