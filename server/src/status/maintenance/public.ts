import type { MaintenanceView } from '../../events/views.ts';
import type { MaintenanceStatus, Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { forView, maintenanceView } from './views.ts';

const SHOWN = { current: 200, past: 50 };

export const currentStatuses: MaintenanceStatus[] = ['SCHEDULED', 'IN_PROGRESS'];

export interface PublicMaintenance {
  /** Running and upcoming, soonest first. */
  current: MaintenanceView[];
  /** Completed and cancelled, latest first. */
  past: MaintenanceView[];
}

export async function publicMaintenance(
  { db, settings }: Services,
  project: Project,
): Promise<PublicMaintenance> {
  async function list(which: keyof PublicMaintenance): Promise<MaintenanceView[]> {
    const isCurrent = which === 'current';
    const rows = await db.maintenance.findMany({
      where: {
        projectId: project.id,
        status: isCurrent ? { in: currentStatuses } : { notIn: currentStatuses },
      },
      orderBy: [{ startsAt: isCurrent ? 'asc' : 'desc' }, { id: 'asc' }],
      take: SHOWN[which],
      include: forView,
    });
    return rows.map((row) => maintenanceView(settings, project, row));
  }
  const [current, past] = await Promise.all([list('current'), list('past')]);
  return { current, past };
}
