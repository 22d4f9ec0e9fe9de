import type { EventType } from '../../events/catalogue.ts';
import { publish } from '../../events/publish.ts';
import { asComponents } from '../../events/scope.ts';
import type { Event, Maintenance, MaintenanceNotice } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';
import { baseViews } from '../views.ts';
import { forView, maintenanceView } from './views.ts';

export interface MaintenanceResult {
  maintenance: Maintenance;
  /** What people are told, if anything. */
  event: Event | null;
  /** All of them, where a correction took several. */
  events?: Event[];
  /** For those who may no longer see it. */
  parting?: Event;
}

const noticeTypes: Record<MaintenanceNotice, EventType> = {
  ANNOUNCEMENT: 'maintenance.scheduled',
  REMINDER: 'maintenance.reminder',
  START: 'maintenance.started',
  COMPLETION: 'maintenance.completed',
};

/** Sends the first of these notices that is switched on. */
export async function giveNotice(
  change: Change,
  maintenance: Maintenance,
  ...wanted: MaintenanceNotice[]
): Promise<MaintenanceResult> {
  const notice = wanted.find((each) => maintenance.notices.includes(each));
  return notice ? tell(change, maintenance, noticeTypes[notice]) : { maintenance, event: null };
}

/** Publishes the maintenance as it now is, to those who follow anything in `scope` or a group that holds it. */
export async function tell(
  change: Change,
  { id, scope: own }: Maintenance,
  type: EventType,
  scope = own,
  movedFrom?: Pick<Maintenance, 'startsAt' | 'endsAt'>,
): Promise<MaintenanceResult> {
  const { tx, settings, project, now } = change;
  const maintenance = await tx.maintenance.update({ where: { id }, data: { told: true }, include: forView });
  const view = maintenanceView(settings, project, maintenance);
  if (movedFrom)
    view.previousWindow = {
      startsAt: movedFrom.startsAt.toISOString(),
      endsAt: movedFrom.endsAt.toISOString(),
    };
  const { teamView, publicView } = await baseViews(change);
  const existing = await tx.component.findMany({ where: { id: { in: scope } } });
  const event = await publish(tx, {
    type,
    threadId: id,
    components: [...asComponents(scope), ...existing],
    teamView: { ...teamView, maintenance: view },
    publicView: { ...publicView, maintenance: view },
    madeBy: change.author,
    createdAt: now,
  });
  return { maintenance, event };
}
