import type { MaintenanceView } from '../../events/views.ts';
import type { MaintenanceUpdate, Prisma, Project } from '../../generated/prisma/client.ts';
import type { Settings } from '../../platform/settings.ts';
import { threadPageUrl } from '../../platform/urls.ts';
import { worst } from '../component-status.ts';
import { inOrder } from '../layout.ts';
import { componentView, lowerCase } from '../views.ts';

const UPDATES_TOLD = 5;

/** The `include` of a maintenance that is to be shown. */
export const forView = {
  components: { include: { component: true }, orderBy: { component: inOrder } },
  updates: { orderBy: { revision: 'desc' }, take: UPDATES_TOLD },
} satisfies Prisma.MaintenanceInclude;

type ShownMaintenance = Prisma.MaintenanceGetPayload<{ include: typeof forView }>;

/** The team and the public see the same. */
export function maintenanceView(
  settings: Settings,
  project: Project,
  shown: ShownMaintenance,
): MaintenanceView {
  const { id, title, impact, revision } = shown;
  const [update, ...earlier] = shown.updates.map(updateView);
  if (!update) throw new Error(`Maintenance ${id} has no update.`);
  // The stored status leaves out maintenance that is for some customers alone.
  const isRunning = shown.onlyFor.length > 0 && shown.status === 'IN_PROGRESS' && !shown.retractedAt;
  return {
    id,
    title,
    status: lowerCase(shown.status),
    impact,
    startsAt: shown.startsAt.toISOString(),
    endsAt: shown.endsAt.toISOString(),
    url: threadPageUrl(settings, project, id),
    components: shown.components.map(({ component }) =>
      componentView(
        isRunning ? { ...component, status: worst([component.status, 'UNDER_MAINTENANCE']) } : component,
      ),
    ),
    update,
    earlierUpdates: earlier.filter(({ body }) => body !== ''),
    revision,
  };
}

function updateView({ id, status, body, createdAt }: MaintenanceUpdate): MaintenanceView['update'] {
  return { id, status: lowerCase(status), body, createdAt: createdAt.toISOString() };
}
