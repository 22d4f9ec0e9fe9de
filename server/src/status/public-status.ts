import type {
  Component,
  ComponentGroup,
  ComponentStatus,
  Prisma,
  Project,
} from '../generated/prisma/client.ts';
import { BriefCache } from '../platform/brief-cache.ts';
import { slug } from '../platform/names.ts';
import { oncePer } from '../platform/once-per.ts';
import type { Services } from '../platform/services.ts';
import { statusTopic } from './change.ts';
import { worst } from './component-status.ts';
import { inOrder } from './layout.ts';
import { type PublicMaintenance, publicMaintenance } from './maintenance/public.ts';
import { shown } from './shown.ts';
import { publicUptime, type RecentUptime } from './uptime/recent.ts';

const INCIDENTS_SHOWN = { open: 50, resolved: 20 };
const UPDATES_SHOWN = 50;

/** Named one by one, because an incident's other columns are the team's. */
const publicIncident = {
  id: true,
  number: true,
  title: true,
  status: true,
  severity: true,
  startedAt: true,
  resolvedAt: true,
  postmortem: true,
  postmortemAt: true,
  announcementId: true,
  components: { select: { componentId: true, status: true } },
  updates: {
    where: shown,
    orderBy: { number: 'desc' },
    take: UPDATES_SHOWN,
    select: { id: true, body: true, status: true, createdAt: true, editedAt: true },
  },
} satisfies Prisma.IncidentSelect;

export type PublicIncident = Prisma.IncidentGetPayload<{ select: typeof publicIncident }>;

/** Shared between requests, so it is never changed. Use `oncePer` for whatever is made from it. */
export interface PublicStatus {
  project: Project;
  groups: ComponentGroup[];
  components: Component[];
  open: PublicIncident[];
  resolved: PublicIncident[];
  maintenance: PublicMaintenance;
  /** By component id. */
  uptime: Map<string, RecentUptime>;
}

const cacheOf = oncePer((services: Services) => new BriefCache<PublicStatus>(services));

/** What anyone may see of a project, at most a second old. No internal incident or update is in it. */
export async function publicStatus(services: Services, projectSlug: string): Promise<PublicStatus | null> {
  if (!slug.safeParse(projectSlug).success) return null;
  const cache = cacheOf(services);
  return cache.get(projectSlug, async () => {
    const project = await services.db.project.findUnique({ where: { slug: projectSlug } });
    if (!project) return null;
    cache.forgetOn(statusTopic(project.id), projectSlug);
    return read(services, project);
  });
}

async function read(services: Services, project: Project): Promise<PublicStatus> {
  const { db } = services;
  const where = { projectId: project.id };
  const incidents = (state: 'open' | 'resolved'): Promise<PublicIncident[]> =>
    db.incident.findMany({
      where: { ...where, ...shown, resolvedAt: state === 'open' ? null : { not: null } },
      orderBy: state === 'open' ? { number: 'desc' } : { resolvedAt: 'desc' },
      take: INCIDENTS_SHOWN[state],
      select: publicIncident,
    });
  const [groups, components, open, resolved, maintenance, uptime] = await Promise.all([
    db.componentGroup.findMany({ where, orderBy: inOrder }),
    db.component.findMany({ where: { ...where, archivedAt: null }, orderBy: inOrder }),
    incidents('open'),
    incidents('resolved'),
    publicMaintenance(services, project),
    publicUptime(services, project),
  ]);
  return { project, groups, components, open, resolved, maintenance, uptime };
}

/** Of a held or silent incident, a follower might never hear the end. */
export function isFollowable({ resolvedAt, announcementId }: PublicIncident): boolean {
  return resolvedAt === null && announcementId !== null;
}

export type Condition = ComponentStatus | 'INCIDENT';

/** The whole project in a word. An incident or a maintenance counts even if it touches no component. */
export function conditionOf({ components, open, maintenance }: PublicStatus): Condition {
  const overall = worst(components.map(({ status }) => status));
  if (overall !== 'OPERATIONAL' && overall !== 'UNDER_MAINTENANCE') return overall;
  if (open.length > 0) return 'INCIDENT';
  return maintenance.current.some(({ status }) => status === 'in_progress') ? 'UNDER_MAINTENANCE' : overall;
}
