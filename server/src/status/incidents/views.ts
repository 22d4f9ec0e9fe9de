import { storedAuthor } from '../../access/author.ts';
import { type EventView, type IncidentView, severityView, type UpdateView } from '../../events/views.ts';
import type { Incident, IncidentUpdate, Prisma, Project } from '../../generated/prisma/client.ts';
import type { Settings } from '../../platform/settings.ts';
import { consoleUrl, threadPageUrl } from '../../platform/urls.ts';
import type { Change } from '../change.ts';
import { baseViews, componentView, lowerCase } from '../views.ts';
import { type BrandNew, componentsToTell } from './affected.ts';
import { latestPublicUpdate, promiseOf, whileAhead } from './promises.ts';
import { standingSummary } from './model-summary.ts';

const EARLIER_UPDATES_TOLD = 4;

type IncidentEventView = EventView & { incident: IncidentView };

function incidentUrl(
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
  brandNew?: BrandNew,
): Promise<{ teamView: IncidentEventView; publicView: IncidentEventView | null }> {
  const { teamView, publicView } = await baseViews(change);
  const updates = await latestUpdates(change, incident, brandNew);
  const shared = {
    id: incident.id,
    number: incident.number,
    title: incident.title,
    status: lowerCase(incident.status),
    ...severityView(incident.severity, change.project.notation),
    startedAt: incident.startedAt.toISOString(),
    resolvedAt: incident.resolvedAt?.toISOString() ?? null,
    url: incidentUrl(change.settings, change.project, incident),
    components: (await componentsToTell(change, incident, brandNew)).map(componentView),
    postmortem: incident.postmortem,
    ...whileAhead(promiseOf(incident, updates.forPublic[0]), change.now),
  };
  return {
    teamView: {
      ...teamView,
      incident: {
        ...shared,
        ...updateViews(incident, updates.forTeam),
        ...(await teamDetails(change, incident, brandNew)),
      },
    },
    publicView: incident.internal
      ? null
      : {
          ...publicView,
          incident: { ...shared, ...updateViews(incident, updates.forPublic) },
        },
  };
}

async function teamDetails(
  { tx, settings, project }: Change,
  incident: Incident,
  brandNew?: BrandNew,
): Promise<Partial<IncidentView>> {
  const { summary, impact, rootCause, recommendedAction, environment, source, monitor, assigneeId } =
    incident;
  return {
    summary,
    modelSummary: brandNew ? undefined : await standingSummary(tx, incident),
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

/** Newest first. Unless a note is among the team's, the public's are the same. */
async function latestUpdates(
  { tx }: Change,
  { id: incidentId, internal }: Incident,
  brandNew?: BrandNew,
): Promise<{ forTeam: IncidentUpdate[]; forPublic: IncidentUpdate[] }> {
  const read = (where: Prisma.IncidentUpdateWhereInput): Promise<IncidentUpdate[]> =>
    tx.incidentUpdate.findMany({
      where: { incidentId, ...where },
      orderBy: { number: 'desc' },
      take: 1 + EARLIER_UPDATES_TOLD,
    });
  const forTeam = brandNew ? [brandNew.update] : await read({ retractedAt: null });
  if (internal) return { forTeam, forPublic: [] };
  const hasNote = forTeam.some((update) => update.internal);
  return { forTeam, forPublic: hasNote ? await read(latestPublicUpdate.where) : forTeam };
}

function updateViews(
  incident: Incident,
  updates: IncidentUpdate[],
): Pick<IncidentView, 'update' | 'earlierUpdates'> {
  const [update, ...earlierUpdates] = updates.map(updateView);
  if (!update) throw new Error(`Incident ${incident.id} has no update.`);
  return { update, earlierUpdates };
}

function updateView({ id, status, body, createdAt }: IncidentUpdate): UpdateView {
  return { id, status: lowerCase(status), body, createdAt: createdAt.toISOString() };
}
