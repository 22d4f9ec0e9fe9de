import type {
  Component,
  ComponentGroup,
  Incident,
  IncidentUpdate,
  Project,
} from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import { slug } from './fields.ts';
import { inOrder } from './layout.ts';

const INCIDENTS_SHOWN = { open: 50, resolved: 20 };
const UPDATES_SHOWN = 50;

export type PublicIncident = Incident & { updates: IncidentUpdate[] };

export interface PublicStatus {
  project: Project;
  groups: ComponentGroup[];
  components: Component[];
  open: PublicIncident[];
  resolved: PublicIncident[];
}

/** What anyone may see of a project. No internal incident or update is in it. */
export async function publicStatus({ db }: Services, projectSlug: string): Promise<PublicStatus | null> {
  if (!slug.safeParse(projectSlug).success) return null;
  const project = await db.project.findUnique({ where: { slug: projectSlug } });
  if (!project) return null;

  const where = { projectId: project.id };
  const incidents = (state: 'open' | 'resolved'): Promise<PublicIncident[]> =>
    db.incident.findMany({
      where: { ...where, internal: false, resolvedAt: state === 'open' ? null : { not: null } },
      orderBy: state === 'open' ? { number: 'desc' } : { resolvedAt: 'desc' },
      take: INCIDENTS_SHOWN[state],
      include: { updates: { where: { internal: false }, orderBy: { number: 'desc' }, take: UPDATES_SHOWN } },
    });
  const [groups, components, open, resolved] = await Promise.all([
    db.componentGroup.findMany({ where, orderBy: inOrder }),
    db.component.findMany({ where, orderBy: inOrder }),
    incidents('open'),
    incidents('resolved'),
  ]);
  return { project, groups, components, open, resolved };
}
